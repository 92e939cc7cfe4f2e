"""What is watched on an environment. It is a memo, so it changes with a plan and can be undone."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic import BaseModel

from core import addresses, identity
from core.clock import now
from core.errors import InvalidInput
from core.names import some
from core.text import Text, jsonable, language
from db.columns import Json
from ops import memos, planning
from ops.kinds.resolver import ALL
from ops.live import Instance
from ops.maintenance.times import spelt_duration
from ops.memos import Memo
from ops.plan import Plan
from ops.watch import sending

KEY = "watch"
USUAL = "usual"
"""Stands for the most viewed and the certified dashboards, as they are at each look."""

EVERY = timedelta(minutes=15)
MOST_VIEWED = 20
MOST_NAMED = 50
MOST_QUERIES = 200
MOST_SECONDS = 45
"""These two are the budget of one look. Charts that it does not reach are next in turn."""


class Watch(BaseModel):
    dashboards: dict[str, timedelta | None] = {}
    """How old the data may be, by UUID, or under USUAL or `*`."""

    every: timedelta = EVERY
    notify: list[str] = []
    """Sealed addresses."""

    owner: str
    """The admin who set it last. Under "Own sign-in" it looks as them, and only they read it."""

    language: str
    since: datetime


def of(environment: str) -> Watch | None:
    stored = memos.read(environment, "watch").get(KEY)
    return Watch.model_validate(stored) if stored else None


def plan(
    target: Instance,
    dashboards: Sequence[str],
    *,
    every: timedelta | None,
    fresh_within: timedelta | None,
    notify: Sequence[str] | None,
) -> Plan:
    """Add these dashboards to the watch. What is not given stays as it is."""
    me = {"owner": identity.user.get() or "", "language": language.get()}
    old = of(target.name)
    new = (old or Watch(since=now(), **me)).model_copy(deep=True)
    for key in _keys(target, dashboards):
        new.dashboards[key] = fresh_within or new.dashboards.get(key)
    new.every = every or new.every
    if notify is not None:
        known = {addresses.unsealed(each): each for each in new.notify}
        wanted = list(dict.fromkeys(map(addresses.unsealed, notify)))
        for address in wanted:
            sending.check(address)
        new.notify = [known.get(each) or addresses.sealed(each) for each in wanted]
    notes = [
        Text(
            "Each check asks about each table's columns, and then runs at most "
            "{queries:# query|# queries} within {seconds:# second|# seconds}. It needs a running "
            "console (`dashwarden serve`).",
            queries=MOST_QUERIES,
            seconds=MOST_SECONDS,
        )
    ]
    if not new.notify:
        notes.append(Text("Nobody is notified. Incidents show on the Overview."))
    title = Text("Watch dashboards on {target}", target=target.name)
    return _plan(title, target, old if new == old else new.model_copy(update=me), notes)


def plan_to_stop(target: Instance, dashboards: Sequence[str]) -> Plan:
    title, new = Text("Stop watching dashboards on {target}", target=target.name), of(target.name)
    if new is None or not dashboards or ALL in dashboards:
        return _plan(title, target, None, [])
    keys = _keys(target, dashboards)
    if not new.dashboards.keys() >= {*keys} or ALL in new.dashboards:
        raise InvalidInput(
            Text(
                "Only dashboards that were named can be taken off a watch. Stop all of it, and "
                "name those that should stay."
            )
        )
    new.dashboards = {key: age for key, age in new.dashboards.items() if key not in keys}
    return _plan(title, target, new if new.dashboards else None, [])


def _keys(target: Instance, dashboards: Sequence[str]) -> list[str]:
    if ALL in dashboards:
        return [ALL]
    return [*target.dashboards(dashboards)] if dashboards else [USUAL]


def _plan(title: Text, target: Instance, new: Watch | None, notes: list[Text]) -> Plan:
    before = memos.read(target.name, "watch").get(KEY)
    after = new.model_dump(mode="json") | {"in_words": _in_words(new, target)} if new else None
    steps = (
        [] if new == of(target.name) else [Memo(kind="watch", key=KEY, before=before, after=after)]
    )
    return planning.plan(title, planning.Desired(steps, planning.Findings(notes)), target)


def _in_words(watch: Watch, target: Instance) -> Json:
    """Return it as a plan shows it."""
    rows = target.inventory.by_key("dashboard")
    names: dict[str, Text | str] = {uuid: row["name"] for uuid, row in rows.items()}
    names |= {ALL: Text("all of them"), USUAL: Text("the most viewed and the certified ones")}
    watched = {key: names[key] for key in watch.dashboards if key in names}
    ages = [
        Text("{name}: {cause}", name=name, cause=spelt_duration(age))
        for key, name in watched.items()
        if (age := watch.dashboards[key])
    ]
    words: Json = jsonable(
        {
            "dashboards": Text("{text}", text=some(watched.values(), MOST_NAMED)),
            "every": spelt_duration(watch.every),
            "fresh_within": Text("{text}", text=some(ages, MOST_NAMED)) if ages else None,
            "notify": ", ".join(map(addresses.masked, watch.notify)) or None,
        }
    )
    return words
