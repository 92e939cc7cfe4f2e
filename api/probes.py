"""What a load balancer and a monitor ask. None of it needs a token, or names a person."""

import time
from collections.abc import Iterator

from fastapi import APIRouter, Response
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from pydantic import BaseModel
from sqlalchemy import func, select

from agent.background import connections
from api.auth import problems
from core.errors import Unavailable
from core.text import Text
from db.models import Change, ChangeState, Job, JobState, Turn, TurnState
from db.session import transaction

STARTED_AT = time.monotonic()
COUNTED = {
    "turns": (Turn.state, TurnState),
    "changes": (Change.state, ChangeState),
    "jobs": (Job.state, JobState),
}

router = APIRouter(tags=["probes"])


class Health(BaseModel):
    status: str = "ok"
    uptime: float
    """In seconds."""


@router.head("/health", include_in_schema=False)
@router.get("/health")
async def health() -> Health:
    """The process is alive."""
    return Health(uptime=round(time.monotonic() - STARTED_AT, 3))


@router.head("/ready", include_in_schema=False)
@router.get("/ready", responses=problems({503: "The database does not answer"}))
def ready() -> dict[str, str]:
    """The database answers. A Superset or a model that is down leaves the console ready."""
    try:
        with transaction() as session:
            session.execute(select(1))
    except Unavailable:  # Its own message gives the database's address.
        raise Unavailable(Text("The database does not answer. Run `dashwarden doctor`.")) from None
    return {"status": "ready"}


@router.get("/metrics", response_class=Response)
def metrics() -> Response:
    """In Prometheus's text format."""
    return Response(generate_latest(_registry), media_type=CONTENT_TYPE_LATEST)


class _Console(Collector):
    """Counts come from the database, so every replica reports the same."""

    def collect(self) -> Iterator[Metric]:
        try:
            found = [*self._counts(), self._links()]
        except Unavailable:
            found = []
        yield GaugeMetricFamily("dashwarden_database_up", "The database answers.", bool(found))
        yield from found

    def _counts(self) -> Iterator[Metric]:
        for name, (column, states) in COUNTED.items():
            with transaction() as session:
                rows = session.execute(select(column, func.count()).group_by(column))
                counts = {str(state): count for state, count in rows}
            gauge = GaugeMetricFamily(
                f"dashwarden_{name}", f"The {name} on record.", labels=["state"]
            )
            for state in map(str, states):
                gauge.add_metric([state], counts.get(state, 0))
            yield gauge

    def _links(self) -> Metric:
        gauge = GaugeMetricFamily(
            "dashwarden_connection_up", "It answered its last probe.", labels=["kind", "name"]
        )
        for link in connections.links():
            if link.up is not None:
                gauge.add_metric(["environment" if link.name else "model", link.name], link.up)
        return gauge


_registry = CollectorRegistry()
_registry.register(_Console())
ProcessCollector(registry=_registry)
