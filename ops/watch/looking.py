"""One look at the watched dashboards of an environment."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from core.errors import DashwardenError
from core.steps import Progress
from core.text import Text
from ops import mirror
from ops.kinds import reports
from ops.kinds.resolver import ALL
from ops.live import Instance, entries
from ops.mirror import View
from ops.objects import State
from ops.reports import checking
from ops.superset import Closed, SupersetError
from ops.usage import counting, figures, recent_viewers
from ops.watch import freshness, precursors, probes
from ops.watch.queries import Budget, Judge, Memory
from ops.watch.settings import MOST_VIEWED, USUAL, Watch
from ops.watch.trouble import Look, Trouble

UNREACHABLE = "unreachable"


def look_at(
    environment: str, watch: Watch, memory: Memory, urgent: Collection[str], progress: Progress
) -> Look:
    """`urgent` has the subjects of present incidents, which are judged first."""
    try:
        with mirror.looking(environment, progress) as view:
            return _look(view, watch, memory, urgent, progress)
    except SupersetError as error:
        cause = Text(
            "Superset on {name} does not answer, or does not let Dashwarden in.", name=environment
        )
        return Look({UNREACHABLE: Trouble(key=UNREACHABLE, cause=cause, detail=error.text)})


def _look(
    view: View, watch: Watch, memory: Memory, urgent: Collection[str], progress: Progress
) -> Look:
    ages = _watched(view, watch)
    state = view.read(dict.fromkeys(ages, "dashboard"))
    look, budget = Look(watched={*ages}, notes=view.notes_on_unread(ages)), Budget()
    look.unjudged |= {k for k, its in view.held().items() if its.is_unread} if urgent else set()
    freshness.judge(state, {k: age for k, age in ages.items() if age}, view, look, budget)
    if waiting := Judge(view, look, memory, budget).judge(probes.of(state, view), urgent, progress):
        look.notes.append(
            Text("Charts that wait for their turn in a later look: {count}.", count=waiting)
        )
    memory.charts = {uuid: past for uuid, past in memory.charts.items() if uuid in state.assets}
    _join_empty_with_stale(look)
    needs = {uuid: state.closure([uuid]).assets.keys() for uuid in ages} if look.found else {}
    for trouble in look.found.values():
        _place(trouble, [k for k in ages if not needs[k].isdisjoint(trouble.subjects)], view)
        precursors.add_to(trouble, state, view)
    with suppress(Closed):
        _add_reports(look, state, view, of_all=not {ALL, USUAL}.isdisjoint(watch.dashboards))
    if not ages:
        look.notes.append(Text("No dashboard on {name} is watched at present.", name=view.name))
    return look


def _watched(view: View, watch: Watch) -> dict[str, timedelta | None]:
    """Return how old the data of each may be. What was said of it by name holds."""
    rows = view.inventory.by_key("dashboard")
    found: dict[str, timedelta | None] = {}
    if ALL in watch.dashboards:
        found = dict.fromkeys(rows, watch.dashboards[ALL])
    for uuid in _usual(view) if USUAL in watch.dashboards else ():
        found[uuid] = watch.dashboards[USUAL] or found.get(uuid)
    return found | {k: age or found.get(k) for k, age in watch.dashboards.items() if k in rows}


def _usual(view: View) -> set[str]:
    """Where Superset logs no views, the published dashboards stand in for the most viewed."""
    rows, views = view.inventory.by_key("dashboard"), dict[str, figures.Views]()
    with suppress(DashwardenError):
        views = figures.views(figures.Period.last(recent_viewers.DAYS, counting.current(view.name)))
    viewed = sorted(views.keys() & rows.keys(), key=views.__getitem__, reverse=True)
    published = [uuid for uuid, row in rows.items() if row["published"]]
    view.refresh(checks_datasets=False)
    certified = [k for k, its in view.assets(rows).items() if its.content.get("certified_by")]
    return {*(viewed or published)[:MOST_VIEWED], *certified}


def _join_empty_with_stale(look: Look) -> None:
    for key in [key for key in look.found if key.startswith("empty ")]:
        if stale := look.found.get(key.replace("empty", "stale", 1)):
            subjects = look.found.pop(key).subjects
            look.add(stale, subjects)
            look.unjudged.update(subjects)  # An incident for their being empty has not ended.


def _place(trouble: Trouble, dashboards: list[str], view: View) -> None:
    rows = [view.inventory.by_key("dashboard")[uuid] for uuid in dashboards]
    rows.sort(key=lambda row: row["name"])
    trouble.dashboards = [
        entries.dashboard_link(view.superset, row) | {"uuid": row["uuid"]} for row in rows
    ]
    trouble.owners = sorted(
        {*trouble.owners, *(name for row in rows for name in entries.owners(row))}
    )


def _add_reports(look: Look, state: State, view: View, *, of_all: bool) -> None:
    """One that sends something broken fails for that cause, and is no incident of its own."""
    live = Instance.of(view.name)
    if all(row["last_state"] != "Error" for row in live.rows("report").values()):
        return
    in_trouble = {board["uuid"] for each in look.found.values() for board in each.dashboards}
    in_trouble |= {uuid for each in look.found.values() for uuid in each.subjects}
    for found in checking.check(live, runs_charts=False).data["reports"]:
        row = live.rows("report")[found["id"]]
        sent = {*filter(None, reports.subject_of(row, live.inventory.key_of).values())}
        subject = f"report {found['id']}"
        if found["status"] != checking.Status.FAILING or not (of_all or sent & state.assets.keys()):
            continue
        if sent & in_trouble:
            look.unjudged.add(subject)
            continue
        cause = Text("The alert or report “{name}” is failing.", name=found["name"])
        trouble = Trouble(key=subject, cause=cause, detail=found["message"], owners=found["owners"])
        look.add(trouble, [subject])
        _place(trouble, [*sent & (look.watched or set())], view)
