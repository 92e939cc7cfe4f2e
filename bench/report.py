"""What the benchmarks share: a scratch home, percentiles, and a table of results."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from core import runtime
from core.settings import Settings, settings


def forget_settings() -> None:
    """So that no benchmark touches the data, or the model, of whoever runs it."""
    Settings.model_config["env_file"] = None
    for name in [name for name in os.environ if name.startswith("LLM_")] + ["DATABASE_URL"]:
        os.environ.pop(name, None)
    settings.cache_clear()


@contextmanager
def scratch_home() -> Iterator[Path]:
    forget_settings()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DASHWARDEN_HOME"] = folder
        settings.cache_clear()
        with runtime.running():
            yield Path(folder)


def p95(values: Sequence[float]) -> float:
    return sorted(values)[min(len(values) - 1, int(0.95 * len(values)))]


def processor_seconds(pid: int) -> float:
    """Return the user and system time that a running process has used, without its children's."""
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = map(int, after_name[11:13])
    return (user + system) / os.sysconf("SC_CLK_TCK")


def heading(title: str) -> None:
    print(f"\n{title} (load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores)", flush=True)


def figure(name: str, value: object, target: str = "") -> None:
    print(f"  {name:<58}{value!s:>16}   {target}".rstrip(), flush=True)
