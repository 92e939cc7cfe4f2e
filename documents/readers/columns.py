"""What a column's cells mean. A column is judged whole, so that one cell can decide for all."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal
from functools import cache
from itertools import compress, islice, repeat
from typing import Any

from core.text import Text
from documents.outline import PAGE_ROWS, Choices, Column, Table
from documents.readers import values
from documents.readers.decoding import clean
from documents.readers.layout import Layout

SAMPLE = 200
EXACT_DECIMALS = 12
DECIMAL_DIGITS = 38
BIGINT_DIGITS = 18
PLAIN_FIGURES = re.compile(r"[-.0-9]*")
NUMBER_TYPES = (int, float, Decimal)


@dataclass(frozen=True)
class Notation:
    """Two conventions for writing one kind of value."""

    parse: Callable[[str, str], str | None]
    options: tuple[str, str]

    def evident(self, texts: Collection[str]) -> str | None:
        """The convention under which more of the texts make sense."""
        first, second = (sum(bool(self.parse(t, each)) for t in texts) for each in self.options)
        return None if first == second else self.options[second > first]

    def read(self, texts: Collection[str], option: str) -> dict[str, str]:
        return {text: value for text in texts if (value := self.parse(text, option))}

    def other(self, option: str) -> str:
        return self.options[option == self.options[0]]


@dataclass
class Example:
    """How one cell was read, standing for all columns that were read alike."""

    cell: str
    value: str
    rival: str | None = None
    columns: list[str] = field(default_factory=list)

    def note(self) -> Text:
        said = {"columns": self.columns, "cell": self.cell, "value": self.value}
        if self.rival is None:
            return Text("In {columns}, “{cell}” was read as {value}.", **said)
        return Text(
            "Ambiguous in {columns}: “{cell}” was read as {value}, and could mean {rival}.",
            rival=self.rival,
            **said,
        )


NUMBERS = Notation(values.number, (".", ","))
DATES = Notation(values.moment, ("dmy", "mdy"))


def settle(
    layout: Layout, choices: Choices, *, most: int | None = None
) -> tuple[Table, list[list[str]]]:
    """The finished table, and its cells column by column. `most` rows are enough for a preview."""
    table, rows = layout.table.model_copy(deep=True), layout.rows[:most]
    sample = {cell.strip() for row in rows[:SAMPLE] for cell in row if isinstance(cell, str)}
    elsewhere = {notation: notation.evident(sample) for notation in (NUMBERS, DATES)}
    chosen: dict[Notation, str | None] = {NUMBERS: choices.decimal, DATES: choices.dates}
    reader = ColumnReader(chosen, elsewhere, layout.decimal, table.notes)
    by_place = list(zip(*rows, strict=True))
    cells = [
        reader.read(column, by_place[at] if rows else ())
        for column, at in zip(table.columns, layout.places, strict=True)
    ]
    table.notes += [example.note() for example in reader.examples.values()]
    table.head = [list(row) for row in islice(zip(*cells, strict=True), PAGE_ROWS)]
    return table, cells


@dataclass
class ColumnReader:
    chosen: dict[Notation, str | None]
    elsewhere: dict[Notation, str | None]
    """What the rest of the table makes evident."""
    usual_decimal: str
    notes: list[Text]
    examples: dict[tuple[Notation, bool], Example] = field(default_factory=dict)

    def read(self, column: Column, cells: Sequence[Any]) -> list[str]:
        """Sets the column's type, and returns its cells in their stored form."""
        types = set(map(type, cells)) - {str}
        texts = _written(cells, types)
        is_text = map(isinstance, cells, repeat(str))
        words = list(filter(None, compress(texts, is_text)))
        if types <= {bool} and any(texts) and all(w.lower() in ("true", "false") for w in words):
            column.type = "BOOLEAN"
        elif notation := _notation(types, words):
            return self._convert(column, notation, cells, texts, words)
        return texts

    def _convert(
        self,
        column: Column,
        notation: Notation,
        cells: Sequence[Any],
        texts: list[str],
        words: list[str],
    ) -> list[str]:
        parsed, example = self._parse(notation, dict.fromkeys(words))
        missing = [word for word in words if word not in parsed and values.MISSING.fullmatch(word)]
        strays = [
            word for word in words if word not in parsed and not values.MISSING.fullmatch(word)
        ]
        understood = len(texts) - texts.count("") - len(missing) - len(strays)
        if understood <= len(strays) or any(map(values.CODE.fullmatch, strays)):
            return texts
        if parsed:
            texts = [
                parsed.get(text, text) if type(cell) is str else text
                for cell, text in zip(cells, texts, strict=True)
            ]
        if example:
            alike = self.examples.setdefault((notation, example.rival is None), example)
            alike.columns.append(column.name)
        absent = {"", *missing}
        known = [text for text in texts if text not in absent] if missing else texts
        if strays:
            self.notes.append(
                Text(
                    "{column} is kept as text, because of {count:# cell|# cells} such as “{cell}”.",
                    column=column.name,
                    cell=" ".join(strays[0].split())[:60],
                    count=len(strays),
                )
            )
        elif notation is DATES:
            column.type = "DATE" if max(map(len, known)) == len("2000-01-01") else "TIMESTAMP"
        else:
            column.type, column.unit = _number_type(known)
        if missing and column.type != "VARCHAR":
            self.notes.append(
                Text(
                    "In {column}, {count:# cell|# cells} such as “{cell}” {count:counts|count} as "
                    "empty.",
                    column=column.name,
                    cell=missing[0],
                    count=len(missing),
                )
            )
        return texts

    def _parse(
        self, notation: Notation, texts: Collection[str]
    ) -> tuple[dict[str, str], Example | None]:
        """The values of those texts that have one, and an example if the user should check it."""
        given = self.chosen[notation] or self.elsewhere[notation]
        option = given or self._usual(notation, texts)
        parsed = notation.read(texts, option)
        rest = [text for text in texts if text not in parsed]
        if not self.chosen[notation] and notation.read(rest, notation.other(option)):
            option = notation.evident(texts) or option
            parsed = notation.read(texts, option)
        other = notation.other(option)
        if not given and all(notation.parse(text, other) for text in parsed):
            for text, value in parsed.items():
                if (rival := notation.parse(text, other)) != value:
                    return parsed, Example(text, value, rival)
        changed = (Example(text, value) for text, value in parsed.items() if text != value)
        return parsed, next(changed, None)

    def _usual(self, notation: Notation, texts: Collection[str]) -> str:
        if notation is DATES:  # Only where slashes are used does the month ever come first.
            is_american = self.usual_decimal == "." and any("/" in text for text in texts)
            return "mdy" if is_american else "dmy"
        return self.usual_decimal if any("," in text for text in texts) else "."


