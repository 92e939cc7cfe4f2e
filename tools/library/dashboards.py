"""Tools that find and describe dashboards."""

from pydantic import Field

from core import parallel
from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops import mirror
from ops.live import entries
from ops.mirror import history
from ops.objects import in_words
from ops.plan import Result
from ops.results import Facts, Links, Notes, Table
from tools.spec import Arguments, Context, Dashboard, EnvironmentName, tool


class SearchArguments(Arguments):
    environment: EnvironmentName
    query: str | None = Field(None, description="Words from the title. Leave out to list all")


@tool(Text("Search dashboards"))
def search_dashboards(context: Context, args: SearchArguments) -> Result:
    """List an environment's dashboards, or those whose title or slug has the given words."""
    listing = mirror.listed(args.environment)
    superset, rows = listing.superset, listing.rows("dashboard").values()
    words = fold(args.query or "").split()
    matches: list[Json] = [
        entries.dashboard_link(superset, row)
        | {
            "id": row["id"],
            "published": bool(row["published"]),
            "owners": entries.owners(row),
            "changed_at": row["changed_on_utc"],
        }
        for row in rows
        if all(word in fold(f"{row['dashboard_title']} {row['slug'] or ''}") for word in words)
    ]
    matches.sort(key=lambda match: fold(match["title"]))
    summary = Text(
        "Found {count:# dashboard|# dashboards} on {name}.", name=superset.name, count=len(matches)
    )
    titles = [row["dashboard_title"] or "" for row in rows]
    if args.query and not matches and (similar := near(args.query, titles)):
        summary = Text("{summary} Similar titles: {similar}.", summary=summary, similar=similar)
    return Result.of(summary, Table(dashboards=matches), *Notes.if_any(listing.notes_on_access()))


class DashboardArguments(Arguments):
    environment: EnvironmentName
    dashboard: Dashboard


@tool(Text("Describe a dashboard"))
def get_dashboard(context: Context, args: DashboardArguments) -> Result:
    """Show one dashboard's charts, datasets, filters, owners, roles, last edit and link."""
    with mirror.looking(args.environment) as view:
        superset, row = view.superset, view.dashboard_row(args.dashboard)
        view.refresh([row["uuid"]], checks_datasets=False)
        edit, asset = (
            history.last_edit(view, row["uuid"]),
            view.assets([row["uuid"]]).get(row["uuid"]),
        )
        names = {each["uuid"]: each["name"] for each in view.rows("dataset").values()}
        notes = Notes.if_any(view.notes_on_unread([row["uuid"]]))
    row = row | superset.pages.heading(row["id"])  # The mirror's owners and roles can lag.
    charts, datasets = parallel.both(
        lambda: superset.pages.charts_on(row["id"]), lambda: superset.pages.datasets_on(row["id"])
    )
    link = entries.dashboard_link(superset, row)
    summary = Text(
        "“{title}” on {environment} has {charts:# chart|# charts} on "
        "{datasets:# dataset|# datasets}. Owners: {owners}.",
        title=link["title"],
        environment=superset.name,
        charts=len(charts),
        datasets=len(datasets),
        owners=entries.owners(row) or Text("none"),
    )
    facts = Facts(
        id=row["id"],
        title=link["title"],
        slug=row["slug"],
        published=bool(row["published"]),
        owners=entries.owners(row),
        roles=sorted(role["name"] for role in row["roles"]),
        certified_by=row["certified_by"],
        certification_details=row["certification_details"],
        **edit,
    )
    tables = Table(
        charts=[
            {
                "name": chart.name,
                "url": superset.link("chart", chart.id),
                "type": chart.params.get("viz_type"),
            }
            for chart in charts
        ],
        datasets=datasets,
        filters=in_words.filters_of(asset, names) if asset else [],
    )
    return Result.of(summary, facts, tables, Links([link]), *notes)
