"""Judging the watched charts, with as few queries as will do.

The warehouse is first asked about each table's columns. Of the charts that need something that is
gone, one is run to be sure. The others take turns within the budget: first those in trouble, then
those that changed, and then those that have waited longest.
"""

import re
import time
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from statistics import median
from threading import Lock
from typing import Literal

from pydantic import BaseModel

from core import parallel
from core.clock import now
from core.names import some
from core.steps import Progress
from core.text import Text, speaking, verbatim
from ops.checks import ChartCheck, ChartStatus
from ops.checks.charts import check_settings
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.objects import Asset
from ops.objects.assets import digest
from ops.repair import causes
from ops.superset import Forbidden, SupersetError, Unreachable
from ops.watch.probes import Probe
from ops.watch.settings import MOST_QUERIES, MOST_SECONDS
from ops.watch.sources import Sources
from ops.watch.trouble import Look, Trouble

AT_ONCE = 2
SLOWER_BY = 3
SLOWER_BY_SECONDS = 2.0
TIMES_KEPT = 5


class Past(BaseModel):
    """How a chart has fared."""

    asked: str
    """A digest of its query and its dataset, at its last run."""

    well_as: str = ""
    """The same, at its last run without trouble."""

    ran_at: datetime
    had_rows: bool = False
    seconds: list[float] = []


class Memory(BaseModel):
    version: Literal[1] = 1
    charts: dict[str, Past] = {}
    age_asked_at: dict[str, datetime] = {}
    """For each dataset, when it was last asked for recent rows."""

    usual: set[str] = set()
    """The dashboards that were watched as the most viewed or the certified ones."""

    failed_runs: dict[str, str] = {}
    """For each report that failed while it sent something broken, the time of that run."""

    def were_well_as_they_are(self, charts: Collection[str]) -> bool:
        """Tell whether each has run well since it, or its dataset, was last edited."""
        pasts = [self.charts.get(uuid) for uuid in charts]
        return all(past and past.well_as == past.asked for past in pasts)


class Budget:
    def __init__(self) -> None:
        self._began, self._spent, self._lock = time.monotonic(), 0, Lock()

    def allows_another(self, *, share: float = 1) -> bool:
        """Spend a query, unless this share of the queries or of the time is used up."""
        with self._lock:
            is_late = time.monotonic() - self._began >= MOST_SECONDS * share
            if is_late or self._spent >= MOST_QUERIES * share:
                return False
            self._spent += 1
            return True


