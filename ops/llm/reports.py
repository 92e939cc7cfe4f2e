"""What a validation found, and its keeping."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import select

from core.clock import now
from core.errors import NotFound
from core.text import Text
from db.columns import Json, short_id
from db.models import ValidationReport
from db.session import transaction
from ops import environments
from ops.checks import ChartStatus
from ops.kinds import DASHBOARD
from ops.kinds.resolver import Resolver

LATEST = "latest"

Verdict = Literal["fail", "unjudged", "warn", "pass"]
"""From worst to best. `unjudged` is for a chart on which the model gave no usable answer."""


class ChartReport(BaseModel):
    id: int
    name: str
    url: str
    dashboard_id: int
    dashboard: str
    check: ChartStatus
    verdict: Verdict
    findings: list[Text]


class Report(BaseModel):
    version: Literal[1] = 1
    id: str = Field(default_factory=short_id)
    at: datetime = Field(default_factory=now)
    environment: str
    rows_sent: bool
    dashboards: list[Json]
    """Their rows in Superset's list, by which they can be named without asking Superset."""
    charts: list[ChartReport]

    @property
    def verdict(self) -> Verdict:
        verdicts = {chart.verdict for chart in self.charts}
        if "fail" in verdicts:
            return "fail"
        return "pass" if verdicts == {"pass"} else "warn"

    def about(self, references: Sequence[str]) -> "Report":
        """The part that concerns these dashboards."""
        place = Text("the report {id}", id=self.id)
        rows = Resolver(DASHBOARD, self.dashboards, place).several(references)
        ids = {row["id"] for row in rows}
        charts = [chart for chart in self.charts if chart.dashboard_id in ids]
        return self.model_copy(update={"dashboards": rows, "charts": charts})


def store(user: str, report: Report, server: str) -> None:
    content = report.model_dump(mode="json")
    place = {"environment": report.environment, "server": server}
    with transaction() as session:
        session.add(ValidationReport(id=report.id, user=user, content=content, **place))


def load(user: str, environment: str, report_id: str) -> Report:
    visible = environments.visible_to(
        user, author=ValidationReport.user, places=[ValidationReport.environment]
    )
    server = environments.get(environment).server
    query = select(ValidationReport.content).filter_by(server=server).where(visible)
    if report_id != LATEST:
        query = query.filter_by(id=report_id)
    with transaction() as session:
        content = session.scalar(query.order_by(ValidationReport.created_at.desc()).limit(1))
    if content is None and report_id == LATEST:
        raise NotFound(
            Text("{name} has no validation report yet. Run a validation.", name=environment)
        )
    if content is None:
        raise NotFound(
            Text(
                "{environment} has no validation report “{id}”. Ask for “latest”, or run a new "
                "validation.",
                environment=environment,
                id=report_id,
            )
        )
    return Report.model_validate(content | {"environment": environment})
