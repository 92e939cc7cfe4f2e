"""An outcome as a model reads it: JSON that is whole at any size, and says what it leaves out.

{"status":"done","summary":"…","result":"5b1e07c2",
 "data":{"charts":{"total":80,"columns":["name","status"],"rows":[["Sales","broken"]]}},
 "cut":["charts: 1 of 80 rows. For more, call read_result {…}"]}
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from core.text import speaking
from db.columns import Json
from tools.calls import Outcome
from tools.contents import Contents, Rows, as_json, size
from tools.presentation import EMPTY

READ_RESULT = "read_result"
RESULT_TOKENS = 3000
BYTES_PER_TOKEN = 3
"""On the safe side for English, Russian and Chinese alike, and needs no tokenizer's download."""

MANY_ROWS = 10
"""From here on it pays to say only once what all rows share."""
FEW_VALUES = 4
SHORTEST_CELL = 60
FRACTION = re.compile(r"(?<=^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)\.\d+")


class Compact(NamedTuple):
    text: str
    is_cut: bool


def compact(
    outcome: Outcome,
    tokens: int = RESULT_TOKENS,
    *,
    stored_as: str | None = None,
    status: str | None = None,
    is_plain: bool = False,
) -> Compact:
    """In English, without withheld rows, and within `tokens` if the tables' headings are.

    `stored_as` is the name by which read_result finds the outcome, if it can. `status` is for a
    caller that knows more exactly how the call ended. `is_plain` is for a small model.
    """
    with speaking("en"):
        shown = outcome.for_model()
        contents, summary = Contents.of(shown), str(shown.summary)
    if is_plain:
        summary = _made_plain(contents, summary)
    room = tokens * BYTES_PER_TOKEN
    summary = _shortened(summary, room // 2)
    head = {
        "status": status or shown.status.value,
        "code": shown.code,
        "summary": summary,
        "change_id": shown.change_id,
    }
    draft = _Draft(head, contents, stored_as)
    # Long values give way only as far as it takes for each table to show a row.
    longest = room
    while not draft.fill(room, longest) and longest > SHORTEST_CELL:
        longest //= 2
    written = draft.written()
    return Compact(as_json(written), "cut" in written)


def _made_plain(contents: Contents, summary: str) -> str:
    """Leave out links and offers, and give a few rows of data as objects. Returns the summary.

    Beside the one row of a count, "1 row" would be taken for the answer.
    """
    contents.tables = {name: rows.without("url") for name, rows in contents.tables.items()}
    contents.facts.pop("offers", None)  # It would tell of them as done.
    for name, table in contents.tables.items():
        if len(table.rows) >= MANY_ROWS and not contents.is_part and (counts := _counts(table)):
            contents.facts[f"counts_of_all_{name}"] = (
                counts  # It would count the rows that it sees.
            )
    data = contents.tables.get("rows")
    if not data or contents.is_part or not 0 < len(data.rows) < MANY_ROWS:
        return summary
    if len(set(data.columns)) < len(data.columns):
        return summary
    contents.facts["values"] = [dict(zip(data.columns, row, strict=True)) for row in data.rows]
    del contents.tables["rows"]
    return summary if data.rows[1:] else ""


def _counts(table: Rows) -> Json:
    """Return how often each value stands in the columns that have only a few."""
    found = {
        name: Counter(str(row[at]) for row in table.rows) for at, name in enumerate(table.columns)
    }
    return {name: dict(its) for name, its in found.items() if 1 < len(its) <= FEW_VALUES}


@dataclass
class _Table:
    head: Json
    rows: list[list[Any]]
    shown: list[list[Any]] = field(default_factory=list)


class _Draft:
    def __init__(self, head: Json, contents: Contents, stored_as: str | None) -> None:
        self._head, self._contents, self._stored_as = head, contents, stored_as
        self._tables = {name: _without_padding(rows) for name, rows in contents.tables.items()}
        self._facts = contents.facts

    def fill(self, room: int, longest: int) -> bool:
        """Deal the room out row by row, to each table in turn. False if one gets no row."""
        self._facts = self._contents.facts
        for table in self._tables.values():
            table.shown = table.rows
        if size(self.written()) <= room:
            return True
        self._facts = {name: _shortened(value, longest) for name, value in self._facts.items()}
        for table in self._tables.values():
            table.shown = []
        room -= size(self.written(shortens=True))
        growing = [table for table in self._tables.values() if table.rows]
        while growing:
            table = growing.pop(0)
            row = [_shortened(value, longest) for value in table.rows[len(table.shown)]]
            if size(row) + 2 <= room:  # With its comma, and a digit more in the note.
                room -= size(row) + 2
                table.shown.append(row)
                growing += [table] * (len(table.shown) < len(table.rows))
        return room >= 0 and all(table.shown or not table.rows for table in self._tables.values())

    def written(self, *, shortens: bool = False) -> Json:
        page, data, cut = self._contents.page or {}, dict(self._facts), []
        start, source = page.get("offset", 0), page.get("result", self._stored_as)
        count = "listed" if self._contents.is_part and not page else "total"
        shortens |= self._facts != self._contents.facts
        for name, table in self._tables.items():
            total, end = page.get("total", len(table.rows)), start + len(table.shown)
            data[name] = {count: total, **({"offset": start} if start else {}), **table.head}
            data[name]["rows"] = table.shown
            shortens |= table.shown != table.rows[: len(table.shown)]
            if end < total:
                rest = {"result": source, "table": page.get("table", name), "offset": end}
                how = f"call {READ_RESULT} {as_json(rest)}" if self._stored_as else "ask for less"
                cut.append(f"{name}: {len(table.shown)} of {total} rows. For more, {how}")
        if shortens:
            how = f" Select them with the sql of {READ_RESULT}." if self._stored_as else ""
            cut.append(f"Values that end in [+n] are shortened by n.{how}")
        whole = self._head | {"result": source if self._tables else None, "data": data, "cut": cut}
        return {key: value for key, value in whole.items() if value}


def _without_padding(table: Rows) -> _Table:
    """Data rows stay exactly as the database gave them."""
    if table.is_data or not table.rows:
        return _Table({"columns": table.columns}, table.rows)
    columns, shared, prefixes = [], {}, {}
    are_many = len(table.rows) >= MANY_ROWS
    for at, name in enumerate(table.columns):
        values = [FRACTION.sub("", v) if isinstance(v := row[at], str) else v for row in table.rows]
        if at and all(value in EMPTY for value in values):
            continue
        if (
            at
            and are_many
            and all(value == values[0] for value in values)
            and size(values[0]) < 300
        ):
            shared[name] = values[0]
            continue
        if are_many and (prefix := _shared_address(values)):
            prefixes[name], values = prefix, [value.removeprefix(prefix) for value in values]
        columns.append((name, values))
    head = {"in_every_row": shared, "prefixes": prefixes, "columns": [name for name, _ in columns]}
    rows = [list(row) for row in zip(*(values for _, values in columns), strict=True)]
    return _Table({key: value for key, value in head.items() if value}, rows)


def _shared_address(values: list[Any]) -> str:
    start = re.match(r"https?://.*[/=]", str(values[0]))
    is_shared = start and all(isinstance(v, str) and v.startswith(start[0]) for v in values)
    return start[0] if start and is_shared else ""


def _shortened(value: Any, longest: int) -> Any:
    """A list loses whole items where it can, and anything else its end."""
    if size(value) <= longest:
        return value
    if isinstance(value, list):
        kept: list[Any] = []
        for item in (_shortened(item, longest // 2) for item in value):
            if kept and size([*kept, item]) > longest:
                return [*kept, f"[+{len(value) - len(kept)}]"]
            kept.append(item)
        return kept
    text = value if isinstance(value, str) else as_json(value)
    start = text.encode(errors="replace")[:longest].decode(errors="ignore")
    return f"{start}[+{len(text) - len(start)}]" if len(start) < len(text) else text
