"""Judging the watched charts, with as few queries as will do.

The warehouse is first asked about each table's columns. Of the charts that need something that is
gone, one is run to be sure. The others take turns within the budget: first those in trouble, then
those that changed, and then those that have waited longest.
"""

import re
import time
from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from statistics import median
from typing import Literal

from pydantic import BaseModel

from core import parallel
from core.clock import now
from core.steps import Progress
from core.text import Text, speaking, verbatim
from ops.checks import ChartCheck, ChartStatus
from ops.checks.charts import TIMEOUT_SECONDS, check_settings
from ops.live import Instance
from ops.live.warehouse import Warehouse
from ops.objects.assets import digest
from ops.repair import causes
from ops.superset import SupersetError, Unreachable
from ops.watch.probes import Probe
from ops.watch.settings import MOST_QUERIES, MOST_SECONDS
from ops.watch.trouble import Look, Trouble

AT_ONCE = 2
SLOWER_BY = 3
SLOWER_BY_SECONDS = 2.0
TIMES_KEPT = 5


class Past(BaseModel):
    """How a chart has fared."""

    asked: str
    """A digest of its query and its dataset, at its last run."""

    ran_at: datetime
    had_rows: bool = False
    seconds: list[float] = []


class Memory(BaseModel):
    version: Literal[1] = 1
    charts: dict[str, Past] = {}


class Budget:
    def __init__(self) -> None:
        self._queries = iter(range(MOST_QUERIES))
        self._deadline = time.monotonic() + MOST_SECONDS

    def allows_another(self) -> bool:
        return time.monotonic() < self._deadline and next(self._queries, None) is not None


class Judge:
    """It adds what it finds to the `look`, and what it learns to the `memory`."""

    def __init__(self, target: Instance, look: Look, memory: Memory, budget: Budget) -> None:
        self._target, self._look, self._memory, self._budget = target, look, memory, budget
        self._warehouse = Warehouse(target)

    def judge(self, probes: dict[str, Probe], urgent: Collection[str], progress: Progress) -> int:
        """Return how many charts have to wait for a later look. `urgent` ones are in trouble."""
        unrun = {key: _as_unrun(probe) for key, probe in probes.items()}
        self._finder = causes.Finder(self._target, [*unrun.values()], self._warehouse)
        rest = dict(probes)
        for trouble, keys in self._foreseen(probes, unrun):
            self._budget.allows_another()  # It is spent even when none is left.
            if (tried := self._run(probes[keys[0]])).status is ChartStatus.BROKEN:
                subjects = [uuid for key in keys for uuid in rest.pop(key).subjects]
                self._look.add(trouble.model_copy(update={"detail": tried.message}), subjects)
                if trouble.key.startswith("database"):  # It hides whatever else ails them.
                    self._look.unjudged.update(subjects)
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
        return len(waiting)

    def _foreseen(
        self, probes: dict[str, Probe], unrun: dict[str, ChartCheck]
    ) -> list[tuple[Trouble, list[str]]]:
        """Return what the tables alone tell, with the keys of the probes that it should break."""
        away = self._databases_away(probes.values())
        troubles, keys = dict[str, Trouble](), defaultdict(list)
        for key, probe in probes.items():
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
        return Trouble(
            key=f"{gone.kind} {database} {gone.table} {gone.name}", cause=gone.text, fix=fix
        )

    def _turn(self, key: str, probe: Probe, urgent: Collection[str]) -> tuple[bool, bool, float]:
        past = self._memory.charts.get(probe.subjects[0])
        is_unchanged = past is not None and past.asked == _asked(key, probe)
        waited = past.ran_at.timestamp() if past else 0
        return {*probe.subjects}.isdisjoint(urgent), is_unchanged, waited

    def _run(self, probe: Probe) -> ChartCheck:
        return check_settings(self._target.superset, probe.name, probe.params)

    def _weigh(self, key: str, probe: Probe, check: ChartCheck) -> None:
        look, dataset = self._look, probe.dataset
        if check.status is ChartStatus.BROKEN:
            database = dataset.content["database"] if dataset else ""
            look.add(self._of_gone(check, database) or _of_failure(probe, check), probe.subjects)
        for uuid in probe.subjects:
            past = self._memory.charts.get(uuid) or Past(asked="", ran_at=now())
            past.asked, past.ran_at = _asked(key, probe), now()
            self._memory.charts[uuid] = past
            is_chart = "viz_type" in probe.params
            if check.status is ChartStatus.BROKEN or dataset is None or not is_chart:
                continue
            if check.seconds is None and not past.seconds:
                look.unjudged.add(uuid)
                continue
            if _is_much_slower(check.seconds or TIMEOUT_SECONDS, past.seconds):
                cause = Text("Charts on {name} have become much slower.", name=dataset.name)
                look.add(
                    Trouble(key=f"slow {dataset.uuid}", cause=cause, detail=check.message), [uuid]
                )
            elif check.seconds is not None:
                past.seconds = [*past.seconds, check.seconds][-TIMES_KEPT:]
            if check.status is ChartStatus.EMPTY and past.had_rows:
                cause = Text("Charts on {name} have become empty.", name=dataset.name)
                look.add(Trouble(key=f"empty {dataset.uuid}", cause=cause), [uuid])
            past.had_rows |= check.status is ChartStatus.OK


def _as_unrun(probe: Probe) -> ChartCheck:
    return ChartCheck(
        0, probe.name, 0, "", ChartStatus.UNCHECKED, verbatim(""), [], params=probe.params
    )


def _asked(key: str, probe: Probe) -> str:
    return digest([key, probe.dataset and probe.dataset.fingerprint()])


def _is_much_slower(seconds: float, earlier: list[float]) -> bool:
    usual = median(earlier) if earlier else seconds
    return seconds > max(usual * SLOWER_BY, usual + SLOWER_BY_SECONDS)


def _of_failure(probe: Probe, check: ChartCheck) -> Trouble:
    """Failures are one if their messages begin alike. Numbers in those can be times or ids."""
    with speaking("en"):
        gist = re.sub(r"\d+", "", str(check.message).strip().partition("\n")[0])
    if probe.dataset is None:
        return Trouble(key="no dataset", cause=Text("Charts have lost their dataset."))
    cause = Text("Queries on {name} fail.", name=probe.dataset.name)
    key = f"failure {probe.dataset.content['database']} {digest(gist)}"
    return Trouble(key=key, cause=cause, detail=check.message)
