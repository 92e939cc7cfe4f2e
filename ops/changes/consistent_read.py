"""Reading an environment between our changes to it, so as never to see half of one."""

import time
from collections.abc import Callable
from typing import TypeVar

from core.clock import now
from core.errors import Unavailable
from core.text import Text
from db import leases
from ops.changes import ledger

ATTEMPTS = 3
WAIT_SECONDS = 15 * 60
POLL_SECONDS = 0.2

T = TypeVar("T")


def reading(environment: str, read: Callable[[], T]) -> T:
    """It takes no lock, as a long backup would then hold up an urgent change. It reads again."""
    for _ in range(ATTEMPTS):
        _await_rest(environment)
        began = now()
        is_at_rest = not ledger.being_applied(environment)
        try:
            found = read()
        except Unavailable:
            if not ledger.written_since(environment, began):
                raise
        else:
            if is_at_rest and not ledger.written_since(environment, began):
                return found
    raise Unavailable(
        Text("{name} kept being changed while it was read. Try again later.", name=environment)
    )


def _await_rest(environment: str) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while unsettled := ledger.being_applied(environment):
        is_tended = leases.is_held(ledger.lock_name(unsettled[0])) and time.monotonic() < deadline
        if not is_tended and ledger.being_applied(environment):
            raise Unavailable(
                Text(
                    "Change {id} has not finished yet, so {name} may hold half of it. See the "
                    "Changes page.",
                    id=unsettled[0].id,
                    name=environment,
                )
            )
        time.sleep(POLL_SECONDS)
