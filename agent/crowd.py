"""All turns and pages share one interpreter. In a crowd, each does its routine work less often.

Text then arrives in larger pieces, and a new message does not queue behind everybody's tokens.
"""

from collections.abc import Iterator
from contextlib import contextmanager

UNHURRIED = 2
"""So many turns at once slow nothing down."""

_members: list[None] = []


@contextmanager
def joined() -> Iterator[None]:
    _members.append(None)
    try:
        yield
    finally:
        _members.pop()


def paced(seconds: float) -> float:
    return seconds * max(1, len(_members) / UNHURRIED)
