"""Finding the dashboards that a person means."""

import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from core.errors import Ambiguous, NotFound
from core.names import fold, near, quoted
from core.text import Text
from ops.live import estate
from ops.superset import Rejected, Superset

Row = dict[str, Any]

MOST_NAMED = 8
ALL = "*"
COLUMNS = ["id", "uuid", "dashboard_title", "slug", "published", "changed_on_utc"]
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
SEPARATOR = re.compile(r"(\s*,\s*(?:and\s+)?|\s+and\s+)", re.IGNORECASE)
FILLER = re.compile(r"^(the )?(dashboards? )?| dashboards?$")

R = TypeVar("R", bound=Row)


def resolve(superset: Superset, references: Sequence[str]) -> list[Row]:
    """List rows with `COLUMNS`, for titles, slugs, ids, UUIDs or `*`. 4.1 lists no `uuid`."""
    return select(_listing(superset, references), references, place=superset.name)


def unmatched(superset: Superset, names: Sequence[str]) -> dict[str, Text]:
    """Those of a list's names that are not exactly one dashboard, each with the reason."""
    rows, reasons = _listing(superset, names), {}
    titles = [_title(row) for row in rows]
    for name in names:
        try:
            if name.strip() == ALL or _one(rows, name, superset.name) is None:
                similar = near(name, titles)
                advice = Text("Did you mean: {similar}?", similar=similar)
                reasons[name] = advice if similar else Text("No dashboard has this name.")
        except Ambiguous as error:
            reasons[name] = error.text
    return reasons


def select(rows: Sequence[R], references: Sequence[str], *, place: Text | str) -> list[R]:
    """The rows that the references name, each once. All unknown names are reported together."""
    found = {reference: _phrase(rows, reference, place) for reference in references}
    if unknown := [reference for reference, matches in found.items() if matches is None]:
        raise _unknown(rows, unknown, place)
    return list({id(row): row for matches in found.values() for row in matches or []}.values())


def link(superset: Superset, row: Row) -> dict[str, str]:
    return {"title": _title(row), "url": estate.link(superset, "dashboard", row["id"])}


def _listing(superset: Superset, references: Sequence[str]) -> list[Row]:
    rows = superset.list("dashboard", columns=COLUMNS)
    for reference in map(fold, references):
        if UUID.fullmatch(reference) and not all("uuid" in row for row in rows):
            _look_up_uuid(superset, reference, rows)
    return rows


def _phrase(rows: Sequence[R], phrase: str, place: Text | str) -> list[R] | None:
    """One name, or several joined by commas and "and", which titles may contain as well."""
    if phrase.strip() == ALL:
        return list(rows)
    pieces = SEPARATOR.split(phrase)
    for end in range(len(pieces), 0, -2):
        if (row := _one(rows, "".join(pieces[:end]), place)) is None:
            continue
        if end == len(pieces):
            return [row]
        if rest := _phrase(rows, "".join(pieces[end + 1 :]), place):
            return [row, *rest]
    return None


def _one(rows: Sequence[R], name: str, place: Text | str) -> R | None:
    wanted = fold(name)
    tests: list[Callable[[Row], bool]] = [
        lambda row: wanted == row.get("uuid"),
        lambda row: wanted in {fold(_title(row)), fold(row.get("slug") or ""), str(row.get("id"))},
        lambda row: FILLER.sub("", wanted) == FILLER.sub("", fold(_title(row))),
    ]
    for test in tests if wanted else []:
        matches = [row for row in rows if test(row)]
        if len(matches) > 1:
            raise Ambiguous(
                Text(
                    "“{name}” could be several dashboards in {place}: {candidates}. "
                    "Name one by what is in its brackets.",
                    name=name,
                    place=place,
                    candidates=[_candidate(row, matches) for row in matches],
                )
            )
        if matches:
            return matches[0]
    return None


def _candidate(row: Row, rivals: Sequence[Row]) -> str:
    """With an id, unless that is a rival's title or slug."""
    others = [rival for rival in rivals if rival is not row]
    names = {fold(name) for other in others for name in (_title(other), other.get("slug") or "")}
    handles = [str(row[key]) for key in ("id", "slug", "uuid") if row.get(key)]
    return f"{_title(row)} ({next((h for h in handles if fold(h) not in names), handles[0])})"


def _unknown(rows: Sequence[Row], names: list[str], place: Text | str) -> NotFound:
    titles = [_title(row) for row in rows]
    if similar := list(dict.fromkeys(match for name in names for match in near(name, titles))):
        advice = Text("Did you mean: {similar}?", similar=similar)
    else:
        some = [*sorted(titles)[:MOST_NAMED], *["…"] * (len(titles) > MOST_NAMED)]
        advice = Text("It has: {titles}.", titles=some or Text("none"))
    return NotFound(
        Text(
            "There is no such dashboard in {place}: {names}. {advice}",
            place=place,
            names=list(map(quoted, names)),
            advice=advice,
        )
    )


def _look_up_uuid(superset: Superset, uuid: str, rows: list[Row]) -> None:
    try:
        found = superset.get(f"dashboard/{uuid}")["result"]["id"]
    except Rejected as error:
        if error.status != 404:
            raise
        return
    for row in rows:
        if row["id"] == found:
            row["uuid"] = uuid


def _title(row: Row) -> str:
    return row.get("dashboard_title") or ""
