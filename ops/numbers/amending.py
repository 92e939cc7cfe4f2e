"""Putting a new row limit, filters or time range into a saved query that cannot be built anew.

The browser hands these to the query of every type of chart in the same way.
"""

from db.columns import Json
from ops.kinds import chart_queries
from ops.kinds.fields import objects, parsed, without
from ops.numbers.query import basic

SETTINGS = ("row_limit", "adhoc_filters", "time_range", "row_limit_b", "adhoc_filters_b")

SHIFTS_BY_RANGE = ("inherit", "custom")
"""The browser may work these time comparisons out from the range."""


def amended(queries: list[Json], was: Json, now: Json) -> list[Json] | None:
    """Return the queries under the settings of `now`, or None if they do not fit those of `was`."""
    forms = list(zip(chart_queries.forms(was), chart_queries.forms(now), strict=True))
    if not queries or 1 < len(forms) != len(queries):
        return None
    result = []
    for at, query in enumerate(queries):
        old, new = forms[at] if at < len(forms) else forms[0]
        limited = _limited(query, old, new, is_main=at < len(forms))
        if limited is None or (filtered := _filtered(limited, old, new)) is None:
            return None
        result.append(filtered)
    return result


def _limited(query: Json, was: Json, now: Json, *, is_main: bool) -> Json | None:
    """A further query, such as that of a table's totals, may have a limit of its own."""
    if was.get("row_limit") == now.get("row_limit"):
        return query
    if now.get("server_pagination") or "row_limit" not in now:
        return None  # The limit is then a page's length, or the default of the type.
    if not is_main and query.get("row_limit") != basic(was)["row_limit"]:
        return query
    limit = basic(now)["row_limit"]
    return without(query, "row_limit") | ({} if limit is None else {"row_limit": limit})


def _filtered(query: Json, was: Json, now: Json) -> Json | None:
    old, new = basic(was), basic(now)
    if all(old[key] == new[key] for key in ("filters", "extras", "time_range")):
        return query
    saved, extras = objects(query.get("filters")), dict(parsed(query.get("extras")))
    gone = [each for each in old["filters"] if each not in new["filters"]]
    added = [each for each in new["filters"] if each not in old["filters"]]
    if any(each not in map(_condition, saved) for each in gone) or any(
        shift in SHIFTS_BY_RANGE for shift in chart_queries.values(now, ["time_compare"])
    ):
        return None
    for clause in ("where", "having"):
        if old["extras"][clause] != new["extras"][clause]:
            if bool(extras.get(clause)) != bool(old["extras"][clause]):
                return None
            extras[clause] = new["extras"][clause]
    if old["time_range"] != new["time_range"]:
        query = query | {"time_range": new["time_range"] or "No filter"}
    kept = [each for each in saved if _condition(each) not in gone]
    return query | {"filters": kept + added, "extras": extras}


def _condition(entry: Json) -> Json:
    return {key: entry.get(key) for key in ("col", "op", "val")}
