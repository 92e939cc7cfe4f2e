"""For whom the running code works. It decides with which account Superset is called."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

user: ContextVar[str | None] = ContextVar("user", default=None)
"""The runtime's threads inherit it. Any other has nobody, and gets no own sign-in."""


@contextmanager
def acting_for(name: str | None) -> Iterator[None]:
    token = user.set(name)
    try:
        yield
    finally:
        user.reset(token)
