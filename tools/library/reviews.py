"""Tools that put a model to work on Superset's content."""

from collections import Counter
from typing import Annotated, get_args

from pydantic import Field

from core.text import Text
from ops import environments
from ops.live import Instance
from ops.llm import asking, documentation, reports, validation
from ops.plan import Plan, Result
from ops.results import Facts, Notes, Table, Tally
from tools.arguments import Names, Target
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, tool


class Validation(Arguments):
    environment: EnvironmentName
    dashboards: Dashboards
    report_id: Name | None = Field(
        None, description='Show this stored report, or the "latest", and validate nothing'
    )


@tool(Text("Validate with the model"), risk=Risk.LOCAL, is_long=True)
def run_llm_validation(context: Context, args: Validation) -> Result:
    """Have a model review whether each chart of the dashboards makes sense, from its check,
    definition and sample rows. Stores a report with pass, warn or fail for each chart."""
    if args.report_id:
        stored = reports.load(context.user, environments.get(args.environment).name, args.report_id)
        return _shown(stored.about(args.dashboards))
    ask_model = asking.required(context.ask_model)
    server, target = environments.get(args.environment).server, Instance.of(args.environment)
    report = validation.validate(target, args.dashboards, ask_model, context.progress)
    reports.store(context.user, report, server)
    return _shown(report)


def _shown(report: reports.Report) -> Result:
    worst_first = get_args(reports.Verdict)
    counts = Counter(chart.verdict for chart in report.charts)
    summary = Text(
        "Validation report {id} for {name}: {failed:# chart|# charts} failed, "
        "{warned:# has|# have} warnings, {passed:#} passed and {unjudged:#} could not be judged.",
        id=report.id,
        name=report.environment,
        failed=counts["fail"],
        warned=counts["warn"],
        passed=counts["pass"],
        unjudged=counts["unjudged"],
    )
    notes = [Text("These are a model's opinions. Check a finding before you act on it.")]
    if not report.rows_sent:
        notes.append(Text("The model saw definitions only, and no data rows."))
    charts = [
        {
            "name": chart.name,
            "url": chart.url,
            "dashboard": chart.dashboard,
            "status": chart.verdict,
            "findings": chart.findings,
        }
        for chart in sorted(report.charts, key=lambda chart: worst_first.index(chart.verdict))
    ]
    return Result.of(
        summary,
        Facts(report_id=report.id, verdict=report.verdict),
        Tally({verdict: counts[verdict] for verdict in worst_first}),
        Table(charts=charts),
        Notes(notes),
    )


class Documentation(Arguments):
    environment: Target
    dataset: Annotated[Name, Names("dataset")] = Field(description="Name, schema.name, id or UUID")
    overwrite: bool = Field(False, description="Only if the user asked: replace existing text")


@tool(Text("Document a dataset"), risk=Risk.CHANGE)
def run_llm_documentation(context: Context, args: Documentation) -> Plan:
    """Have a model write descriptions for a dataset and its columns.

    The user sees a plan and confirms it before anything changes.
    """
    ask_model = asking.required(context.ask_model)
    target = Instance.of(args.environment)
    return documentation.plan(target, args.dataset, ask_model, overwrite=args.overwrite)
