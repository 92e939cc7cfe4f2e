"""Runs one task in a process of its own, so that no file and no query can stall the server."""

import json
import logging
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from core.errors import InvalidInput
from core.text import Text
from documents import limits

ROOT = Path(__file__).parents[1]
INHERITED = ("LANG", "LC_", "LD_LIBRARY_PATH", "PYTHON", "TMPDIR")
"""The child gets none of the server's secrets."""
QUICK_START = {"OPENBLAS_NUM_THREADS": "1", "PYDANTIC_DISABLE_PLUGINS": "1"}
"""No threads that would idle, and no search of every installed package for plugins."""

_places = threading.BoundedSemaphore(3)

log = logging.getLogger(__name__)


class OutOfMemory(InvalidInput):
    def __init__(self) -> None:
        super().__init__(
            Text(
                "That needs more than the {most} MB of memory allowed. Try a smaller part of it.",
                most=limits.MEMORY_MB,
            )
        )


class Crashed(InvalidInput):
    def __init__(self, cause: str) -> None:
        super().__init__(
            Text(
                "That ended unexpectedly ({cause}). The server's log has the details.", cause=cause
            )
        )
        self.cause = cause


def run(task: str, seconds: float, **arguments: object) -> Any:
    """The task's result. A refusal, and a cap that was reached, raise InvalidInput."""
    request = {"task": task, "seconds": seconds, "memory_mb": limits.MEMORY_MB, "with": arguments}
    environment = {name: value for name, value in os.environ.items() if name.startswith(INHERITED)}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))
    try:
        with _places:
            ended = subprocess.run(
                [sys.executable, "-P", "-m", "documents.worker"],
                input=json.dumps(request).encode(),
                capture_output=True,
                timeout=seconds,
                env=environment | QUICK_START,
            )
    except subprocess.TimeoutExpired:
        raise _too_slow(seconds) from None
    if ended.returncode:
        raise _death(ended, seconds)
    answer = json.loads(ended.stdout)
    if "refusal" in answer:
        raise InvalidInput(Text.load(answer["refusal"]))
    return answer["result"]


def _death(ended: subprocess.CompletedProcess[bytes], seconds: float) -> InvalidInput:
    last_words = ended.stderr.decode(errors="replace").strip()
    if ended.returncode == -signal.SIGALRM:
        return _too_slow(seconds)
    # Python says the first, Rust the second, and the kernel kills without a word.
    if ended.returncode == -signal.SIGKILL or any(
        sign in last_words for sign in ("MemoryError", "memory allocation")
    ):
        return OutOfMemory()
    log.info("A document's process ended with %s: %s", ended.returncode, last_words[-4000:])
    return Crashed(last_words.rpartition("\n")[2][:200] or f"signal {-ended.returncode}")


def _too_slow(seconds: float) -> InvalidInput:
    return InvalidInput(
        Text(
            "That took more than the {seconds:# second|# seconds} allowed. Try a smaller part of "
            "it.",
            seconds=seconds,
        )
    )
