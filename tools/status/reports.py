"""The state of each environment's alerts and reports, read in the background."""

from collections.abc import Hashable
from datetime import datetime
from functools import partial
from typing import NamedTuple

from access.readers import present_role
from core import runtime
from core.background_cache import BackgroundCache
from core.clock import now
from core.errors import DashwardenError
from core.text import Text, localised
from db.columns import Json
from db.models import Environment
from ops import environments
from ops.changes import ledger
from ops.live import Instance
from ops.reports import checking
from ops.results import redaction
from tools.jobs import records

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
    found = readings.get(key, partial(_read, known.name), max_age=FRESH_SECONDS).value
    if found is None:
        return None
    rows = redaction.value(found.rows, present_role())  # One reading serves every role.
    return found._replace(rows=_with_last_check(rows, known))


def _with_last_check(rows: list[Json], environment: Environment) -> list[Json]:
    """Only `check_reports` tries what they send. What it found holds until our next change."""
    risks = {
        row["id"]: {"status": row["status"], "message": row["message"]}
        for job in records.finished("check_reports", environment, limit=1)
        if not ledger.written_since(environment.name, job.created_at)
        if (outcome := records.outcome_of(job.id))
        for row in localised(outcome.data["reports"])
        if row["status"] == "at_risk"
    }
    return [row | risks.get(row["id"], {}) if row["status"] == "ok" else row for row in rows]


def _read(environment: str) -> Reports:
    at = now()
    try:
        return Reports(
            at, checking.check(Instance.of(environment), runs_charts=False).data["reports"]
        )
    except DashwardenError as error:
        return Reports(at, [], error.text)
