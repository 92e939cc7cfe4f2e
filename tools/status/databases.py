"""Each environment's databases. A slow or dead one holds no message and no page up for long."""

import time
from collections.abc import Hashable
from concurrent.futures import wait
from functools import partial

from core import runtime
from core.background_cache import BackgroundCache, Entry
from db.models import Environment
from ops import environments
from ops.kinds import DATABASE

FRESH_SECONDS = 60
PATIENCE_SECONDS = 1


class _Databases(BackgroundCache[Hashable, dict[str, str]]):
    """By an environment's name and connection, and by whose view of it this is."""


def of(known: list[Environment], *, as_service: bool = False) -> list[dict[str, str] | None]:
    """For each, the engines by their databases' names. None if they are not known yet."""
    entries = [_entry(each, as_service, FRESH_SECONDS) for each in known]
    for entry in entries:
        if entry.value is None:
            wait([entry.load], entry.started_at + PATIENCE_SECONDS - time.monotonic())
    return [entry.value for entry in entries]


def read_again(environment: Environment) -> None:
    """Start a reading as the service account, though the last one failed just now."""
    _entry(environment, as_service=True, max_age=0)


def _entry(environment: Environment, as_service: bool, max_age: float) -> Entry[dict[str, str]]:
    viewpoint = None if as_service else environments.viewpoint(environment)
    key = (environment.name, environment.url, environment.encrypted_password, viewpoint)
    read = partial(_read, environment.name, as_service)
    return runtime.shared(_Databases).get(key, read, max_age=max_age)


def _read(environment: str, as_service: bool) -> dict[str, str]:
    reader = environments.service_reader if as_service else environments.reader
    rows = reader(environment).inventory.by_id("database").values()
    return dict(sorted((DATABASE.name_of(row), row["backend"]) for row in rows))
