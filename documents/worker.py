"""The child process: one request on standard input, and one answer on standard output."""

import json
import math
import resource
import signal
import sys
from contextlib import redirect_stdout, suppress
from importlib import import_module

from core.errors import DashwardenError
from documents.limits import MEGABYTE

TASKS = {
    "extract": "documents.readers",
    "search": "documents.passages",
    "query": "documents.sql",
}


def main() -> None:
    request = json.load(sys.stdin)
    _cap(request["seconds"], request["memory_mb"])
    task = getattr(import_module(TASKS[request["task"]]), request["task"])
    try:
        with redirect_stdout(sys.stderr):
            answer = {"result": task(**request["with"])}
    except DashwardenError as error:
        answer = {"refusal": error.text.dump()}
    print(json.dumps(answer))


def _cap(seconds: float, memory_mb: int) -> None:
    signal.alarm(math.ceil(seconds) + 1)  # The parent keeps the time, unless it has died.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # The cap in force is lower, or this is macOS, which has none.
        resource.setrlimit(resource.RLIMIT_DATA, (memory_mb * MEGABYTE,) * 2)


if __name__ == "__main__":
    main()
