"""Headline numbers: a chart's metrics over all its rows, a saved metric, or a dataset's rows."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from core.text import Text, speaking
from db.columns import Json
from ops.kinds import chart_queries
from ops.live import Instance
from ops.numbers import chart_data, running
from ops.numbers.query import COUNT, basic, labels
from ops.objects import Asset, State

COMPACT_FROM = 10_000


class Measure(NamedTuple):
    """What a total is taken of."""

    uuid: str
    """Of a chart or a dataset."""
    metric: str | None = None


@dataclass(frozen=True)
class Total:
    """A query whose answer is one row."""

    dataset: Asset
    query: Json

    @classmethod
    def of(cls, subject: Measure, state: State, instance: Instance) -> "Total | None":
        """None if the state has no such thing."""
        if (asset := state.assets.get(subject.uuid)) is None:
            return None
        if asset.kind == "dataset":
            is_there = subject.metric in (None, *asset.content["metrics"])
            query = basic({}) | {"metrics": [subject.metric or COUNT]}
            return cls(instance.superset.as_written(asset), query) if is_there else None
        if (dataset := state.assets.get(asset.content.get("dataset", ""))) is None:
            return None
        params = chart_data.params_of(instance, asset)
        query = basic(params) | {
            "columns": [],
            "metrics": chart_queries.query_of(params).metrics or [COUNT],
            "series_limit": None,
            "series_limit_metric": None,
            "row_limit": 1,
        }
        extras = {"where": basic(params)["extras"]["where"]}
        return cls(instance.superset.as_written(dataset), query | {"extras": extras})

    def run(self, instance: Instance, timeout: float, source: Json | None = None) -> list[Any]:
        source = source or chart_data.datasource(instance, self.dataset)
        [answer] = running.run(instance.superset, source, [self.query], {}, timeout)
        return answer.rows[0] if answer.rows else [None] * len(self.query["metrics"])

    @property
    def labels(self) -> list[str]:
        return labels(self.query["metrics"])


class Reading(BaseModel):
    labels: list[str] = []
    values: list[Any] | None = None
    """None if there is a `problem`."""
    problem: Text | None = None
    fails: bool = False
    """The problem is the query's own, so viewers meet it too."""


def are_same(one: Any, other: Any) -> bool:
    """A database may add floats up in another order each time."""
    if isinstance(one, int | float) and isinstance(other, int | float):
        return math.isclose(one, other, rel_tol=1e-9)
    return bool(one == other)


def in_short(*values: Any) -> list[Text | str]:
    """Such as 10.03M, or in full where that would hide a difference."""
    short = list(map(_short, values))
    with speaking("en"):  # Its reader may not be its writer, and no language rounds more.
        look_alike = len(set(map(str, short))) == 1
    is_hidden = look_alike and not all(are_same(values[0], v) for v in values)
    return [Text("{number:#}", number=value) for value in values] if is_hidden else short


def _short(value: Any) -> Text | str:
    if isinstance(value, Text):
        return value
    if isinstance(value, bool) or not isinstance(value, int | float):
        return Text("no data") if value is None else repr(value)
    if abs(value) >= COMPACT_FROM:
        return Text("{number:compact}", number=value)
    return Text("{number:#}", number=float(f"{value:.4g}"))