def _written(cells: Sequence[Any], types: set[type]) -> list[str]:
    """`values.written` for each cell, with short cuts for what fills large files."""
    if not types and clean(joined := " ".join(cells)) == joined:
        return list(map(str.strip, cells))
    if types == {float}:
        texts = [cell if type(cell) is str else f"{cell:.15g}" for cell in cells]
        if PLAIN_FIGURES.fullmatch("".join(texts)):
            return texts
    if bool in types and len(types) > 1:  # True and 1 would be one key.
        return list(map(values.written, cells))
    return list(map(cache(values.written), cells))


def _notation(types: set[type], words: Collection[str]) -> Notation | None:
    if types:
        if types <= {date, datetime}:
            return DATES
        return NUMBERS if types.issubset(NUMBER_TYPES) else None
    if any(map(values.CODE.fullmatch, islice(words, SAMPLE))):
        return None
    present = (word for word in words if not values.MISSING.fullmatch(word))
    kinds = list(map(values.kind_of, islice(present, SAMPLE)))
    if kinds.count("date") * 2 > len(kinds):
        return DATES
    return NUMBERS if kinds.count("number") * 2 >= len(kinds) > 0 else None


def _number_type(numbers: list[str]) -> tuple[str, str]:
    """Decimals where they fit, so that a sum of money is exact. Mixed currencies stay text."""
    joined = "\n".join(numbers)
    units = [unit for unit in values.UNITS if unit in joined]
    if len(units) > 1:
        return "VARCHAR", ""
    unit, longest = "".join(units), max(map(len, numbers))
    scale = 0
    while scale <= EXACT_DECIMALS and re.search(rf"\.\d{{{scale + 1}}}", joined):
        scale += 1
    if "e" in joined.lower() or scale > EXACT_DECIMALS or longest + scale > DECIMAL_DIGITS:
        return "DOUBLE", unit
    is_small_and_whole = not scale and longest <= BIGINT_DIGITS
    return "BIGINT" if is_small_and_whole else f"DECIMAL({DECIMAL_DIGITS}, {scale})", unit
