"""Where the table is in a grid: its header, and the lines above and below that are not rows."""

import re
from dataclasses import dataclass
from itertools import accumulate

from core.names import some
from core.text import Text
from documents import limits
from documents.headings import is_heading
from documents.limits import Unreadable
from documents.outline import Choices, Column, Table, distinct
from documents.readers import subtotals, titles
from documents.readers.content import Grid, Row, filled
from documents.readers.titles import YEAR
from documents.readers.values import MISSING, kind_of, written

SAMPLE_ROWS = 40
TOTAL = re.compile(
    r"((grand |sub-?)?totals?|sum|summe|gesamt"
    r"|(общий )?итого?|всего|[合总總小][计計]|总和|汇总)\s*[:：]?",
    re.IGNORECASE,
)
REMARK = re.compile(
    r"[*†©]|\(\d+ rows?\)|(source|notes?|источник|примечание|来源|备注|注)\s*[:：]", re.IGNORECASE
)
PROSE = re.compile(
    r"[.!。]$|: |：|^confidential|^page \d|^end of |^(выгружено|сформирован|конфиденциально)"
    r"|^(exported|generated|created|prepared|printed|updated|downloaded) (by|on|at|from|with)\b",
    re.IGNORECASE,
)
"""What tells a remark from a name, where either could stand."""
MOST_TITLE_ROWS = 3
LONGEST_NAME = 6
"""In words, unless a column has longer ones."""


@dataclass
class Layout:
    table: Table
    """All but what the cells mean."""
    rows: list[Row]
    places: list[int]
    """Where each of the table's columns is in a row."""
    decimal: str


def find(grid: Grid, choices: Choices) -> Layout:
    table = Table(title=grid.title, hidden=grid.hidden, notes=[*grid.notes])
    numbers, rows = list(grid.rows), list(grid.rows.values())
    if not rows:
        return Layout(table, [], [], grid.decimal)
    chosen = choices.header_row.get(grid.title, choices.header_row.get(""))
    is_titled = False
    if grid.starts_with_header:
        start, has_header = 0, True
    elif chosen is None:
        start, has_header = _start(numbers[:SAMPLE_ROWS], rows[:SAMPLE_ROWS])
        if (below := _header_below(start, numbers, rows)) is not None:
            start, has_header, is_titled = below, True, True
    else:
        start, has_header = sum(number < chosen for number in numbers), chosen in grid.rows
    over = rows[start - 1] if start and not is_titled else []
    names = _names(rows[start], over) if has_header else [""] * len(rows[0])
    table.header_row = numbers[start] if has_header else 0
    above, first = rows[:start], start + has_header
    if chosen is None and not grid.starts_with_header:
        table.notes += _about_header(table.header_row, start, rows[first:][:1], names)
        if has_header and _is_units(rows[first:][:SAMPLE_ROWS]):
            above, first = [*above, rows[first]], first + 1
            table.notes.append(Text("Row {row} was read as units.", row=numbers[first - 1]))
    keep_all = choices.keep_footer or grid.starts_with_header
    end = len(rows) if keep_all else first + _end(numbers[first:], rows[first:])
    body = rows[first:end]
    if not keep_all:
        body = _without_subtotals(numbers[first:end], body, grid.decimal, table)
        body = _without_repeats(body, rows[start] if has_header else [], table)
    table.above, table.below = list(map(_line, above)), list(map(_line, rows[end:]))
    if not keep_all:
        table.notes += _about_short_rows(numbers[first:end], rows[first:end])
    if table.below:
        table.notes.append(
            Text("From row {row} on are totals or remarks, not counted as rows.", row=numbers[end])
        )
    places = [at for at, name in enumerate(names) if name or any(row[at] != "" for row in body)]
    if len(places) > limits.COLUMNS:
        raise Unreadable(
            Text(
                "A table has more than {most:# column|# columns}. Remove some.", most=limits.COLUMNS
            )
        )
    headings = distinct(names[at] or f"column_{count}" for count, at in enumerate(places, 1))
    table.columns = [Column(name=title) for title in headings]
    table.row_count = len(body)
    return Layout(table, body, places, grid.decimal)


