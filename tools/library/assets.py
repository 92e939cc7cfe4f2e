"""Tools that look inside dashboards, charts and datasets."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from access.roles import require
from core.errors import InvalidInput, NotFound
from core.names import fold, near, some
from core.text import Text, as_data
from db.columns import Json
from db.models import Role
from ops import environments, mirror
from ops.assets import Asset, Kind, Person, State, in_words
from ops.kinds import ASSETS
from ops.kinds.datasets import RULES
from ops.kinds.fields import stated, without
from ops.live import estate
from ops.live.instance import listed_access
from ops.mirror import View, history, search
from ops.numbers import chart_data
from ops.numbers.running import TooSlow
from ops.plan import Result
from ops.results import Code, Definition, ForPrograms, Links, Notes, Table
from ops.superset import Rejected
from tools.arguments import OF_KIND, Fresh, Names, UpFront
from tools.spec import Arguments, Context, EnvironmentName, Name, tool

ME = "me"


class Search(Arguments):
    environment: EnvironmentName
    kind: Annotated[Kind, UpFront()] = "dashboard"
    query: str | None = Field(
        None, description="Words in the name or the definition, such as SUM(sales) or a column"
    )
    owner: Name | None = Field(None, description="Part of an owner's name, or me")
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
        is_owned = _owned_by(view, context.user, args.owner)
        rows = [
            row
            for row in search.matching(view, args.kind, words)
            if args.status in (None, args.status and search.status_of(row)) and is_owned(row)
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


def _owned_by(view: View, user: str, owner: str | None) -> Callable[[Json], bool]:
    """`me` is one's own sign-in, or else the Superset user of one's name."""
    if owner is None:
        return lambda _row: True
    people = view.instance.people
    if owner != ME:
        known = people.counterpart(Person(id=0, name=owner, username=owner, email=owner))
        name = fold(known.name if known else owner)
        return lambda row: any(name in fold(each) for each in estate.owners(row))
    is_personal = environments.is_personal(environments.get(view.name))
    me = (
        people.account
        if is_personal
        else people.counterpart(Person(id=0, name=user, username=user, email=user))
    )
    if me is None:
        raise NotFound(
            Text(
                "Nobody on {name} is called {user}. Name the owner instead.",
                name=view.name,
                user=user,
            )
        )
    return lambda row: any(each["id"] == me.id for each in row["owners"])


class One(Arguments):
    environment: EnvironmentName
    kind: Annotated[Kind | None, UpFront()] = None
    name: Annotated[Name, Names(OF_KIND)] = Field(description="Name, id or UUID")


@tool(Text("Describe an asset"), is_long=True)
def get_asset(context: Context, args: One) -> Result:
    """Explain one chart, dataset or dashboard: its metrics, grouping, filters and SQL, its last
    edit, what it needs and what uses it."""
    from ops.lineage import neighbours  # It loads sqlglot, which most commands never need.

    with mirror.looking(args.environment, context.progress) as view:
        uuid, kind = view.instance.find_one(args.kind, args.name)
        view.read(checks_datasets=False)
        view.read_with_needs([uuid])
        if (asset := view.assets([uuid]).get(uuid)) is None:
            raise NotFound(view.notes_on_unread([uuid])[0])
        known, row = view.assets(asset.dependencies), view.inventory.by_key(kind)[uuid]
        access = listed_access(row)
        words = in_words.of(asset, known) | {"owners": estate.owners(row)}
        words |= stated(
            {"roles": sorted(access.roles), "tags": access.tags}, {"roles": [], "tags": []}
        )
        edit = history.last_edit(view, uuid)
        tables = _insides(asset, known)
        tables |= {
            "needs": neighbours.needed_by(view, asset),
            "used_by": neighbours.using(view, asset),
        }
        sql, notes = _sql_of(view, asset, known)
        notes += view.notes_on_unread() + view.notes_on_access()
    sees_rules = require(context.user).role.covers(Role.OPERATOR)
    content = asset.content if sees_rules else without(asset.content, RULES)
    summary = Text(
        "The {kind} “{name}” on {environment}. It is used by: {users}.",
        kind=ASSETS[kind].title,
        name=asset.name,
        environment=view.name,
        users=some(row["name"] for row in tables["used_by"]) or Text("nothing"),
    )
    return Result.of(
        summary,
        Definition(in_words=words | edit, definition=as_data(content)),
        *([Code(sql=sql)] if sql else []),
        Table(**tables),
        Links([{"title": asset.name, "url": view.link(kind, uuid)}]),
        ForPrograms(kind=kind, name=asset.name, id=row["id"], uuid=uuid),
        *Notes.if_any(notes),
    )


def _insides(asset: Asset, known: dict[str, Asset]) -> dict[str, list[Json]]:
    if asset.kind == "dashboard":
        return {"filters": in_words.filters_of(asset, State(assets=known).names)}
    return in_words.members_of(asset) if asset.kind == "dataset" else {}


def _sql_of(view: View, asset: Asset, known: dict[str, Asset]) -> tuple[str | None, list[Text]]:
    if asset.kind != "chart":
        return view.instance.as_written(asset).content.get("sql"), []
    try:
        return chart_data.sql_of(view.instance, asset, State(assets=known))
    except (InvalidInput, Rejected, TooSlow) as error:
        return None, [Text("Superset generates no SQL for it: {cause}", cause=error.text)]
