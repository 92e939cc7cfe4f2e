"""One file under one set of choices. Its extract is made when first needed, and then kept."""

import fcntl
import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from core import runtime
from core.background_cache import BackgroundCache
from core.errors import InvalidInput
from core.text import Text
from documents import child, limits
from documents.extract import FORMAT_VERSION, Extract
from documents.limits import Unreadable
from documents.outline import PAGE_ROWS, Choices, Kind, Outline

ORIGINAL = "original"


class _UnderWay(BackgroundCache[Path, Outline]):
    """Readings in the background. One that failed stays, so that a page can show the cause."""


@dataclass(frozen=True)
class Reading:
    name: str
    kind: Kind
    folder: Path
    """Holds the original, and a folder for each extract."""
    choices: Choices

    @property
    def extract(self) -> Extract:
        chosen = self.choices.model_dump_json(exclude_defaults=True).encode()
        return Extract(self.folder / f"v{FORMAT_VERSION}-{hashlib.sha256(chosen).hexdigest()[:12]}")

    def complete(self) -> Outline:
        """Wait for the whole extract, whichever process makes it. Raises Unreadable."""
        with naming(self.name):
            if outline := self.extract.outline():
                return outline
            with self.original().open("rb+") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                return self.extract.outline() or self._make()

    def preview(self) -> Outline:
        """Wait only for something to show. The rest is read meanwhile. Raises Unreadable."""
        if outline := self.extract.outline():
            return outline
        future = self._in_background()
        while not wait([future], timeout=0.01).done:
            if outline := self.extract.outline(or_preview=True):
                return outline
        return future.result()

    def original(self) -> Path:
        if not (path := self.folder / ORIGINAL).exists():
            raise Unreadable(
                Text(
                    "The stored file is gone. Attach it again, and check that all servers share "
                    "DASHWARDEN_HOME."
                )
            )
        return path

    def page_of_rows(self, table: int, page: int) -> list[list[str]]:
        if page == 1:
            return self.preview().tables[table].head
        self.complete()
        return list(islice(self.extract.rows(table), (page - 1) * PAGE_ROWS, page * PAGE_ROWS))

    def tally(self, table: int, columns: Sequence[int]) -> Counter[tuple[str, ...]]:
        """How often these columns have each set of values, in the order of the rows."""
        self.complete()
        return Counter(tuple(row[at] for at in columns) for row in self.extract.rows(table))

    def _make(self) -> Outline:
        self.extract.folder.mkdir(exist_ok=True)
        try:
            try:
                self._run(frugal=False)
            except (child.OutOfMemory, child.Crashed):
                if self.kind is not Kind.XLSX:
                    raise
                self._run(frugal=True)
        except child.Crashed as crash:  # The libraries fail on a bad file in countless ways.
            raise limits.damaged(crash.cause) from None
        outline = self.extract.outline()
        assert outline is not None
        return outline

    def _run(self, *, frugal: bool) -> None:
        child.run(
            "extract",
            limits.READ_SECONDS,
            path=str(self.original()),
            kind=self.kind,
            choices=self.choices.model_dump(),
            folder=str(self.extract.folder),
            frugal=frugal,
        )

    def _in_background(self) -> Future[Outline]:
        under_way = runtime.shared(_UnderWay)

        def read() -> Outline:
            outline = self.complete()
            under_way.forget(self.extract.folder)
            return outline

        return under_way.get(self.extract.folder, read).load


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Say which file a refusal is about."""
    try:
        yield
    except InvalidInput as error:
        raise Unreadable(Text("{name}: {cause}", name=name, cause=error.text)) from None