def _start(numbers: list[int], rows: list[Row]) -> tuple[int, bool]:
    """The table's first row, and whether that is a header."""
    fills = list(map(filled, rows))
    typed = [any(map(kind_of, row)) for row in rows]
    usual = sorted(fills)[len(fills) * 3 // 4]
    skipped = _preamble(numbers, fills, typed)
    if usual == 1 and not skipped and (heading := _heading_of_list(rows, typed)) is not None:
        return heading, True
    wide = [at for at in range(skipped, len(rows)) if fills[at] * 2 > usual] or [skipped]
    # Words in two cells at the very top head a table even if many of its columns have no name.
    if not typed[0] and fills[0] > 1 and wide[0] == 1 and typed[1] and _is_data(rows[1:3]):
        return 0, True
    data = next((at for at in wide if typed[at]), None)
    if data == wide[0]:
        is_data = _is_data(rows[data : data + 2])
        if is_data and data and not typed[data - 1] and rows[data - 1][0] == "":
            return data - 1, True  # The corner above a column of labels is often blank.
        return data, not is_data
    # Titles and names of groups have gaps. Rows of words alone could be data, so look no further.
    worded = [at for at in wide if data is None or at < data]
    candidates = worded if data is not None and len(worded) <= 4 else worded[:1]
    return max(candidates, key=lambda at: filled(rows[at][1:])), True


def _header_below(start: int, numbers: list[int], rows: list[Row]) -> int | None:
    """Return the place of the real header, if the row at `start` is only a wide title."""
    for at in range(start + 1, min(start + MOST_TITLE_ROWS + 1, len(rows) - 1)):
        first, is_apart = rows[at + 1], numbers[at] > numbers[at - 1] + 1
        if filled(rows[at]) < 2 or any(_is_data([row, first]) for row in rows[start:at]):
            continue
        if titles.is_title(rows[start], rows[at], first, is_apart=is_apart):
            return _header_below(at, numbers, rows) or at
    return None


def _heading_of_list(rows: list[Row], typed: list[bool]) -> int | None:
    """A title over a list has the shape of its header, so only the words tell them apart."""
    for at, row in enumerate(rows[: min(MOST_TITLE_ROWS + 1, len(rows) - 1)]):
        if not typed[at] and any(map(is_heading, row)):
            return at + (filled(row) == 1 and any(map(is_heading, rows[at + 1])))
        if filled(row) > 1:
            break
    return None


def _preamble(numbers: list[int], fills: list[int], typed: list[bool]) -> int:
    """How many rows are details of an export: names with values, and then a blank row."""
    for at in range(1, min(len(numbers) - 1, 12)):
        if fills[at - 1] > 2:
            break
        is_header = not typed[at] and (fills[at] > max(fills[:at]) or typed[at + 1])
        if numbers[at] > numbers[at - 1] + 1 and is_header and fills[at] >= fills[at + 1]:
            return at
    return 0


def _is_data(rows: list[Row]) -> bool:
    """Whether a first row with figures in it is like the next one. Years may be headings."""
    figures = [at for at, cell in enumerate(rows[0]) if kind_of(cell)]
    years = [[YEAR.fullmatch(written(row[at])) for at in figures] for row in rows]
    if len(rows) > 1 and all(years[0]) and not all(years[1]):
        return False
    pairs = [(kind_of(a), kind_of(b)) for a, b in zip(rows[0], rows[-1], strict=True) if a != ""]
    alike = sum(a is not None and a == b for a, b in pairs)
    return alike > sum(b is not None and a != b for a, b in pairs)


def _names(header: Row, above: Row) -> list[str]:
    """The header's words, under the names of their groups where they would not do alone."""
    names = [" ".join(written(cell).split()) for cell in header]
    over = [" ".join(written(cell).split()) for cell in above]
    used = [name for name, group in zip(names, over, strict=False) if name or group]
    if not any(over[1:]) or (all(used) and len(set(used)) == len(used)):
        return names
    groups = accumulate(over, lambda group, cell: cell or group, initial="")
    return [
        " ".join(dict.fromkeys(filter(None, [group, name]))) if name else own
        for group, own, name in zip([*groups][1:], over, names, strict=True)
    ]


def _about_header(row: int, start: int, body: list[Row], names: list[str]) -> list[Text]:
    if not row:
        return [Text("No header was found, so the columns are numbered.")]
    is_evident = start == 0 and (len(names) > 1 or any(kind_of(each[0]) for each in body))
    is_evident = is_evident and not any(map(kind_of, names))
    return [] if is_evident else [Text("Row {row} was read as the header.", row=row)]


def _about_short_rows(numbers: list[int], rows: list[Row]) -> list[Text]:
    """Names after a blank row at the end are kept, though they could be remarks."""
    width = max(map(filled, rows[:SAMPLE_ROWS]), default=0)
    for at in range(len(rows) - 1, 0, -1):
        if not _is_wordy(rows[at], width):
            break
        if numbers[at] > numbers[at - 1] + 1:
            return [Text("From row {row} on, rows are mostly empty, but count.", row=numbers[at])]
    return []


def _is_units(rows: list[Row]) -> bool:
    """Whether the first row has short words over columns of figures, and nothing else."""
    if len(rows) < 3 or any(map(kind_of, rows[0])):
        return False
    words = {at: cell for at, cell in enumerate(rows[0]) if cell != ""}
    if 0 in words and (len(words) == 1 or any(map(MISSING.fullmatch, words.values()))):
        return False
    return all(
        len(word) <= 16 and kind_of(row[at]) for at, word in words.items() for row in rows[1:3]
    )


def _end(numbers: list[int], rows: list[Row]) -> int:
    """How many rows come before the totals and remarks. One that is merely short is a row."""
    width = max(map(filled, rows[:SAMPLE_ROWS]), default=0)
    tail = len(rows)
    while tail > 1 and (_is_total(rows[tail - 1]) or _is_wordy(rows[tail - 1], width)):
        tail -= 1
    sample = rows[:tail][-SAMPLE_ROWS:]
    is_regular = len(sample) > 2 and all(filled(row) == width for row in sample)
    key = next(at for at, cell in enumerate(rows[0]) if cell != "") if rows else 0
    after_gap = False
    for at in range(tail, len(rows)):
        after_gap |= numbers[at] > numbers[at - 1] + 1 and (is_regular or width > 2)
        # Its sums are empty if they are formulas that were saved without results.
        is_bare_total = is_regular and TOTAL.fullmatch(_line(rows[at]))
        if _is_total(rows[at]) or is_bare_total or REMARK.match(_line(rows[at])):
            return at
        if _continues_columns(rows[at], sample):
            continue
        if after_gap:
            return at
        if is_regular and rows[at][key] == "" and len(rows) - tail > 1:
            return at  # Words scattered under a table that has no gaps of its own.
    return len(rows)


def _continues_columns(row: Row, earlier: list[Row]) -> bool:
    """Whether each of a short row's cells could be one more name in its column."""
    return not TOTAL.fullmatch(_line(row)) and all(
        _is_like(cell, [each[at] for each in earlier if each[at] != ""])
        for at, cell in enumerate(row)
        if cell != ""
    )


def _is_like(cell: str, column: Row) -> bool:
    names = [each for each in column if not kind_of(each)]
    if not names or (PROSE.search(cell) and not any(map(PROSE.search, names))):
        return False
    return len(cell.split()) <= max(LONGEST_NAME, *(len(name.split()) for name in names))


def _is_wordy(row: Row, width: int) -> bool:
    return width > 1 and filled(row) <= max(1, width // 3) and not any(map(kind_of, row))


def _is_total(row: Row) -> bool:
    label = row[0] or next((cell for cell in row if cell != ""), "")
    if not (isinstance(label, str) and TOTAL.fullmatch(label.strip())):
        return False
    rest = [cell for cell in row if cell not in ("", label)]
    return bool(rest) and all(kind_of(cell) or MISSING.fullmatch(cell) for cell in rest)


def _without_subtotals(
    numbers: list[int], body: list[Row], decimal: str, table: Table
) -> list[Row]:
    if found := subtotals.find(body, decimal):
        shown = [f"{numbers[at]} ({_line(body[at])[:40]})" for at in sorted(found)]
        table.notes.append(
            Text("These rows total others, and are not counted as rows: {rows}.", rows=some(shown))
        )
        body = [row for at, row in enumerate(body) if at not in found]
    if doubtful := sum(map(_is_total, body)):
        table.notes.append(
            Text(
                "{count:# row looks like a subtotal|# rows look like subtotals}, which a sum "
                "would count too.",
                count=doubtful,
            )
        )
    return body


def _without_repeats(body: list[Row], header: Row, table: Table) -> list[Row]:
    """Joined exports repeat their header."""
    if len(header) < 2 or not (repeats := body.count(header)):
        return body
    table.notes.append(
        Text(
            "{count:# row repeats the header, and is|# rows repeat the header, and are} not "
            "counted.",
            count=repeats,
        )
    )
    return [row for row in body if row != header]


def _line(row: Row) -> str:
    return " ".join(written(cell) for cell in row if cell != "")
