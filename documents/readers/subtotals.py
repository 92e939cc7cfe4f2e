"""Which rows only add up others. A word such as "Total" suggests it, and the figures decide."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from documents.readers.content import Row
from documents.readers.values import UNITS, number, written

WORD = re.compile(
    r"\b(?:(?:grand |sub[- ]?)?totals?|sum|summe|gesamt"
    r"|(?:общий |промежуточный |под)?ито(?:го?|ги)|всего)\b(?: (?:for|of|по|за|для)\b)?"
    r"|[合总總小共][计計]|汇总|匯總|总和",
    re.IGNORECASE,
)
STEMS = ("total", "sum", "gesamt", "итог", "всего", "计", "計", "总", "總")
AROUND_A_NAME = " :：-–—,()（）[]«»\"'"
LABEL_COLUMNS = 8
MOST_GROUPS = 200
"""How far back a total may start, unless that is at the top or at the group that it names."""


class _Candidate(NamedTuple):
    group: str
    """What its label has besides the word."""
    figures: dict[int, Decimal]
    """By column. Where some follow the label, those before it are taken for ids and years."""
    may_be_a_name: bool
    """The word comes first and plain, as in "Total Recall"."""


class _Mark(NamedTuple):
    """The running totals at a place where a group may start."""

    rows: int
    sums: dict[int, Decimal]


def find(rows: Sequence[Row], decimal: str) -> set[int]:
    """Return the places of the rows that total those above them, or else those below."""
    # Most tables have none, and this spares each of a million rows a search of its own.
    words = "\n".join([c for row in rows for c in row[:LABEL_COLUMNS] if type(c) is str]).lower()
    if not any(stem in words for stem in STEMS):
        return set()
    candidates = {at: each for at, row in enumerate(rows) if (each := _candidate(row, decimal))}
    found: set[int] = set()
    for order in (range(len(rows)), range(len(rows) - 1, -1, -1)):
        if pending := {at: each for at, each in candidates.items() if at not in found}:
            found |= {*_totals(rows, [at for at in order if at not in found], pending, decimal)}
    # Alone and in the middle of a table, such a row is more likely a coincidence.
    if len(found) == 1 and 0 < min(found) < len(rows) - 1:
        return {at for at in found if not _is_doubtful(candidates[at], rows[at - 1 : at + 2])}
    return found


def _candidate(row: Row, decimal: str) -> _Candidate | None:
    for at, cell in enumerate(row[:LABEL_COLUMNS]):
        if type(cell) is str and (word := WORD.search(cell)):
            before, after = (part.strip(AROUND_A_NAME) for part in WORD.split(cell, maxsplit=1))
            figures = _figures(row, range(at + 1, len(row)), decimal)
            figures = figures or _figures(row, range(at), decimal)
            may_be_a_name = bool(after) and word[0].lower() in ("total", "sum")
            return _Candidate(f"{before} {after}".strip().casefold(), figures, may_be_a_name)
    return None


def _is_doubtful(candidate: _Candidate, neighbours: Sequence[Row]) -> bool:
    is_named = any(candidate.group in _labels(row) for row in neighbours)
    return candidate.may_be_a_name and not is_named and len(candidate.figures) < 2


def _totals(
    rows: Sequence[Row], order: list[int], candidates: dict[int, _Candidate], decimal: str
) -> Iterator[int]:
    columns = sorted({at for each in candidates.values() for at in each.figures})
    names = {each.group for each in candidates.values()} - {""}
    count, sums = 0, dict.fromkeys(columns, Decimal(0))
    top = _Mark(count, dict(sums))
    after_totals: deque[_Mark] = deque(maxlen=MOST_GROUPS)
    groups: dict[str, _Mark] = {}
    for at in order:
        if candidate := candidates.get(at):
            here = _Mark(count, dict(sums))
            if _adds_up(candidate, here, groups, [top, *after_totals]):
                yield at
                after_totals.append(here)
                groups.pop(candidate.group, None)
                continue
        for name in names.intersection(_labels(rows[at])) if names else ():
            if name not in groups:
                groups[name] = _Mark(count, dict(sums))
        for column, figure in _figures(rows[at], columns, decimal).items():
            sums[column] += figure
        count += 1


def _adds_up(
    candidate: _Candidate, here: _Mark, groups: dict[str, _Mark], starts: list[_Mark]
) -> bool:
    own = groups.get(candidate.group)
    if not candidate.figures:  # Its formulas were saved without results.
        return own is not None and here.rows - own.rows > 1 and not candidate.may_be_a_name
    is_evident = own is not None or not candidate.group
    for start in [*starts, own] if own else starts:
        count = here.rows - start.rows
        matches = [
            _is_near(figure, here.sums[at] - start.sums[at], count)
            for at, figure in candidate.figures.items()
        ]
        if count > 1 and any(candidate.figures.values()):
            # Averages and rates do not add up, so half of the columns will do.
            if sum(matches) * 2 >= len(matches):
                return True
        elif count and is_evident and all(matches):
            return True
    return False


def _is_near(figure: Decimal, total: Decimal, count: int) -> bool:
    """Allow for rows that were rounded as the total was."""
    rounding = Decimal(count // 2).scaleb(int(figure.as_tuple().exponent))
    return abs(figure - total) <= max(min(rounding, abs(figure) / 100), abs(figure).scaleb(-12))


def _figures(row: Row, columns: Sequence[int], decimal: str) -> dict[int, Decimal]:
    return {at: value for at in columns if (value := _figure(row[at], decimal)) is not None}


@lru_cache(maxsize=4096, typed=True)
def _figure(cell: object, decimal: str) -> Decimal | None:
    text, marks = written(cell), ",." if isinstance(cell, str) and decimal == "," else ".,"
    plain = number(text, marks[0]) or number(text, marks[1])
    return Decimal(plain.strip(UNITS)) if plain else None


def _labels(row: Row) -> list[str]:
    return [(c if type(c) is str else written(c)).strip().casefold() for c in row[:LABEL_COLUMNS]]
