"""Charts whose results differ between two environments."""

import json
from typing import Any

from core import steps
from core.errors import InvalidInput
from core.steps import Progress
from core.text import Text
from db.columns import Json
from ops.numbers import chart_data
from ops.numbers.chart_data import ChartData
from ops.numbers.running import TooSlow
from ops.numbers.totals import are_same, in_short
from ops.objects import State
from ops.promotion.comparison import Comparison
from ops.promotion.sides import Side
from ops.superset import Rejected


def compared(comparison: Comparison, progress: Progress) -> list[Json]:
    """A row for each chart that both have. `same` is None where that is not known."""
    source, target = comparison.sides
    common = comparison.scope & source.held.keys() & target.held.keys() - comparison.unread
    charts = [uuid for uuid in sorted(common) if comparison.held[uuid].kind == "chart"]
    states = [_with_datasets(side, charts) for side in comparison.sides]

    def data(side: Side, state: State, uuid: str) -> ChartData | Text:
        try:
            return chart_data.of(side.view, state.assets[uuid], state)
        except (InvalidInput, Rejected, TooSlow) as error:
            return Text("On {name}: {cause}", name=side.name, cause=error.text)

    def row(uuid: str) -> Json:
        ours, theirs = data(source, states[0], uuid), data(target, states[1], uuid)
        about = {"name": comparison.held[uuid].name, "url": target.link(uuid)}
        return about | _verdict(ours, theirs, source.name, target.name)

    rows = steps.take(row, charts, progress)
    return sorted(rows, key=lambda row: ([False, None, True].index(row["same"]), row["name"]))


def _with_datasets(side: Side, charts: list[str]) -> State:
    needed = {uuid for needs in side.view.needs(charts).values() for uuid in needs}
    return State(assets=side.view.assets({*charts, *needed}))


def _verdict(ours: ChartData | Text, theirs: ChartData | Text, source: str, target: str) -> Json:
    if isinstance(ours, Text) or isinstance(theirs, Text):
        causes = [each for each in (ours, theirs) if isinstance(each, Text)]
        return {"same": False if len(causes) == 1 else None, "difference": causes[0]}
    places = {"source": source, "target": target}
    one, other = _sorted(ours), _sorted(theirs)
    if ours.columns == theirs.columns and _are_same(one, other):
        return {"same": True, "difference": None}
    for name in (name for name in ours.columns if name in theirs.columns):
        sums = [_sum(each, name) for each in (ours, theirs)]
        if not are_same(*sums):
            here, there = in_short(*sums)
            difference = Text(
                "{column}: {here} on {source}, {there} on {target}",
                column=name if len(one) == len(other) == 1 else Text("sum of {name}", name=name),
                here=here,
                there=there,
                **places,
            )
            return {"same": False, "difference": difference, "source": sums[0], "target": sums[1]}
    if len(one) != len(other):
        difference = Text(
            "{here:# row|# rows} on {source}, {there:#} on {target}",
            here=len(one),
            there=len(other),
            **places,
        )
    elif apart := sorted(set(ours.columns) ^ set(theirs.columns)):
        difference = Text("Only one has these columns: {names}", names=apart)
    else:
        count = sum(not _are_same([a], [b]) for a, b in zip(one, other, strict=True))
        difference = Text("{count:# row differs|# rows differ}", count=count)
    return {"same": False, "difference": difference}


def _sorted(data: ChartData) -> list[list[Any]]:
    """Rows that a query does not order may come in any order."""

    def key(row: list[Any]) -> str:
        return json.dumps([f"{v:.6e}" if _is_number(v) else v for v in row])

    return sorted(data.rows, key=key)


def _are_same(one: list[list[Any]], other: list[list[Any]]) -> bool:
    pairs = zip(one, other, strict=False)
    return len(one) == len(other) and all(all(map(are_same, a, b)) for a, b in pairs)


def _sum(data: ChartData, column: str) -> float | None:
    values = [row[data.columns.index(column)] for row in data.rows]
    numbers = [value for value in values if _is_number(value)]
    return sum(numbers) if numbers else None


def _is_number(value: Any) -> bool:
    return type(value) in (int, float)
