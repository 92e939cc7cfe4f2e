"""The names on the real environments. A slow or dead one never holds a message up for long."""

import time
from concurrent.futures import wait
from datetime import timedelta
from functools import lru_cache, partial
from typing import NamedTuple

from agent.router.names import Names
from core import runtime
from core.background_cache import BackgroundCache, Entry
from db.models import Environment
from ops import environments, mirror

FRESH_SECONDS = 60
PATIENCE_SECONDS = 3


class _Listing(NamedTuple):
    dashboards: tuple[str, ...]
    datasets: tuple[str, ...]


class _Listings(BackgroundCache[tuple[str, str, str | None], _Listing]):
    """By an environment's name and address, and by whose view of it this is."""


def current(*, fresh: bool = False) -> Names:
    """What is known now. With `fresh`, the environments are asked again, and briefly waited for."""
    known = environments.everything()
    entries = [_entry(environment, 0 if fresh else FRESH_SECONDS) for environment in known]
    for entry in entries if fresh else []:
        wait([entry.load], entry.started_at + PATIENCE_SECONDS - time.monotonic())
    complete = all(entry.is_loaded for entry in entries)
    listings = tuple(filter(None, (entry.value for entry in entries)))
    return _names(tuple(environment.name for environment in known), listings, complete)


def _entry(environment: Environment, max_age: float) -> Entry[_Listing]:
    key = (environment.name, environment.url, environments.viewpoint(environment))
    read = partial(_read, environment.name, timedelta(seconds=max_age))
    return runtime.shared(_Listings).get(key, read, max_age=max_age)


def _read(environment: str, max_age: timedelta) -> _Listing:
    listing = mirror.listed(environment, max_age=max_age)

    def names_of(kind: str) -> tuple[str, ...]:
        return tuple(row["name"] for row in listing.rows(kind).values() if row["name"])

    return _Listing(names_of("dashboard"), names_of("dataset"))


@lru_cache(maxsize=2)
def _names(places: tuple[str, ...], listings: tuple[_Listing, ...], complete: bool) -> Names:
    """Cached for the sake of the indexes that `Names` builds."""
    return Names(
        environments=list(places),
        dashboards=sorted({title for listing in listings for title in listing.dashboards}),
        datasets=sorted({name for listing in listings for name in listing.datasets}),
        complete=complete,
    )
