"""The history of edits, wherever they were made, and going back to an earlier version."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Annotated

from pydantic import AwareDatetime, Field

from access.audit_search import how_read, read_since
from core.clock import now
from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from db.models import AssetVersion
from ops import environments, mirror
from ops.editing import restoring
from ops.mirror import View, history
from ops.objects import Kind
from ops.plan import Action, Plan, Result
from ops.results import ForPrograms, Links, Notes, Offers, Part, Table, offer
from ops.superset import Rejected
from tools.arguments import Continues, Fresh, Hint, UpFront
from tools.library.changes import WithChoices
from tools.spec import Arguments, Context, EnvironmentName, Name, Risk, Target, tool

TIME = "A date, a time in ISO form, today, yesterday, or an age such as 2h or 7d"
MOST_OFFERS = 3


class History(Arguments):
    environment: EnvironmentName
    kind: Kind | None = None
    name: Annotated[Name | None, UpFront()] = Field(
        None, description="Of one object, also a deleted one"
    )
    user: Name | None = Field(None, description="Only this person's edits")
    since: Annotated[Name | None, Hint("7d")] = Field(None, description=TIME)
    action: Action | None = None
    direct_only: bool | None = Field(None, description="Leave out Dashwarden's own changes")
    limit: int = Field(50, ge=1, le=1000)
    fresh: Fresh = None
    noticed_since: Annotated[AwareDatetime | None, Continues("noticed_until")] = Field(
        None, description="For polling: noticed_until of the last answer"
    )


@tool(Text("Show the history of edits"), is_long=True)
def get_asset_history(context: Context, args: History) -> Result:
    """Show who edited or deleted a dashboard, chart or dataset, and when and how. It goes field
    by field, for edits in Superset or through Dashwarden, of one asset or a whole environment."""
    since = read_since(args.since) if args.since else None
    view = mirror.with_history(args.environment, context.progress, fresh=args.fresh)
    named = history.find(view, args.kind, args.name) if args.name else None
    if named:
        named |= history.deleted_namesakes(view, named)
        view.refresh_with_needs(named)
    else:
        view.refresh()
    wanted = history.Wanted(
        kind=args.kind,
        uuids=named,
        action=args.action,
        authors=_spellings(view, args.user) if args.user else (),
        since=since,
        noticed_since=args.noticed_since,
        noticed_until=now(),
        direct_only=bool(args.direct_only),
        with_first_sight=bool(named) and not args.noticed_since,
    )
    found = history.newest(view, wanted)
    boards = [uuid for uuid, kind in (named or {}).items() if kind == "dashboard"]
    parts_wanted = replace(wanted, kind=None, uuids=history.parts_of(view, boards))
    of_parts = [v for v in history.newest(view, parts_wanted) if not _is_arrival(v)]
    tables = {
        key: history.rows(view, versions[: args.limit])
        for key, versions in [("versions", found), ("parts", of_parts)]
        if versions or key == "versions"
    }
    everything = sorted(found + of_parts, key=lambda version: version.at, reverse=True)
    direct = [v for v in everything if v.change_id is None and v.action != "first_seen"]
    is_trouble = bool(direct) and environments.get(view.name).protected
    parts: list[Part] = [Table(**tables), Offers(_offers(view, everything))]
    if is_trouble and args.noticed_since:
        parts.append(Links(_links(view, direct)))
    parts += [
        Notes(how_read(args.since) + _notes(view)),
        ForPrograms(total=len(found), noticed_until=wanted.noticed_until),
    ]
    summary = _summary(view, args, everything, direct)
    if max(len(found), len(of_parts)) > args.limit:
        summary = Text(
            "{summary} The first {count:is|# are} shown.", summary=summary, count=args.limit
        )
    return Result.of(summary, *parts, is_trouble=is_trouble)


def _is_arrival(version: AssetVersion) -> bool:
    """Under a dashboard, a row for each chart that came with it would bury the edits."""
    is_migrated = version.action == "create" and version.change_id is not None
    return is_migrated or version.action == "first_seen"


def _spellings(view: View, user: str) -> list[str]:
    """Superset records a person's full name, and Dashwarden a user name."""
    with suppress(InvalidInput, Rejected):
        return [user, view.people.find(user).name]
    return [user]


