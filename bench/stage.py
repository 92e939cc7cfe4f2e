"""Real Supersets for a benchmark, and the command line as a process that can be timed."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from access.roles import BUILT_IN_ADMIN
from bench.latency import delayed
from bench.report import scratch_home
from ops import environments
from sandbox import DEFAULT_ENGINE, Sandbox

DASHWARDEN = Path(sys.executable).with_name("dashwarden")


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The process's peak resident memory."""


@contextmanager
def supersets(
    *, all_examples: bool = False, engine: str = DEFAULT_ENGINE, latency_seconds: float = 0
) -> Iterator[Sandbox]:
    """dev and prod, both unprotected, connected to a scratch home."""
    with ExitStack() as stack:
        home = stack.enter_context(scratch_home())
        box = stack.enter_context(Sandbox(home / "box", all_examples=all_examples, engine=engine))
        for each in (box.dev, box.prod):
            url = each.url
            if latency_seconds:
                url = stack.enter_context(delayed(each.port, latency_seconds))
            environments.save(
                BUILT_IN_ADMIN, each.name, url=url, username=each.username, password=each.password
            )
        yield box


def timed(*command: object) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    peak = 0
    while True:
        try:
            output, _ = process.communicate(timeout=0.05)
            break
        except subprocess.TimeoutExpired:
            # Not from `wait4`, whose figure starts at this process's own peak.
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s+(\d+)", status))])
    if process.returncode:
        raise SystemExit(f"{command[0]} failed:\n{output.decode()[-2000:]}")
    return Run(time.perf_counter() - started, peak / 1024)


def tool(name: str, **arguments: object) -> Run:
    return timed(DASHWARDEN, "tool", name, "--yes", "--json", "--args", json.dumps(arguments))
