"""Child processes that cannot outlive this one."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from core.errors import Unavailable
from core.text import Text

INSIDE = Path(__file__).with_name("inside")
START_SECONDS = 300

Command = Sequence[str | Path]


@contextmanager
def running(
    command: Command,
    *,
    cwd: Path,
    log: Path,
    env: Mapping[str, str] | None = None,
    pass_fds: Sequence[int] = (),
    account: str | None = None,
) -> Iterator[subprocess.Popen[bytes]]:
    """The command and its descendants end with the block, or with this process however it dies."""
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-I", "-S", INSIDE / "tether.py", account or "", *command],
            cwd=cwd,
            env=env,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=subprocess.STDOUT,
            pass_fds=pass_fds,
            start_new_session=True,
        )
    with process:  # Leaving closes its stdin, which cuts the tether, and waits.
        yield process


def run(
    command: Command,
    *,
    cwd: Path,
    log: Path,
    env: Mapping[str, str] | None = None,
    account: str | None = None,
) -> None:
    with running(command, cwd=cwd, log=log, env=env, account=account) as process:
        if process.wait() != 0:
            raise failure(log)


def failure(log: Path) -> Unavailable:
    lines = log.read_text(errors="replace").strip().splitlines()
    # Gunicorn's bracketed notes and the frames of a traceback would crowd out the cause.
    telling = [line for line in lines if line and not line.startswith(("[", "  File ", "    "))]
    return Unavailable(
        Text(
            "The sandbox could not start. Fix what {log} reports, then try again. "
            "It ends:\n{lines}",
            log=log,
            lines="\n".join(telling[-6:]),
        )
    )


def superset_environment(home: Path, secret_key: str, metadata_uri: str) -> dict[str, str]:
    """Built from nothing, so that neither our secrets nor another Superset's settings get in."""
    inherited = ("PATH", "LD_LIBRARY_PATH", "TMPDIR", "TZ")
    return {name: os.environ[name] for name in inherited if name in os.environ} | {
        "HOME": str(home),
        "LC_ALL": "C.UTF-8",
        "SANDBOX_METADATA_URI": metadata_uri,
        "SUPERSET_HOME": str(home),
        "SUPERSET_CONFIG_PATH": str(INSIDE / "superset_config.py"),
        "SUPERSET_SECRET_KEY": secret_key,
    }
