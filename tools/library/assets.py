"""Tools that look inside dashboards, charts and datasets."""

from typing import Literal

from pydantic import Field

from core.errors import InvalidInput
from core.names import fold, near
from core.text import Text
from ops import mirror
from ops.assets import Kind
from ops.kinds import ASSETS
from ops.live import estate
from ops.mirror import search
from ops.plan import Result
from ops.results import ForPrograms, Notes, Table
from tools.arguments import Fresh
from tools.spec import Arguments, Context, EnvironmentName, Name, tool


class Search(Arguments):
    environment: EnvironmentName
    kind: Kind
    query: str | None = Field(
        None, description="Words in the name or the definition, such as SUM(sales) or a column"
    )
    owner: Name | None = Field(None, description="Part of an owner's name")
    status: Literal["published", "draft"] | None = Field(None, description="Of dashboards")
    sort: search.Order | None = None
    limit: int = Field(200, ge=1, le=10_000)
    fresh: Fresh = None


@tool(Text("Search assets"), is_long=True)
def search_assets(context: Context, args: Search) -> Result:
    """Find dashboards, charts or datasets by name, by what is inside their definitions (metrics,
    columns, SQL, filters, text), or by owner."""
    if args.status and args.kind != "dashboard":
        raise InvalidInput(Text("Only dashboards are published or drafts. Leave out the status."))
    words = fold(args.query or "").split()
    with mirror.looking(args.environment, context.progress, fresh=args.fresh) as view:
        rows = [
            row
            for row in search.matching(view, args.kind, words)
            if args.status in (None, args.status and search.status_of(row))
            and (not args.owner or any(fold(args.owner) in fold(o) for o in estate.owners(row)))
        ]
        shown = search.ordered(rows, args.sort or "name", words)[: args.limit]
        items = search.items(view, args.kind, shown, words)
        unread = view.notes_on_unread(view.inventory.by_key(args.kind)) if words else []
    summary = Text(
        "Found on {name} ({kind}): {count}.",
        name=view.name,
        kind=ASSETS[args.kind].title,
        count=len(rows),
    )
    if len(shown) < len(rows):
        summary = Text("{summary} Shown: {count}.", summary=summary, count=len(shown))
    names = [row["name"] for row in view.rows(args.kind).values()]
    if args.query and not rows and (similar := near(args.query, names)):
        summary = Text("{summary} Similar names: {similar}.", summary=summary, similar=similar)
    notes = Notes.if_any(unread + view.notes_on_access())
    return Result.of(summary, Table(items=items), ForPrograms(total=len(rows)), *notes)
