"""The names on the real environments. A slow or dead one never holds a message up for long."""

import threading
import time
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import lru_cache, partial

from agent.router.names import Names
from core.errors import DashwardenError
from db.models import Environment
from ops import environments

FRESH_SECONDS = 120
PATIENCE_SECONDS = 3


@dataclass
class _Listing:
    dashboards: tuple[str, ...] = ()
    datasets: tuple[str, ...] = ()
    answered: bool = False
    started_at: float = -float("inf")
    done: threading.Event = field(default_factory=threading.Event)


_listings: dict[tuple[str, str, str | None], _Listing] = {}
_lock = threading.Lock()


def current(*, fresh: bool = False) -> Names:
    """What is known now. With `fresh`, the environments are asked again, and briefly waited for."""
    known = environments.everything()
    listings = [_listing(environment, 0 if fresh else FRESH_SECONDS) for environment in known]
    for listing in listings if fresh else []:
        listing.done.wait(listing.started_at + PATIENCE_SECONDS - time.monotonic())
    return _names(
        tuple(environment.name for environment in known),
        tuple((listing.dashboards, listing.datasets) for listing in listings),
        all(listing.answered and listing.done.is_set() for listing in listings),
    )


def _listing(environment: Environment, oldest_seconds: float) -> _Listing:
    with _lock:
        key = (environment.name, environment.url, environments.viewpoint(environment))
        is_new = key not in _listings
        listing = _listings.setdefault(key, _Listing())
        aged = listing.done.is_set() and time.monotonic() - listing.started_at > oldest_seconds
        if is_new or aged:
            listing.done.clear()
            listing.started_at = time.monotonic()
            reading = partial(copy_context().run, _read, environment.name, listing)
            threading.Thread(target=reading, name="names", daemon=True).start()
    return listing


def _read(environment: str, listing: _Listing) -> None:
    def column(resource: str, name: str) -> tuple[str, ...]:
        rows = environments.connect(environment).recent_list(resource, columns=[name])
        return tuple(row[name] for row in rows if row[name])

    try:
        listing.dashboards = column("dashboard", "dashboard_title")
        listing.datasets = column("dataset", "table_name")
        listing.answered = True
    except DashwardenError:
        listing.answered = False
    finally:
        listing.done.set()


@lru_cache(maxsize=2)
def _names(
    places: tuple[str, ...],
    listings: tuple[tuple[tuple[str, ...], tuple[str, ...]], ...],
    complete: bool,
) -> Names:
    """Cached for the sake of the indexes that `Names` builds."""
    return Names(
        environments=list(places),
        dashboards=sorted({title for titles, _ in listings for title in titles}),
        datasets=sorted({name for _, names in listings for name in names}),
        complete=complete,
    )
