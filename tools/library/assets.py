"""Tools that look inside dashboards, charts and datasets."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from access.readers import Restricted, Topic, role_of, topic_of_kind
from core.errors import InvalidInput, NotFound
from core.names import fold, near, some
from core.text import Text, as_data
from db.columns import Json
from ops import environments, mirror
from ops.kinds import ASSETS, SPECS, AnyKind, is_asset
from ops.kinds.counting import amount
from ops.kinds.fields import stated
from ops.live import Instance, entries
from ops.memos import pins
from ops.mirror import View, history, search
from ops.numbers import chart_data, quoted_rules
from ops.numbers.running import TooSlow
from ops.objects import Asset, State, Subject, in_words, listed_access
from ops.permissions import describing
from ops.plan import Result
from ops.results import Code, Definition, ForPrograms, Links, Notes, Table
from ops.superset import Rejected
from tools.arguments import OF_KIND, Fresh, Names, UpFront
from tools.spec import Arguments, Context, EnvironmentName, Name, tool

ME = "me"
STATUSES = {"dashboard": ("published", "draft")} | dict.fromkeys(
    ("user", "report"), ("active", "inactive")
)


class Search(Arguments):
    environment: EnvironmentName
    kind: Annotated[AnyKind, UpFront()] = "dashboard"
    query: str | None = Field(
        None, description="Words in the name or the definition, such as SUM(sales) or a column"
    )
    owner: Name | None = Field(None, description="Part of an owner's name, or me")
    status: Literal["published", "draft", "active", "inactive"] | None = Field(
        None, description="The first two for dashboards, the others for users and reports"
    )
    sort: search.Order | None = None
    limit: int = Field(200, ge=1, le=10_000)
    fresh: Fresh = None


def _topic(arguments: Json) -> Topic:
    return topic_of_kind(arguments.get("kind"))


@tool(Text("Search assets"), is_long=True, about=_topic)
def search_assets(context: Context, args: Search) -> Result:
    """Find dashboards, charts or datasets by name, by what is inside their definitions (metrics,
    columns, SQL, filters, text), or by owner. Also lists Superset's users, roles, row-level rules
    and reports."""
    if args.status and args.status not in STATUSES.get(args.kind, ()):
        raise InvalidInput(
            Text(
                "A {kind} cannot have the status {status}. Leave it out.",
                kind=SPECS[args.kind].title,
                status=args.status,
            )
        )
    words = fold(args.query or "").split()
    if not is_asset(args.kind):
        return _search_records(context, args, words)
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
    return _found(view, args, items, len(rows), unread + view.notes_on_access())


def _search_records(context: Context, args: Search, words: list[str]) -> Result:
    if args.owner and args.kind != "report":
        raise InvalidInput(
            Text("A {kind} has no owner. Leave it out.", kind=SPECS[args.kind].title)
        )
    target = Instance.of(args.environment)
    is_owned, rows = _owned_by(target, context.user, args.owner), target.inventory.by_id(args.kind)
    items = [
        item
        for item in describing.search(target, args.kind, words, role_of(context.user))
        if args.status in (None, "active" if item.get("active") else "inactive")
        if is_owned(rows[item["id"]])
    ]
    if args.sort == "changed":
        items.sort(key=lambda item: rows[item["id"]].get("changed_on") or "", reverse=True)
    return _found(target, args, items[: args.limit], len(items), [])


def _found(
    target: Instance, args: Search, items: list[Json], total: int, notes: list[Text]
) -> Result:
    summary = Text("Found {things} on {name}.", things=amount(args.kind, total), name=target.name)
    if len(items) < total:
        summary = Text(
            "{summary} The first {count:is|# are} shown.", summary=summary, count=len(items)
        )
    names = [row["name"] for row in target.inventory.by_id(args.kind).values()]
    if args.query and not total and (similar := near(args.query, names)):
        summary = Text("{summary} Similar names: {similar}.", summary=summary, similar=similar)
    return Result.of(summary, Table(items=items), ForPrograms(total=total), *Notes.if_any(notes))


def _owned_by(target: Instance, user: str, owner: str | None) -> Callable[[Json], bool]:
    """`me` is one's own sign-in, or else the Superset user of one's name."""
    if owner is None:
        return lambda _row: True
    people = target.people
    if owner != ME:
        known = people.counterpart(Subject(id=0, name=owner, username=owner, email=owner))
        name = fold(known.name if known else owner)
        return lambda row: any(name in fold(each) for each in entries.owners(row))
    is_personal = environments.is_personal(environments.get(target.name))
    me = (
        people.account
        if is_personal
        else people.counterpart(Subject(id=0, name=user, username=user, email=user))
    )
    if me is None:
        raise NotFound(
            Text(
                "Nobody on {name} is called {user}. Name the owner instead.",
                name=target.name,
                user=user,
            )
        )
    return lambda row: any(each["id"] == me.id for each in row["owners"])


class One(Arguments):
    environment: EnvironmentName
    kind: Annotated[AnyKind | None, UpFront()] = None
    name: Annotated[Name, Names(OF_KIND)] = Field(description="Name, id or UUID")


@tool(Text("Describe an asset"), is_long=True, about=_topic, is_private=True)
def get_asset(context: Context, args: One) -> Result:
    """Explain one chart, dataset or dashboard: its metrics, grouping, filters and SQL, its last
    edit, what it needs and what uses it. Also a user, role, row-level rule or report."""
    if args.kind is not None and not is_asset(args.kind):
        target = Instance.of(args.environment)
        return describing.describe(target, args.kind, args.name)

    from ops.lineage import neighbours  # It loads sqlglot, which most commands never need.

    with mirror.looking(args.environment, context.progress) as view:
        uuid, kind = view.find_one(args.kind, args.name)
        view.refresh(checks_datasets=False)
        view.refresh_with_needs([uuid])
        if (asset := view.assets([uuid]).get(uuid)) is None:
            raise NotFound(view.notes_on_unread([uuid])[0])
        known, row = view.assets(asset.dependencies), view.inventory.by_key(kind)[uuid]
        access = listed_access(row)
        words = in_words.of(asset, known) | {"owners": entries.owners(row)}
        words |= stated(
            {"roles": sorted(access.roles), "tags": access.tags}, {"roles": [], "tags": []}
        )
        edit = history.last_edit(view, uuid)
        tables = _insides(asset, known)
        tables |= {
            "needs": neighbours.needed_by(view, asset),
            "used_by": neighbours.using(view, asset),
        }
        pinned = pins.of(view.name)[uuid]
        tables |= {"pinned": pins.rows(pinned, {uuid: asset})} if pinned else {}
        sql, notes = _sql_of(view, asset, known)
        notes += [pins.gone(pin, view.name) for pin in pinned if pin.is_gone_from(asset)]
        notes += view.notes_on_unread() + view.notes_on_access()
    summary = Text(
        "The {kind} “{name}” on {environment}. It is used by: {users}.",
        kind=ASSETS[kind].title,
        name=asset.name,
        environment=view.name,
        users=_names(tables["used_by"]),
    )
    return Result.of(
        summary,
        Definition(in_words=words | edit, definition=as_data(asset.content)),
        *([Code(sql=sql)] if sql else []),
        Table(**tables),
        Links([{"title": asset.name, "url": view.link(kind, uuid)}]),
        ForPrograms(
            kind=kind, name=asset.name, id=row["id"], uuid=uuid, pins=[pin.path for pin in pinned]
        ),
        *Notes.if_any(notes),
    )


def _names(users: list[Json]) -> Text:
    assets = [row for row in users if topic_of_kind(row["kind"]) is Topic.ASSETS]
    whole, instead = (some(r["name"] for r in rows) or Text("nothing") for rows in (users, assets))
    return Restricted(Topic.RULES, whole, instead=instead)


def _insides(asset: Asset, known: dict[str, Asset]) -> dict[str, list[Json]]:
    if asset.kind == "dashboard":
        return {"filters": in_words.filters_of(asset, State(assets=known).names)}
    return in_words.members_of(asset) if asset.kind == "dataset" else {}


def _sql_of(
    view: View, asset: Asset, known: dict[str, Asset]
) -> tuple[str | Text | None, list[Text]]:
    if asset.kind != "chart":
        return view.superset.as_written(asset).content.get("sql"), []
    state = State(assets=known)
    try:
        sql, notes = chart_data.sql_of(view, asset, state)
    except (InvalidInput, Rejected, TooSlow) as error:
        return None, [Text("Superset generates no SQL for it: {cause}", cause=error.text)]
    source = chart_data.datasource(view, chart_data.dataset_of(asset, state))
    if not quoted_rules.may_filter_us(view.superset, source["id"]):
        return sql, notes
    instead = Text("-- Its SQL may hold a row-level security rule, so only operators can read it.")
    return Restricted(Topic.RULES, sql, instead=instead), notes
