"""The one owner of what outlives a call: threads, recurring chores, connections and caches.

The server's lifespan runs one, and so do each command and each test. Outside all of those, as in a
script that imports Dashwarden, there is one that lasts as long as the process.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, TypeVar

from core import identity
from core.errors import DashwardenError
from core.text import language

GRACE_SECONDS = 5.0
"""How long the end waits for work that should finish. A container gets ten before it is killed."""

T = TypeVar("T")

log = logging.getLogger(__name__)


class Ended(BaseException):
    """Stops a thread that has outlived its runtime. It is no Exception, so nothing handles it."""


@dataclass(eq=False)
class _Runtime:
    services: dict[type, Any] = field(default_factory=dict)
    finishing: list[threading.Thread] = field(default_factory=list)
    ending: threading.Event = field(default_factory=threading.Event)
    held: ExitStack = field(default_factory=ExitStack)
    has_ended: bool = False
    lock: threading.RLock = field(default_factory=threading.RLock)


_running = [_Runtime()]
_of_this_thread: ContextVar[_Runtime | None] = ContextVar("runtime", default=None)


@contextmanager
def running(*, grace_seconds: float = GRACE_SECONDS) -> Iterator[None]:
    """A new runtime for the whole process. At the end its services are closed, the newest first."""
    _running.append(runtime := _Runtime())
    try:
        yield
    finally:
        runtime.ending.set()
        deadline = time.monotonic() + grace_seconds
        for thread in runtime.finishing:
            thread.join(deadline - time.monotonic())
        runtime.held.close()
        with runtime.lock:
            runtime.has_ended = True
        _running.remove(runtime)
        for service in reversed(runtime.services.values()):
            if hasattr(service, "close"):
                service.close()


def shared(kind: type[T]) -> T:
    """The runtime's one instance of this class, whose constructor must not wait for anything."""
    runtime = _current()
    with runtime.lock:
        if runtime.has_ended:
            raise Ended
        if kind not in runtime.services:
            runtime.services[kind] = kind()
        service: T = runtime.services[kind]
    return service


def hold(resource: AbstractContextManager[object]) -> None:
    """Enter it now, and leave it once the chores have stopped and while services still work."""
    _current().held.enter_context(resource)


def spawn(name: str, work: Callable[[], T], *, should_finish: bool = False) -> Future[T]:
    """Do it in a thread that acts for the same user, in their language.

    The runtime's end gives work that `should_finish` a moment for that, and abandons the rest.
    """
    runtime, inherit = _current(), _inheritance()
    outcome: Future[T] = Future()

    def run() -> None:
        inherit()
        try:
            outcome.set_result(work())
        except (DashwardenError, Ended) as error:
            log.info("The thread %s ended early: %r", name, error)
            outcome.set_exception(error)
        except Exception as error:
            outcome.set_exception(error)
            if not runtime.has_ended:  # Or else its connections were closed under it.
                raise

    # Not a pool's thread, which would keep the process alive for an abandoned read.
    thread = threading.Thread(target=run, name=name, daemon=True)
    thread.start()
    if should_finish:
        with runtime.lock:
            runtime.finishing = [*filter(threading.Thread.is_alive, runtime.finishing), thread]
    return outcome


def every(seconds: float, chore: Callable[[], None], *, first_after: float | None = None) -> None:
    """Repeat it until the end. Each has a thread, so one that waits holds up no other."""
    ending = _current().ending

    def repeat() -> None:
        pause = first_after or seconds
        while not ending.wait(pause):
            pause = seconds
            try:
                chore()
            except DashwardenError as error:
                log.warning("%s will be tried again: %s", chore.__name__, error)
            except Exception:
                log.exception("%s failed, and will be tried again", chore.__name__)

    spawn(chore.__name__, repeat, should_finish=True)


def pool(workers: int) -> ThreadPoolExecutor:
    """For work that its caller waits for. Its threads act for the same user too."""
    return ThreadPoolExecutor(workers, "pool", _inheritance())


def _current() -> _Runtime:
    return _of_this_thread.get() or _running[-1]


def _inheritance() -> Callable[[], None]:
    """Not a copy of the whole context, by which DBOS and LangGraph would mistake it for a step."""
    runtime, user, code = _current(), identity.user.get(), language.get()

    def inherit() -> None:
        _of_this_thread.set(runtime)
        identity.user.set(user)
        language.set(code)

    return inherit
