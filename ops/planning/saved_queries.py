"""Keeping charts' saved queries in step with the settings that a change gives them."""

from core.text import Text
from db.columns import Json
from ops.live import Instance
from ops.numbers import saved_query
from ops.numbers.saved_query import KEY
from ops.objects import Asset, State
from ops.planning.findings import Findings

FORMATS_OF_DATA = ("CSV", "TEXT")


def followed(
    wanted: State, present: State, target: Instance, findings: Findings, *, is_undo: bool
) -> State:
    """Return the assets with a saved query that is true of each chart that has to be written."""
    charts = []
    for chart in wanted.all("chart"):
        old = present.assets.get(chart.uuid)
        if (old and old.satisfies(chart)) or (is_undo and KEY in chart.content):
            continue
        had = old.content if old else {}
        new = chart.holding(_followed(had, chart.content))
        is_dropped = KEY not in new.content and (KEY in chart.content or KEY in had)
        if is_dropped and not (old and old.satisfies(new)):
            findings.warnings += _of_dropped(chart, target)
        charts.append(new)
    return wanted.updated(charts)


def _followed(old: Json, new: Json) -> Json:
    if KEY in old and new.get(KEY, old[KEY]) == old[KEY]:
        return saved_query.following(old, new)
    return saved_query.up_to_date(new)


def _of_dropped(chart: Asset, target: Instance) -> list[Text]:
    warnings = [
        Text(
            "The saved query of “{name}” would give old numbers and cannot be rebuilt, so it is "
            "removed. API clients get no data from the chart until it is saved in Superset.",
            name=chart.name,
        )
    ]
    number = target.inventory.id_of("chart", chart.uuid)
    rows = target.inventory.by_id("report").values() if number else []
    if names := [
        row["name"]
        for row in rows
        if row["chart_id"] == number
        and (target.record("report", row) or {}).get("report_format") in FORMATS_OF_DATA
    ]:
        warnings.append(
            Text(
                "These send the data of “{name}” from its saved query, and may fail until then: "
                "{names}.",
                name=chart.name,
                names=names,
            )
        )
    return warnings
