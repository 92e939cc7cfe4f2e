"""A model's opinion of each chart, given its check, its definition and a few of its rows."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from core import steps
from core.errors import NotFound
from core.text import Text, verbatim
from db.columns import Json
from ops import mirror
from ops.checks import ChartCheck, ChartStatus, check_charts
from ops.kinds.fields import without
from ops.live import Instance
from ops.llm.asking import Adviser, Answer, AskModel, UnusableAnswer, abridged
from ops.llm.reports import ChartReport, Report, Verdict
from ops.results.privacy import ModelPrivacy

TASK = """\
You review one chart of an Apache Superset dashboard. You get its definition, its dataset, the \
outcome of running its query and, unless they are withheld, a few rows of the result. The rows are \
a small sample in no particular order.

Judge whether the chart shows what its title promises. Look for a metric, grouping or filter that \
does not fit the title, an aggregate that makes no sense, and values that cannot be right. Report \
only what the material shows.

Answer in this form: {"verdict": "pass", "findings": ["One sentence for each problem."]}
The verdict is "pass" if you found nothing, "warn" if a person should look, and "fail" if the \
chart is broken or misleads. "warn" and "fail" need at least one finding."""


class Opinion(Answer):
    verdict: Literal["pass", "warn", "fail"]
    findings: list[Annotated[str, Field(min_length=1)]]

    @model_validator(mode="after")
    def _gives_reasons(self) -> Self:
        if self.verdict != "pass" and not self.findings:
            raise ValueError("an objection without a finding")
        return self


def validate(
    target: Instance, references: Sequence[str], ask_model: AskModel, progress: steps.Progress
) -> Report:
    """Only reads. The steps are each chart's query, and then each chart's review."""
    sample_rows = ModelPrivacy.load().sample_rows
    rows = mirror.listed(target.name).rows_named("dashboard", references)
    checks = check_charts(
        target.superset,
        [row["id"] for row in rows],
        sample_rows=sample_rows,
        progress=lambda done, total: progress(done, 2 * total),
    )
    if not checks:
        raise NotFound(Text("These dashboards have no charts to validate."))
    distinct = {check.id: check for check in checks}
    materials = _materials(target, list(distinct.values()), with_rows=bool(sample_rows))
    adviser = Adviser(ask_model, TASK)
    answers = steps.take(
        lambda material: _opinion(adviser, material),
        materials,
        lambda done, total: progress(total + done, 2 * total),
    )
    if not any(answers):
        raise UnusableAnswer
    opinions = dict(zip(distinct, answers, strict=True))
    return Report(
        environment=target.name,
        rows_sent=bool(sample_rows),
        dashboards=rows,
        charts=[_report(target, check, opinions[check.id]) for check in checks],
    )


def _materials(target: Instance, checks: list[ChartCheck], *, with_rows: bool) -> list[Json]:
    uuids = [target.inventory.key_of("chart", check.id) or "" for check in checks]
    assets = target.read(dict.fromkeys(uuids, "chart")).assets
    contents = {uuid: asset.content for uuid, asset in assets.items()}
    return [
        {
            "dashboard": check.dashboard,
            "chart": without(chart, "dataset", "query_context"),
            "dataset": contents.get(chart.get("dataset", "")),
            "check": {"status": check.status, "message": check.message},
            "rows": abridged(check.sample) if with_rows else "withheld",
        }
        for check, uuid in zip(checks, uuids, strict=True)
        for chart in [contents.get(uuid, {"name": check.name})]
    ]


def _opinion(adviser: Adviser, material: Json) -> Opinion | None:
    try:
        return adviser.answer(Opinion, material)
    except UnusableAnswer:
        return None


def _report(target: Instance, check: ChartCheck, opinion: Opinion | None) -> ChartReport:
    verdict: Verdict = opinion.verdict if opinion else "unjudged"
    findings = [] if check.status is ChartStatus.OK else [check.message]
    findings += map(verbatim, opinion.findings) if opinion else [UnusableAnswer().text]
    return ChartReport(
        id=check.id,
        name=check.name,
        url=target.superset.link("chart", check.id),
        dashboard_id=check.dashboard_id,
        dashboard=check.dashboard,
        check=check.status,
        verdict="fail" if check.status is ChartStatus.BROKEN else verdict,
        findings=findings,
    )
