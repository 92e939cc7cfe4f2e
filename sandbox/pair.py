"""The sandbox itself: dev and prod, started and stopped together."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import NoReturn, Self

from core.errors import InvalidInput, NotFound, Refused, Unavailable
from core.settings import settings
from core.text import Text, tr
from sandbox.cache import Cache
from sandbox.files import is_locked, locked
from sandbox.instance import Instance
from sandbox.releases import DEFAULT_VERSION, Release, release_of
from sandbox.server import serving, wait_until_ready
from sandbox.stores import DEFAULT_ENGINE, checked_engine

NAMES = ("dev", "prod")
LOCK = "sandbox.lock"


class Sandbox:
    """Runs for the length of a `with` block. On SQLite, the folder keeps its data for the next one.

    dev holds example dashboards. prod holds only a connection to its own copy of their tables.
    """

    dev: Instance
    prod: Instance

    def __init__(
        self,
        folder: Path,
        *,
        all_examples: bool = False,
        versions: tuple[str, str] = (DEFAULT_VERSION, DEFAULT_VERSION),
        engine: str = DEFAULT_ENGINE,
        progress: Callable[[str], None] = lambda _step: None,
    ) -> None:
        self.folder = folder.expanduser().absolute()
        self._all_examples = all_examples
        self._releases = dict(zip(NAMES, map(release_of, versions), strict=True))
        self._engine = checked_engine(engine)
        self._progress = progress
        self._running = ExitStack()

    @classmethod
    def attach(cls, folder: Path) -> Self:
        """The sandbox that another process is running in `folder`, which stays that process's."""
        box = cls(folder)
        if not is_locked(box.folder / LOCK):
            raise NotFound(
                Text(
                    "No sandbox is running in {folder}. Start one with: python -m sandbox {folder}",
                    folder=box.folder,
                )
            )
        box.dev, box.prod = (Instance.load(box.folder / name) for name in NAMES)
        return box

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            try:
                self._start(stack)
            except OSError as error:
                raise Unavailable(
                    Text(
                        "The sandbox cannot use {path}: {cause}. "
                        "Check that it is a folder you can write to, and that the disk has room.",
                        path=error.filename or self.folder,
                        cause=error.strerror,
                    )
                ) from error
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def _start(self, stack: ExitStack) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stack.enter_context(locked(self.folder / LOCK, if_taken=self._refuse_second_start))
        prepared = [self._prepare(name, release) for name, release in self._releases.items()]
        self._progress(tr("Starting dev and prod"))
        self.dev, self.prod = [stack.enter_context(serving(*each)) for each in prepared]
        wait_until_ready(self.dev)
        wait_until_ready(self.prod)

    def _prepare(self, name: str, release: Release) -> tuple[Instance, Path]:
        """The instance, made if it is new, and the interpreter that serves it."""
        folder = self.folder / name
        instance = self._reopen(folder, release) if folder.exists() else None
        cache = Cache(settings().cache / "sandbox", self._progress)
        if instance is None:
            template = cache.template(release, all_examples=self._all_examples, engine=self._engine)
            instance = Instance.create(folder, template)
        return instance, cache.python(release)

    def _reopen(self, folder: Path, release: Release) -> Instance:
        try:
            instance = Instance.load(folder)
        except (OSError, TypeError, ValueError) as error:
            raise InvalidInput(
                Text(
                    "{folder} is not part of a sandbox. Move it away, or use another folder.",
                    folder=folder,
                )
            ) from error
        if (instance.version, instance.all_examples) != (release.version, self._all_examples):
            raise InvalidInput(
                Text(
                    "The sandbox in {folder} was made with another Superset version or other "
                    "examples. Start it as before, use another folder, or delete this one.",
                    folder=self.folder,
                )
            )
        if instance.engine != self._engine:
            raise InvalidInput(
                Text(
                    "The sandbox in {folder} was made on {engine}. "
                    "Start it as before, use another folder, or delete this one.",
                    folder=self.folder,
                    engine=instance.engine,
                )
            )
        return instance

    def _refuse_second_start(self) -> NoReturn:
        raise Refused(
            Text(
                "A sandbox is already running in {folder}. Stop it, or use another folder.",
                folder=self.folder,
            )
        )
