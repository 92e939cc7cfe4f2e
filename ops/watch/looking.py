"""One look at the watched dashboards of an environment."""

from collections.abc import Collection
from contextlib import suppress
from datetime import timedelta

from core.errors import DashwardenError, Refused
from core.steps import Progress
from core.text import Text
from ops import mirror
from ops.kinds import reports
from ops.kinds.resolver import ALL
from ops.live import Instance, entries
from ops.live.warehouse import Warehouse
from ops.mirror import View
from ops.objects import State
from ops.reports import checking
from ops.superset import Closed, SupersetError
from ops.superset.activity import WORKING
from ops.usage import counting, figures, recent_viewers
from ops.watch import freshness, precursors, probes
from ops.watch.queries import Budget, Judge, Memory
from ops.watch.settings import MOST_VIEWED, USUAL, Watch
from ops.watch.sources import Sources
from ops.watch.trouble import Look, Trouble

UNREACHABLE = "unreachable"


def look_at(
    environment: str, watch: Watch, memory: Memory, urgent: Collection[str], progress: Progress
) -> Look:
    """Take a look. `urgent` has the subjects and the dashboards of present incidents."""
    try:
        with mirror.looking(environment, progress) as view:
            return _look(view, watch, memory, urgent, progress)
    except (SupersetError, Refused) as error:  # The owner's own sign-in may be gone.
        cause = Text(
            "Superset on {name} does not answer, or does not let Dashwarden in.", name=environment
        )
        return Look({UNREACHABLE: Trouble(key=UNREACHABLE, cause=cause, detail=error.text)})


def _look(
    view: View, watch: Watch, memory: Memory, urgent: Collection[str], progress: Progress
) -> Look:
    # A broken dashboard loses its viewers, and must not drop out of the watch for that.
    kept = memory.usual.intersection(urgent)
    memory.usual = _usual(view) | kept if USUAL in watch.dashboards else set()
    ages = _watched(view, watch, memory.usual)
    state = view.read(dict.fromkeys(ages, "dashboard"))
    look, budget = Look(watched={*ages}, notes=view.notes_on_unread(ages)), Budget()
    look.unwatched = view.inventory.by_key("dashboard").keys() - ages.keys()
    look.unjudged |= {k for k, its in view.held().items() if its.is_unread} if urgent else set()
    sources = Sources(state.all("dataset"), Warehouse(view))
    limits = {uuid: age for uuid, age in ages.items() if age}
    freshness.Ages(view, sources, look, memory, budget).judge(state, limits, urgent)
    judge = Judge(view, sources, look, memory, budget)
    if waiting := judge.judge(probes.of(state, view), urgent, progress):
        look.notes.append(
            Text("{count:# chart is|# charts are} left for a later check.", count=waiting)
        )
    _join_empty_with_stale(look)
    needs = {uuid: state.closure([uuid]).assets.keys() for uuid in ages} if look.found else {}
    for trouble in look.found.values():
        _place(trouble, [k for k in ages if not needs[k].isdisjoint(trouble.subjects)], view)
        precursors.add_to(trouble, state, view, memory)
    with suppress(Closed):
        _add_reports(
            look, state, view, memory, of_all=not {ALL, USUAL}.isdisjoint(watch.dashboards)
        )
    if not ages:
        look.notes.append(Text("No dashboard on {name} is watched at present.", name=view.name))
    return look


def _watched(view: View, watch: Watch, usual: set[str]) -> dict[str, timedelta | None]:
    """Return how old the data of each may be. What was said of it by name holds."""
    rows = view.inventory.by_key("dashboard")
    found: dict[str, timedelta | None] = {}
    if ALL in watch.dashboards:
        found = dict.fromkeys(rows, watch.dashboards[ALL])
    for uuid in usual & rows.keys():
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


def _add_reports(look: Look, state: State, view: View, memory: Memory, *, of_all: bool) -> None:
    """One that sends something broken fails for that cause, and is no incident of its own."""
    live = Instance.of(view.name)
    explained, memory.failed_runs = memory.failed_runs, {}
    if all(row["last_state"] not in ("Error", WORKING) for row in live.rows("report").values()):
        return
    breaking = [each for each in look.found.values() if each.depth]
    broken = {board["uuid"] for each in breaking for board in each.dashboards}
    broken |= {uuid for each in breaking for uuid in each.subjects}
    for found in checking.check(live, runs_charts=False).data["reports"]:
        row = live.rows("report")[found["id"]]
        sent = {*filter(None, reports.subject_of(row, live.inventory.key_of).values())}
        subject = f"report {found['id']}"
        if found["status"] != checking.Status.FAILING or not (of_all or sent & state.assets.keys()):
            continue
        if sent & broken or explained.get(subject) == str(found["last_run"]):
            memory.failed_runs[subject] = str(found["last_run"])
            look.unjudged.add(subject)
            continue
        cause = Text("The alert or report “{name}” is failing.", name=found["name"])
        trouble = Trouble(key=subject, cause=cause, detail=found["message"], owners=found["owners"])
        look.add(trouble, [subject])
        _place(trouble, [*sent & (look.watched or set())], view)
