"""Each environment's databases, for the model. A slow or dead one holds no message up for long."""

import time
from concurrent.futures import wait
from functools import partial

from core import runtime
from core.background_cache import BackgroundCache, Entry
from db.models import Environment
from ops import environments
from ops.kinds import DATABASE

FRESH_SECONDS = 60
PATIENCE_SECONDS = 1


class _Databases(BackgroundCache[tuple[str, str, str | None], dict[str, str]]):
    """By an environment's name and address, and by whose view of it this is."""


def of(known: list[Environment]) -> list[dict[str, str] | None]:
    """For each, the engines by their databases' names. None if they are not known yet."""
    entries = list(map(_entry, known))
    for entry in entries:
        if entry.value is None:
            wait([entry.load], entry.started_at + PATIENCE_SECONDS - time.monotonic())
    return [entry.value for entry in entries]


def _entry(environment: Environment) -> Entry[dict[str, str]]:
    key = (environment.name, environment.url, environments.viewpoint(environment))
    read = partial(_read, environment.name)
    return runtime.shared(_Databases).get(key, read, max_age=FRESH_SECONDS)


def _read(environment: str) -> dict[str, str]:
    rows = list(environments.reader(environment).inventory.by_id("database").values())
    return dict(sorted((DATABASE.name_of(row), row["backend"]) for row in rows))
