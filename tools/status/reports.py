"""The state of each environment's alerts and reports, read in the background."""

from collections.abc import Hashable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from core import runtime
from core.background_cache import BackgroundCache
from core.clock import now
from core.errors import DashwardenError
from core.text import Text
from db.columns import Json
from ops import environments
from ops.changes import ledger
from ops.live import Instance
from ops.reports import checking

FRESH_SECONDS = 60


class Reports(NamedTuple):
    at: datetime
    rows: list[Json]
    """As `check_reports` gives them, but their charts are not run."""
    problem: Text | None = None

    @property
    def troubled(self) -> list[Json]:
        return [row for row in self.rows if row["status"] in checking.TROUBLE]


class _Readings(BackgroundCache[Hashable, Reports]):
    pass


def of(environment: str) -> Reports | None:
    """None until they have been read, and again after a change of ours."""
    known = environments.get(environment)
    key, readings = (
        (known.name, known.server, environments.viewpoint(known)),
        runtime.shared(_Readings),
    )
    if (last := readings.peek(key)) and ledger.written_since(known.name, last.at):
        readings.forget(key)
    return readings.get(key, partial(_read, known.name), max_age=FRESH_SECONDS).value


def _read(environment: str) -> Reports:
    at = now()
    try:
        return Reports(
            at, checking.check(Instance.of(environment), runs_charts=False).data["reports"]
        )
    except DashwardenError as error:
        return Reports(at, [], error.text)
