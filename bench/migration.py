"""Migrating Superset's nine example dashboards, against preset-cli in the same run.

With `--production`, Superset is on PostgreSQL, behind nginx, and 30 ms away.
"""

import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from uv import find_uv_bin

from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading
from bench.stage import supersets, timed, tool
from core.settings import settings
from ops import environments
from ops.environments.mappings import Side, map_databases
from sandbox import Instance, Sandbox

RUNS = 5
PRESET_CLI = "preset-cli==0.3.13"
TARGETS = {"first": "≤ 0.6", "nothing changed": "≤ 0.2", "one chart changed": "≤ 0.3"}
PRODUCTION_TARGETS = TARGETS | {"first": "≤ 0.75"}
EVERYTHING = {"source": "dev", "target": "prod", "dashboards": ["*"]}


def main() -> None:
    preset_cli = _install_preset_cli()
    engine, latency = ("postgresql", 0.03) if "--production" in sys.argv else ("sqlite", 0)
    targets = PRODUCTION_TARGETS if latency else TARGETS
    with supersets(all_examples=True, engine=engine, latency_seconds=latency) as box:
        map_databases(BUILT_IN_ADMIN, Side("dev", "examples"), Side("prod", "warehouse"))
        _round(box, preset_cli)  # Superset imports much of itself on first use.
        heading(f"Nine dashboards, whole process, median of {RUNS}")
        seconds = defaultdict(list)
        for _ in range(RUNS):
            for name, taken in _round(box, preset_cli).items():
                seconds[name].append(taken)
        theirs = median(seconds.pop("preset-cli"))
        figure("preset-cli", f"{theirs:.1f} s")
        for name, taken_each in seconds.items():
            ours = median(taken_each)
            figure(name, f"{ours:.1f} s, {ours / theirs:.2f}", targets[name])


def _round(box: Sandbox, preset_cli: Path) -> dict[str, float]:
    box.dev.reset()
    box.prod.reset()
    dev = environments.as_service("dev")
    ids = ",".join(str(row["id"]) for row in dev.list("dashboard", columns=["id"]))
    with tempfile.TemporaryDirectory() as folder:
        runs = [
            timed(preset_cli, *_sign_in(box.dev), "export-assets", folder, "--dashboard-ids", ids),
            timed(preset_cli, *_sign_in(box.prod), "sync", "native", folder, "--overwrite"),
        ]
    seconds = {"preset-cli": sum(run.seconds for run in runs)}
    box.prod.reset()
    seconds["first"] = tool("execute_migration", **EVERYTHING).seconds
    seconds["nothing changed"] = tool("execute_migration", **EVERYTHING).seconds
    chart = dev.get(f"dashboard/{ids.partition(',')[0]}/charts")["result"][0]
    dev.put(f"chart/{chart['id']}", json={"description": "Edited"})
    seconds["one chart changed"] = tool("execute_migration", **EVERYTHING).seconds
    return seconds


def _sign_in(instance: Instance) -> list[str]:
    return ["-u", instance.username, "-p", instance.password, environments.get(instance.name).url]


def _install_preset_cli() -> Path:
    """In an environment of its own, with its bytecode compiled as ours is."""
    folder = settings().cache / PRESET_CLI.replace("==", "-")
    program = folder / "bin" / "superset-cli"
    if not program.exists():
        uv = [find_uv_bin(), "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", "3.11", folder], check=True)
        options = ["--compile-bytecode", "--python", str(folder)]
        subprocess.run([*uv, "pip", "install", *options, PRESET_CLI, "setuptools<80"], check=True)
    return program


if __name__ == "__main__":
    main()
