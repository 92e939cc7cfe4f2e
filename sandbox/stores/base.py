"""What can be done with one of an instance's databases, whatever its engine."""

import re
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sandbox.processes import START_SECONDS, Command, failure

Rows = list[tuple[Any, ...]]


@dataclass(frozen=True)
class Store(ABC):
    folder: Path
    """Where its file is, or its server's socket."""

    name: str

    @property
    @abstractmethod
    def uri(self) -> str:
        """How Superset reaches it."""

    @abstractmethod
    def sql(self, statement: str, *values: object) -> Rows:
        """Run and commit one statement of standard SQL, with `?` for each value.

        As in SQLite, JSON comes back as text, and a UUID as its sixteen bytes.
        """

    @abstractmethod
    def save(self, label: str) -> None:
        """Keep a copy under this label, in place of any earlier one."""

    @abstractmethod
    def restore(self, label: str) -> None:
        """Go back to that copy, the next row ids included. Superset keeps running."""


class ServerStore(Store):
    """A database on a server, which listens only on a socket in its private folder."""

    @classmethod
    @abstractmethod
    def serving(cls, folder: Path, log: Path) -> AbstractContextManager[None]:
        """Run a new, empty server in `folder` for the length of the block."""

    @abstractmethod
    def create(self) -> None: ...

    @property
    @abstractmethod
    def dump_command(self) -> Command:
        """Prints the SQL that replaces every table with what it now holds."""

    @property
    @abstractmethod
    def load_command(self) -> Command:
        """Runs the SQL on its standard input."""

    def load(self, dump: Path, log: Path) -> None:
        with dump.open() as source, log.open("w") as output:
            loading = subprocess.run(self.load_command, stdin=source, stdout=output, stderr=output)
        if loading.returncode != 0:
            raise failure(log)


def with_percent_marks(statement: str) -> str:
    """`a LIKE '%?' AND b = ?` becomes `a LIKE '%%?' AND b = %s`, for the servers' drivers."""
    return re.sub(
        r"""('[^']*'|"[^"]*")|\?""", lambda found: found[1] or "%s", statement.replace("%", "%%")
    )


def wait_for(server: subprocess.Popen[bytes], log: Path, answers: Callable[[], bool]) -> None:
    deadline = time.monotonic() + START_SECONDS
    while not answers():
        if server.poll() is not None or time.monotonic() > deadline:
            raise failure(log)
        time.sleep(0.05)
