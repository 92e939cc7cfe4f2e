"""The weekly digest: what changed, what broke, what nobody opened, and who gained access."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from sqlalchemy import select

from access.readers import STRANGER, Restricted, Topic
from core import addresses, identity
from core.clock import now
from core.names import some
from core.text import Text
from db.models import Change, ChangeState, Environment, IncidentState, Notice
from db.session import exclusive, transaction
from ops import environments, mirror
from ops.changes import change_log, ledger
from ops.mirror import history
from ops.usage import counting, figures
from ops.watch import incidents, notices, settings
from ops.watch.trouble import Trouble

WEEK = timedelta(days=7)
MONDAY_MORNING = timedelta(hours=7)
"""In UTC."""

MOST_NAMED = 8
UNKNOWN = Text("not known")


def of(environment: Environment, until: datetime) -> list[Text]:
    """Return its lines for the week up to then. They come from our own records alone."""
    since, view = until - WEEK, mirror.last_known(environment.name)
    query = select(Change).filter_by(server=environment.server, state=ChangeState.APPLIED)
    query = query.where(Change.updated_at.between(since, until), Change.executor != ledger.RELEASE)
    with transaction() as session:
        changes = list(session.scalars(query.order_by(Change.updated_at)))
    edits = history.newest(view, history.Wanted(since=since, direct_only=True)) if view else []
    troubles = [
        Trouble.model_validate(each.trouble).cause
        for each in incidents.of(environment, [IncidentState.OPEN, IncidentState.RESOLVED])
        if each.since < until and (each.resolved_at or until) > since
    ]
    titles = [change_log.title_of(each, STRANGER) for each in changes if each.executor]
    gainers = list(dict.fromkeys(name for each in changes for name in _gainers(each)))
    return [
        Text(
            "{name}, from {since:date} to {until:date}",
            name=environment.name,
            since=since,
            until=until,
        ),
        Text("Changed through Dashwarden: {list}", list=_listed(titles)),
        Text(
            "Edited in Superset: {list}",
            list=_listed([e.name for e in edits if e.at < until]) if view else UNKNOWN,
        ),
        Text("Incidents: {list}", list=_listed(troubles)),
        Text("Published, and opened by nobody: {list}", list=_unopened(environment, view)),
        Text(
            "Gained access through Dashwarden: {list}",
            list=Restricted(Topic.PEOPLE, _listed(gainers), instead=len(gainers)),
        ),
    ]


def send_if_due() -> None:
    """Store one digest for each address, about all the environments whose watch notifies it."""
    today = now().replace(hour=0, minute=0, second=0, microsecond=0)
    monday = today - timedelta(days=today.weekday()) + MONDAY_MORNING
    about, wanted = f"digest {monday:%Y-%m-%d}", defaultdict(list)
    for environment in environments.everything() if monday <= now() else []:
        if (watch := settings.of(environment.name)) and watch.since < monday:
            for address in watch.notify:
                wanted[addresses.unsealed(address)].append((address, environment, watch))
    for own in wanted.values():
        address, _, first = own[0]
        with transaction() as session:
            if session.get(Notice, notices.id_of(about, address)):
                continue
        news = [Text("Dashwarden's weekly digest")]
        for _, environment, its in own:
            with identity.acting_for(its.owner):
                news += of(environment, monday)
        with transaction() as session:
            exclusive(session.connection(), "digest")
            notices.add(
                session, about, [address], notices.Message(news=news, language=first.language)
            )


def _gainers(change: Change) -> Iterator[Text | str]:
    for row in change_log.people_of(change):
        yield from (Text.load(n) if isinstance(n, dict) else n for n in row["who"] if row["gain"])


def _unopened(environment: Environment, view: mirror.View | None) -> object:
    tally = counting.stored(environment)
    if view is None or not (tally.since and tally.until) or tally.until < now() - timedelta(days=1):
        return UNKNOWN
    if not (period := figures.Period.last(WEEK.days, tally)).is_whole:
        return UNKNOWN
    seen = figures.views(period)
    rows = view.rows("dashboard").values()
    return _listed(
        sorted(row["name"] for row in rows if row["published"] and row["uuid"] not in seen)
    )


def _listed(items: Sequence[Text | str]) -> object:
    return some(items, MOST_NAMED) or Text("none")
