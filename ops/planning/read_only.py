"""No change is planned or begun for a Superset that Dashwarden only reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from core.errors import DashwardenError
from ops import environments
from ops.superset import Reader
from ops.superset.support import read_only


def refuse(superset: Reader) -> None:
    """Raise if its answers so far show it to be one. That costs no request."""
    if not superset.known_release.takes_our_writes:
        raise read_only(superset.name)


@contextmanager
def refusing(targets: Sequence[str]) -> Iterator[None]:
    """Give this reason in place of any other that is found for not writing to them.

    The other would send a person off to mend something, only to be refused afterwards.
    """
    _refuse_any(targets)
    try:
        yield
    except DashwardenError:
        _refuse_any(targets)
        raise
    _refuse_any(targets)


def _refuse_any(targets: Sequence[str]) -> None:
    readers = []
    for name in targets:
        with suppress(DashwardenError):  # The work itself says why it cannot be reached.
            readers.append(environments.reader(name))
    for reader in readers:
        refuse(reader)