class Judge:
    """It adds what it finds to the `look`, and what it learns to the `memory`."""

    def __init__(
        self, target: Instance, sources: Sources, look: Look, memory: Memory, budget: Budget
    ) -> None:
        self._target, self._look, self._memory, self._budget = target, look, memory, budget
        self._warehouse, self._sources = Warehouse(target), sources
        self._datasets: dict[str, set[str]] = defaultdict(set)
        """By a trouble's key, the names of those on which it shows."""

    def judge(self, probes: dict[str, Probe], urgent: Collection[str], progress: Progress) -> int:
        """Return how many charts have to wait for a later look. `urgent` ones are in trouble."""
        unrun = {key: _as_unrun(probe) for key, probe in probes.items()}
        self._finder = causes.Finder(self._target, [*unrun.values()], self._warehouse)
        rest = dict(probes)
        for trouble, keys in self._foreseen(probes, unrun):
            self._budget.allows_another()  # It is run even when none is left.
            if (tried := self._run(probes[keys[0]])).status is ChartStatus.BROKEN:
                subjects = [uuid for key in keys for uuid in rest.pop(key).subjects]
                self._look.add(trouble.model_copy(update={"detail": tried.message}), subjects)
        in_turn = sorted(rest, key=lambda key: self._turn(key, rest[key], urgent))

        def run(key: str) -> ChartCheck | None:
            progress(in_turn.index(key), len(in_turn))
            return self._run(rest[key]) if self._budget.allows_another() else None

        waiting: set[str] = set()
        for key, check in zip(in_turn, parallel.each(run, in_turn, workers=AT_ONCE), strict=True):
            if check is None:
                waiting.update(rest[key].subjects)
            else:
                self._weigh(key, rest[key], check)
        self._look.unjudged |= waiting
        present = {name for key, probe in probes.items() for name in _remembered_as(key, probe)}
        self._memory.charts = {k: its for k, its in self._memory.charts.items() if k in present}
        return len(waiting)

    def _foreseen(
        self, probes: dict[str, Probe], unrun: dict[str, ChartCheck]
    ) -> list[tuple[Trouble, list[str]]]:
        """Return what the tables alone tell, with the keys of the probes that it should break."""
        away = self._databases_away(probes.values())
        troubles, keys = dict[str, Trouble](), defaultdict(list)
        # The first to show a trouble describes it, and one with a schema knows the most.
        for key, probe in sorted(probes.items(), key=lambda each: not each[1].has_schema):
            database = probe.dataset.content["database"] if probe.dataset else ""
            if trouble := away.get(database) or self._of_gone(unrun[key], database):
                keys[troubles.setdefault(trouble.key, trouble).key].append(key)
        return [(trouble, keys[name]) for name, trouble in troubles.items()]

    def _databases_away(self, probes: Collection[Probe]) -> dict[str, Trouble]:
        away = {}
        for name, dataset in {
            p.dataset.content["database"]: p.dataset for p in probes if p.dataset
        }.items():
            try:
                any(map(self._warehouse.has, self._warehouse.read_by(dataset)))
            except Unreachable:
                raise
            except Forbidden:  # The account may run charts and not list tables.
                continue
            except SupersetError:
                cause = Text("The database {name} does not answer.", name=name)
                away[name] = Trouble(key=f"database {name}", cause=cause)
        return away

    def _of_gone(self, check: ChartCheck, database: str) -> Trouble | None:
        if (gone := self._finder.gone(check)) is None:
            return None
        [offer, *others] = causes.offers(gone, self._target.name)
        is_plain = "new" in offer["arguments"] and not others
        fix = {"tool": offer["tool"], "args": offer["arguments"]} if is_plain else None
        table, part = (gone.name, "") if gone.kind == "table" else (gone.table or "", gone.name)
        in_full = table if gone.kind == "metric" else self._sources.in_full(database, table)
        key = f"{gone.kind} {database} {in_full} {part}"
        return Trouble(key=key, cause=gone.text, fix=fix)

    def _turn(self, key: str, probe: Probe, urgent: Collection[str]) -> tuple[bool, bool, float]:
        past = self._memory.charts.get(_remembered_as(key, probe)[0])
        is_unchanged = past is not None and past.asked == _asked(key, probe)
        waited = past.ran_at.timestamp() if past else 0
        return {*probe.subjects}.isdisjoint(urgent), is_unchanged, waited

    def _run(self, probe: Probe) -> ChartCheck:
        """Run it. One that gets no verdict has the time for which it waited."""
        began = time.monotonic()
        check = check_settings(self._target.superset, probe.name, probe.params)
        return replace(check, seconds=check.seconds or time.monotonic() - began)

    def _weigh(self, key: str, probe: Probe, check: ChartCheck) -> None:
        dataset = probe.dataset
        if check.status is ChartStatus.BROKEN:
            self._add_failure(probe, check)
        elif check.status is ChartStatus.UNCHECKED:
            self._look.unjudged.update(probe.subjects)
        for uuid in _remembered_as(key, probe):
            past = self._memory.charts.setdefault(uuid, Past(asked="", ran_at=now()))
            past.asked, past.ran_at = _asked(key, probe), now()
            if dataset and probe.is_chart and check.status is not ChartStatus.BROKEN:
                self._compare(uuid, dataset, check, past)

    def _compare(self, chart: str, dataset: Asset, check: ChartCheck, past: Past) -> None:
        """Judge a run that did not fail by the chart's earlier ones."""
        seconds, has_answer = check.seconds or 0, check.status is not ChartStatus.UNCHECKED
        tables = self._sources.key_of(dataset)
        if is_slower := _is_much_slower(seconds, past.seconds):
            names = self._named(key := f"slow {tables}", dataset)
            cause = Text("Charts on {name} have become much slower.", name=names)
            self._look.add(Trouble(key=key, cause=cause, detail=check.message), [chart])
        elif has_answer:
            past.seconds = [*past.seconds, round(seconds, 2)][-TIMES_KEPT:]
        if has_answer and past.had_rows and not check.sample:
            names = self._named(key := f"empty {tables}", dataset)
            cause = Text("Charts on {name} have become empty.", name=names)
            self._look.add(Trouble(key=key, cause=cause), [chart])
        elif has_answer and not is_slower:
            past.well_as = past.asked
        past.had_rows |= bool(check.sample)

    def _add_failure(self, probe: Probe, check: ChartCheck) -> None:
        if (dataset := probe.dataset) is None:
            trouble = Trouble(key="no dataset", cause=Text("Charts have lost their dataset."))
        elif gone := self._of_gone(check, dataset.content["database"]):
            trouble = self._look.found.get(gone.key, gone)
        else:
            key = f"failure {dataset.content['database']} {gist(check.message)}"
            cause = Text("Queries on {name} fail.", name=self._named(key, dataset))
            trouble = Trouble(key=key, cause=cause, detail=check.message)
        self._look.add(trouble, probe.subjects)

    def _named(self, key: str, dataset: Asset) -> object:
        """Return the names of this dataset and of the others that have shown the trouble."""
        self._datasets[key].add(dataset.name)
        return some(sorted(self._datasets[key]))


def _as_unrun(probe: Probe) -> ChartCheck:
    return ChartCheck(
        0, probe.name, 0, "", ChartStatus.UNCHECKED, verbatim(""), [], params=probe.params
    )


def _remembered_as(key: str, probe: Probe) -> list[str]:
    """Return its names in the memory. Filters have no UUID of their own to go by."""
    return probe.subjects if probe.is_chart else [key]


def _asked(key: str, probe: Probe) -> str:
    return digest([key, probe.dataset and probe.dataset.fingerprint()])


def _is_much_slower(seconds: float, earlier: list[float]) -> bool:
    usual = median(earlier) if earlier else seconds
    return seconds > max(usual * SLOWER_BY, usual + SLOWER_BY_SECONDS)


def gist(message: Text) -> str:
    """Return a digest of its first line. Words with digits are left out, as ids and times vary."""
    with speaking("en"):
        words = str(message).strip().partition("\n")[0].split()
    return digest([word for word in words if not re.search(r"\d", word)])
