"""Tools that look for trouble: broken charts, dependents, and leftovers."""

from collections import Counter
from typing import TYPE_CHECKING

from pydantic import Field

from access.readers import Restricted, Topic
from core.names import nonzero, some
from core.text import Text
from db.columns import Json
from ops import mirror
from ops.checks import ChartStatus, check_charts
from ops.kinds.counting import amounts
from ops.plan import Result
from ops.results import Graph, Notes, Offers, Table, Tally, offer
from ops.usage.report import retirements
from tools.arguments import Database, Fresh
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, tool

if TYPE_CHECKING:
    from ops.lineage.unused import Unused

DEPENDENT_KINDS = ("dashboard", "dataset", "chart", "filter", "report", "row_rule")


class CheckArguments(Arguments):
    environment: EnvironmentName
    dashboards: Dashboards


@tool(Text("Check dashboards"), is_long=True)
def check_dashboard(context: Context, args: CheckArguments) -> Result:
    """Run the query of every chart on the dashboards, and report broken, empty and slow charts,
    with the causes."""
    listing = mirror.listed(args.environment)
    superset, ids = (
        listing.superset,
        [row["id"] for row in listing.rows_named("dashboard", args.dashboards)],
    )
    checks = check_charts(superset, ids, progress=context.progress, with_gaps=True)
    checks.sort(key=lambda check: list(ChartStatus).index(check.status))
    counts = Counter(check.status for check in checks)
    tally = {status.value: counts[status] for status in ChartStatus}
    others = nonzero(
        Text("{count:#} unchecked", count=counts[ChartStatus.UNCHECKED]),
        Text("{count:#} slow", count=counts[ChartStatus.SLOW]),
        Text("{count:#} empty", count=counts[ChartStatus.EMPTY]),
        Text("{count:#} working", count=counts[ChartStatus.OK]),
    )
    summary = Text(
        "Checked {total:# chart|# charts} on {name}: {counts}.",
        name=superset.name,
        total=len(checks),
        counts=[Text("{count:#} broken", count=counts[ChartStatus.BROKEN]), *others],
    )
    charts = [
        {
            "name": check.name,
            "url": superset.link("dashboard", check.dashboard_id)
            if check.is_gap
            else superset.link("chart", check.id),
            "id": check.id,
            "dashboard": check.dashboard,
            "status": check.status.value,
            "message": check.message,
            "seconds": check.seconds,
        }
        for check in checks
    ]
    if not (broken := [check for check in checks if check.status is ChartStatus.BROKEN]):
        return Result.of(summary, Tally(tally), Table(charts=charts))

    from ops.repair import causes  # It loads sqlglot, which most commands never need.

    grouped, offers = causes.of(broken, listing)
    summary = Text(
        "{summary} The most common cause, in {count:# chart|# charts}: {cause}",
        summary=summary,
        count=grouped[0]["count"],
        cause=grouped[0]["cause"],
    )
    parts = Tally(tally), Table(causes=grouped, charts=charts), Offers(offers)
    return Result.of(summary, *parts, is_trouble=True)


class DependentsArguments(Arguments):
    environment: EnvironmentName
    table: Name = Field(description="A table, schema.table, or a dataset's name")
    column: Name | None = Field(None, description="Follow only this column")
    database: Database | None = Field(None, description="Look only in this database connection")
    fresh: Fresh = None


@tool(Text("Find dependents"), is_long=True)
def find_dependents(context: Context, args: DependentsArguments) -> Result:
    """Find the datasets, charts, filters, dashboards, reports and rules, with their owners, that
    would break if a table or one of its columns were dropped or renamed."""
    from ops import lineage  # It loads sqlglot, which most commands never need.

    with mirror.looking(args.environment, context.progress, fresh=args.fresh) as view:
        found = lineage.trace(view, args.table, args.column, database=args.database)
        notes = Notes.if_any(view.notes_on_unread() + view.notes_on_access() + found.gaps)
    subject = f"{args.table}.{args.column}" if args.column else args.table
    data: Json = {
        f"{kind.removeprefix('row_')}s": [found.dependents[kind, k].entry for k in found.ids(kind)]
        for kind in DEPENDENT_KINDS
    }
    if not found.dependents:
        summary = Text("Nothing on {name} depends on {subject}.", name=view.name, subject=subject)
        if found.similar:
            summary = Text(
                "{summary} Similar names: {similar}.", summary=summary, similar=found.similar
            )
        return Result.of(summary, Table(**data), *Notes.if_any(found.gaps))
    counts = Counter(kind for kind, _key in found.dependents)

    def used_by(*kinds: str) -> Text:
        return Text(
            "On {name}, {subject} is used by {things:list}.",
            name=view.name,
            subject=subject,
            things=amounts(counts, ("dataset", "chart", "filter", "dashboard", "report", *kinds)),
        )

    summary = used_by()
    if counts["row_rule"]:
        summary = Restricted(Topic.RULES, used_by("row_rule"), instead=summary)
    # Numbers that point into the tables, and last, so that the graph costs a model next to nothing.
    graph = {"root": subject, "tables": list(data), "edges": found.edges(DEPENDENT_KINDS)}
    return Result.of(summary, Table(**data), *notes, Graph(graph))


class UnusedArguments(Arguments):
    environment: EnvironmentName
    stale_days: int = Field(180, ge=1, le=36500, description="Days without a view that mean stale")
    fresh: Fresh = None


@tool(Text("Find unused assets"), is_long=True)
def find_unused_assets(context: Context, args: UnusedArguments) -> Result:
    """List charts on no dashboard, datasets that nothing uses, and dashboards that are empty or
    that nobody opens."""
    from ops import lineage

    with mirror.looking(args.environment, context.progress, fresh=args.fresh) as view:
        unused = lineage.find_unused(view, stale_days=args.stale_days, progress=context.progress)
        notes = Notes.if_any(
            [*[unused.basis] * unused.is_by_views, *view.notes_on_unread(), *view.notes_on_access()]
        )
        offers = _deletions(view, unused)
    summary = Text(
        "{name} has {charts:# chart|# charts} on no dashboard, "
        "{datasets:# unused dataset|# unused datasets} and "
        "{dashboards:# empty or stale dashboard|# empty or stale dashboards}.",
        name=view.name,
        charts=len(unused.charts),
        datasets=len(unused.datasets),
        dashboards=len(unused.dashboards),
    )
    if not unused.is_by_views:
        summary = Text("{first} {rest}", first=summary, rest=unused.basis)
    if unused.spared:
        summary = Text(
            "{summary} These are stale too, but a report or a link leads to them: {names}.",
            summary=summary,
            names=some(unused.spared),
        )
    if unused.unseen:
        summary = Text(
            "{summary} Not checked, because the account may not list them: {kinds}.",
            summary=summary,
            kinds=unused.unseen,
        )
    tables = Table(charts=unused.charts, datasets=unused.datasets, dashboards=unused.dashboards)
    return Result.of(summary, tables, Offers(offers), *notes)


def _deletions(view: mirror.View, unused: "Unused") -> list[Json]:
    groups = [
        ("chart", unused.charts, Text("Delete charts…")),
        ("dataset", unused.datasets, Text("Delete datasets…")),
    ]
    return [
        offer(title, "delete_assets", environment=view.name, kind=kind, names=names)
        | {"selection": "names"}
        for kind, rows, title in groups
        for resolver in [view.inventory.resolver(kind)]
        if (names := [resolver.handle(view.rows(kind)[row["id"]]) for row in rows])
    ] + retirements(view, [view.rows("dashboard")[row["id"]] for row in unused.dashboards])