def _summary(
    view: View, args: History, versions: list[AssetVersion], direct: list[AssetVersion]
) -> Text:
    edits = [version for version in versions if version.action != "first_seen"]
    if edits:
        summary = Text(
            "Found {count:# edit|# edits} on {name}, {direct:#} of them made directly in Superset.",
            name=view.name,
            count=len(edits),
            direct=len(direct),
        )
        return Text(
            "{summary} The latest is to “{name}”, as of {time:time}. Its author: {author}.",
            summary=summary,
            name=edits[0].name,
            time=edits[0].at,
            author=edits[0].author or history.NOT_KNOWN,
        )
    summary = Text("No edits were found on {name}.", name=view.name)
    if args.user:
        return Text(
            "{summary} None is under the name “{user}”. Leave that out to see the others.",
            summary=summary,
            user=args.user,
        )
    return summary


def _offers(view: View, versions: list[AssetVersion]) -> list[Json]:
    """To take back the newest edits, where nothing has come after them."""
    newest = [v for v in versions if v.action in ("change", "remove")][:MOST_OFFERS]
    past = view.versions([version.uuid for version in newest])
    return [
        offer(
            Text("Bring back “{name}”", name=version.name)
            if version.action == "remove"
            else Text("Put “{name}” back as it was", name=version.name),
            "restore_version",
            environment=view.name,
            kind=version.kind,
            name=version.uuid,
            version=version.version - 1,
        )
        for version in newest
        if restoring.can_take_back(past[version.uuid], version.version)
    ]


def _links(view: View, direct: list[AssetVersion]) -> list[Json]:
    """Something deleted has no page, so its link leads to Superset's first page."""
    links = []
    for version in direct:
        authors = version.author or history.NOT_KNOWN
        about = {"name": version.name, "environment": view.name, "authors": authors}
        title = (
            Text("“{name}”, deleted on {environment} by: {authors}", **about)
            if version.action == "remove"
            else Text("“{name}”, edited on {environment} by: {authors}", **about)
        )
        url = view.link(version.kind, version.uuid) or view.superset.link(version.kind)
        links.append({"title": title, "url": url})
    return links


def _notes(view: View) -> list[Text]:
    days = mirror.MirrorOptions.load().keep_days
    began = (
        max(view.mirror.created_at, now() - timedelta(days=days))
        if days
        else view.mirror.created_at
    )
    coverage = Text(
        "Edits made in Superset are known from {time:time} on. Several between two readings "
        "appear as one, under whoever saved last. An author is named only where Superset's "
        "records show who it was.",
        time=began,
    )
    return [coverage, *view.notes_on_unread()]


class Restoration(WithChoices):
    environment: Target
    kind: Annotated[Kind | None, UpFront()] = None
    name: Name = Field(description="Name, id or UUID, also of something deleted")
    version: int | None = Field(
        None,
        ge=1,
        description="By default the one before the present, or the last of something deleted",
    )
    at: Annotated[Name | None, Hint("2026-01-31 09:00")] = Field(
        None,
        description=f"Instead of version, and for a dashboard with its charts and datasets. {TIME}",
    )


@tool(Text("Restore a version"), risk=Risk.CHANGE)
def restore_version(context: Context, args: Restoration) -> Plan:
    """Put a dashboard, chart or dataset back as it was before somebody edited it in Superset, or
    bring back a deleted one. It needs no backup.

    The user sees a plan and confirms it before anything changes.
    """
    if args.version and args.at:
        raise InvalidInput(Text("Give either a version or a time, not both."))
    at = read_since(args.at) if args.at else None
    if at and at > now():
        raise InvalidInput(
            Text("“{time}” is in the future. Give a time in the past.", time=args.at)
        )
    view = mirror.with_history(args.environment)
    return restoring.plan(
        view,
        args.kind,
        args.name,
        args.choices(),
        version=args.version,
        at=at,
        notes=how_read(args.at),
    )
