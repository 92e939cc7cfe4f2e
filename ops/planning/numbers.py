"""What a change does to the headline numbers: foreseen for its plan, and measured around it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from core import parallel
from core.errors import DashwardenError
from core.names import some
from core.text import Text
from db.columns import Json
from ops.live import Instance
from ops.numbers.running import QueryFailed, TooSlow
from ops.numbers.totals import Measure, Reading, Total, are_same, in_short
from ops.objects import Asset, State
from ops.planning import usage
from ops.planning.findings import Findings

BUDGET_SECONDS = 10.0
MOST_SUBJECTS = 40

NOT_KNOWN, FAILS = Text("not known"), Text("fails")


@dataclass(frozen=True)
class Forecast:
    subjects: list[Measure] = field(default_factory=list)
    rows: list[Json] = field(default_factory=list)
    findings: Findings = field(default_factory=Findings)
    keeps_totals: bool = False


def forecast(write: State, present: State, target: Instance, *, may_run_sql: bool) -> Forecast:
    """For what exists and is redefined. It saves nothing in Superset."""
    if not (redefined := usage.redefined(write, present)):
        return Forecast()
    charts = [row["uuid"] for row in usage.charts_of(target, redefined)]
    before = target.skim(redefined | dict.fromkeys(charts, "chart"))
    after = before.updated(write.all())
    after = target.skim({k: v for a in after.all() for k, v in a.dependencies.items()}).updated(
        after.all()
    )
    subjects = _subjects(before, after, target)
    if not subjects:
        return Forecast(keeps_totals=True)
    shown, budget = subjects[:MOST_SUBJECTS], _Budget()
    if not may_run_sql:
        reason = Text("A model wrote this, so it is not tried and no numbers are computed for it.")
        return Forecast(shown, [], Findings(warnings=[reason]))
    planned = _Planned(target, after, budget)

    def read(subject: Measure) -> tuple[Reading, Reading]:
        return _read(subject, before, target, budget), planned.read(subject, before)

    readings = dict(zip(shown, parallel.each(read, shown), strict=True))
    more = Text(
        "{count:# more number is|# more numbers are} not computed.",
        count=len(subjects) - len(shown),
    )
    findings = Findings(notes=[more] if shown != subjects else [])
    failing = [_name(s, after) for s, (old, new) in readings.items() if new.fails and not old.fails]
    if failing:
        findings.warnings.append(
            Text("{names:This works|These work} now, and would fail: {names}.", names=some(failing))
        )
    return Forecast(shown, [_row(s, after, *pair) for s, pair in readings.items()], findings)


def measure(subjects: Sequence[Measure], target: Instance) -> list[Reading]:
    """As Superset has them now."""
    state, budget = _state_of(subjects, target), _Budget()
    return parallel.each(lambda subject: _read(subject, state, target, budget), subjects)


def measured(subjects: Sequence[Measure], before: list[Reading], target: Instance) -> list[Json]:
    state = _state_of(subjects, target)
    return [
        _row(subject, state, old, new)
        for subject, old, new in zip(subjects, before, measure(subjects, target), strict=True)
    ]


class _Budget:
    def __init__(self) -> None:
        self._deadline = time.monotonic() + BUDGET_SECONDS

    def left(self) -> float:
        if (seconds := self._deadline - time.monotonic()) <= 0:
            raise TooSlow(
                Text(
                    "The {seconds:# second|# seconds} for numbers ran out.",
                    seconds=int(BUDGET_SECONDS),
                )
            )
        return seconds


class _Planned:
    """Totals under the definitions that the plan would write."""

    def __init__(self, target: Instance, state: State, budget: _Budget) -> None:
        self._target, self._state, self._budget = target, state, budget
        self._as_query = cache(self._query_of)

    def read(self, subject: Measure, before: State) -> Reading:
        from ops.numbers import unsaved

        total = Total.of(subject, self._state, self._target)
        if total is None:
            return _absent()
        saved = self._target.skim({total.dataset.uuid: "dataset"}).assets.get(total.dataset.uuid)
        saved = saved and self._target.superset.as_written(saved)
        if saved and unsaved.reads(saved) != unsaved.reads(total.dataset):
            saved = None
        backend = _backend(total.dataset, self._target)

        spelt = unsaved.spelt_out(total, saved, backend)

        def run() -> list[Any]:
            if lacking := unsaved.lacking(total):
                raise QueryFailed(Text("Its dataset would have no {names}.", names=lacking))
            unsaved.check_new_sql(spelt, Total.of(subject, before, self._target), backend)
            source = None if saved else self._as_query(total.dataset.uuid)
            return spelt.run(self._target, self._budget.left(), source)

        reading = _attempt(total, run)
        # Where a stand-in for a table or a filter fails, the real thing may still work.
        is_like_it = saved is not None and not unsaved.has_stand_in(spelt)
        reading.fails &= is_like_it or bool(unsaved.lacking(total))
        return reading

    def _query_of(self, uuid: str) -> Json:
        from ops.numbers import unsaved

        dataset = self._target.superset.as_written(self._state.assets[uuid])
        return unsaved.as_query(dataset, self._target, self._budget.left())


def _subjects(before: State, after: State, target: Instance) -> list[Measure]:
    """Those whose total is computed otherwise afterwards. Big numbers come first."""
    charts = sorted(before.all("chart"), key=lambda a: a.content["viz_type"] != "big_number_total")
    subjects = [Measure(chart.uuid) for chart in charts]
    for dataset in before.all("dataset"):
        staying = dataset.content["metrics"].keys() & after.assets[dataset.uuid].content["metrics"]
        subjects += [Measure(dataset.uuid), *(Measure(dataset.uuid, m) for m in sorted(staying))]
    return [s for s in subjects if _recipe(s, before, target) != _recipe(s, after, target)]


def _recipe(subject: Measure, state: State, target: Instance) -> object:
    """All that its total depends on."""
    from ops.numbers import unsaved  # It loads sqlglot, which a plan that only adds never needs.

    if (total := Total.of(subject, state, target)) is None:
        return None
    query = unsaved.spelt_out(total, None, _backend(total.dataset, target)).query
    formulas = [m if isinstance(m, str) else m.get("sqlExpression") or m for m in query["metrics"]]
    return query | {"metrics": formulas}, unsaved.reads(total.dataset), unsaved.lacking(total)


def _backend(dataset: Asset, target: Instance) -> str:
    return str(
        target.inventory.by_key("database").get(dataset.content["database"], {}).get("backend", "")
    )


def _state_of(subjects: Sequence[Measure], target: Instance) -> State:
    uuids = [subject.uuid for subject in subjects]
    return target.skim({k: "dataset" if target.has("dataset", k) else "chart" for k in uuids})


def _read(subject: Measure, state: State, target: Instance, budget: _Budget) -> Reading:
    total = Total.of(subject, state, target)
    return _attempt(total, lambda: total.run(target, budget.left())) if total else _absent()


def _attempt(total: Total, run: Callable[[], list[Any]]) -> Reading:
    try:
        return Reading(labels=total.labels, values=run())
    except DashwardenError as error:
        fails = isinstance(error, QueryFailed)
        return Reading(labels=total.labels, problem=error.text, fails=fails)


def _absent() -> Reading:
    return Reading(problem=Text("It has no dataset. Choose one in Superset."), fails=True)


def _row(subject: Measure, state: State, old: Reading, new: Reading) -> Json:
    """Of a chart's metrics, the first that moves."""
    pairs = enumerate(zip(old.values or [], new.values or [], strict=False))
    at = next((index for index, pair in pairs if not are_same(*pair)), 0)
    values = [reading.values[at] if reading.values else None for reading in (old, new)]
    shown = in_short(
        *(
            value if reading.values else FAILS if reading.fails else NOT_KNOWN
            for value, reading in zip(values, (old, new), strict=True)
        )
    )
    return {
        "name": _name(subject, state),
        "total_of": next(iter(new.labels[at:] or old.labels[at:]), None),
        "change": Text("{old} → {new}", old=shown[0], new=shown[1]),
        "message": new.problem or (None if old.fails else old.problem),
        "old": values[0],
        "new": values[1],
    }


def _name(subject: Measure, state: State) -> str:
    return ".".join(filter(None, [state.names.get(subject.uuid, subject.uuid), subject.metric]))
