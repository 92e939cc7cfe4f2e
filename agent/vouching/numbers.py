"""The numbers in a reply that nothing in the conversation gives.

A false alarm teaches people to ignore marks, so a number passes if it is a rounding, a count, a
sum or a mean, or follows from two that stand together. Dates and number words are not judged.
"""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, NamedTuple

SCALES = {
    1e3: r"k|thousand|тыс\w*|千",
    1e4: "万",
    1e6: r"m|mn|million|млн|миллион\w*|百万",
    1e8: "亿",
    1e9: r"b|bn|billion|млрд|миллиард\w*",
}
LETTER = "a-zа-яё_"
NUMBER = re.compile(
    rf"(?<![{LETTER}\d])(?P<digits>\d{{1,3}}(?:[ \xa0\u202f]\d{{3}})+(?:[.,]\d+)?|\d+(?:[.,]\d+)*)"
    rf"(?:\s?(?P<percent>%|percent|процент\w*)"
    rf"|\s?(?P<scale>{'|'.join(SCALES.values())})(?![{LETTER}]))?"
    rf"(?:(?=(?:x|usd|eur|rub|руб)\b)|(?![{LETTER}\d]|[.,]\d))",
    re.IGNORECASE,
)
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
    r"|(?:январ|феврал|март|апрел|ма|июн|июл|август|сентябр|октябр|ноябр|декабр)[яа])\b\.?"
)
NO_QUANTITY = re.compile(
    "|".join(
        [
            r"```.*?```|`[^`\n]*[a-z][^`\n]*`|https?://\S+",
            r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d[\d:.+-]*)?|\d\d?:\d\d(?::\d\d)?",
            r"\d\d?[./]\d\d?[./]\d{4}",
            rf"\b\d\d? {MONTH}(?:,? \d{{4}})?|\b{MONTH} \d\d?(?:st|nd|rd|th)?\b(?:,? \d{{4}})?",
            rf"\b{MONTH} \d{{4}}|\d{{4}} ?(?:年|год)|\d\d? ?[月日点]",
            r"\d\d? ?[ap]\.?m\b|UTC ?[+-]\d+",
            r"(?<!\d)\d{1,4}(?: \w+ (?:ago|назад)| ?\w{1,2}前)",
            r"^[ \t#*|]*\d\d?[.)、]\s",
            r"\b(?:top|step|option|топ|шаг|вариант)[ -]\d\d?\b|[第前] ?\d\d?",
        ]
    ),
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)
FENCED = re.compile(r"```(\w*)(.*?)```", re.DOTALL)
CODE = re.compile(r"[={(]|--\w|\b(?:select|limit|where)\b", re.IGNORECASE)
UNIT = re.compile(
    r"\s?(?:(?:[kmg]b|s|sec\w*|min\w*|h|hours?|[кмг]б|с|сек\w*|мин\w*|час\w*)\b|秒|分钟|小时)", re.I
)
UNIT_SIZES = (60, 3600, 60e3, 1e3, 1e6, 1e9, 2**10, 2**20, 2**30)
LARGEST_NUMBER = 1e100
"""Sums of larger ones could overflow."""
COARSEST = 0.05
"""How far off a rounded number may be, as a share of itself."""
LARGEST_GROUP = 12
"""Among more, some two would give almost any number."""


class Stated(NamedTuple):
    text: str
    readings: list[tuple[float, float]]
    """Each a value and how far it may be off. "1,275" has two, as languages differ."""
    is_percent: bool
    has_unit: bool

    def is_among(self, ordered: Sequence[float], factor: float = 1) -> bool:
        """Tell whether `factor` times this is one of the values, which are sorted."""
        for meant, slack in self.readings:
            at = bisect_left(ordered, (meant - slack) * factor)
            if at < len(ordered) and ordered[at] <= (meant + slack) * factor:
                return True
        return False


@dataclass
class Evidence:
    values: set[float] = field(default_factory=lambda: {0, 1})
    groups: list[set[float]] = field(default_factory=list)
    """Numbers that stand together, of which a reader might work out a difference or a share."""

    def add(self, value: Any) -> None:
        """Take in a text, or any JSON."""
        self._add_group(set(_numbers_in(value)))

    def add_table(self, rows: Sequence[Sequence[Any]]) -> None:
        columns = list(zip(*rows, strict=False))
        self.values |= {len(rows), *_numbers_in(rows)}
        labellings = []
        for column in columns:
            counts = Counter(labels := list(map(str, column)))
            self._add_group({len(rows), len(counts), *counts.values()})
            if len(counts) < len(rows):
                labellings.append(labels)
        for column in columns:
            if amounts := [cell for cell in column if _is_number(cell)]:
                self._add_group({*amounts, sum(amounts)})
                self.values.add(sum(amounts) / len(amounts))
                for labels in labellings:
                    self._add_subtotals(labels, column)
        for row in rows if len(rows) <= LARGEST_GROUP else ():
            self._add_group(set(filter(_is_number, row)))

    def unsupported(self, reply: str) -> list[str]:
        """Return them as the reply writes them."""
        stated, values = list(_stated(FENCED.sub(_unless_code, reply))), _ordered(self.values)
        shares = [value for value in values if 0 < value < 1]
        open_, own = [], set[float]()
        for number in stated:
            factors = (1, *UNIT_SIZES) if number.has_unit else (1,)
            is_share = number.is_percent and number.is_among(shares, 0.01)
            if is_share or any(number.is_among(values, factor) for factor in factors):
                own |= {value for value, _slack in number.readings}
            else:
                open_.append(number)
        groups = [*self.groups, *[own] * (len(own) <= LARGEST_GROUP)]
        derived = {
            kind: _ordered(_derived(groups, as_percent=kind))
            for kind in {number.is_percent for number in open_}
        }
        return list(dict.fromkeys(n.text for n in open_ if not n.is_among(derived[n.is_percent])))

    def _add_group(self, numbers: set[float]) -> None:
        self.values |= numbers
        if 1 < len(numbers) <= LARGEST_GROUP:
            self.groups.append(numbers)

    def _add_subtotals(self, labels: Sequence[str], amounts: Sequence[Any]) -> None:
        subtotals: dict[str, float] = defaultdict(float)
        for label, amount in zip(labels, amounts, strict=True):
            subtotals[label] += amount if _is_number(amount) else 0
        self._add_group({*subtotals.values(), sum(subtotals.values())})


def _unless_code(block: re.Match[str]) -> str:
    """Models also fence a bare figure, or a table that they have lined up."""
    is_code = block[1] not in ("", "text", "markdown") or CODE.search(block[2])
    return block[0] if is_code else block[2]


def _ordered(values: Iterable[float]) -> list[float]:
    return sorted(map(abs, filter(_is_number, values)))


def _derived(groups: list[set[float]], *, as_percent: bool) -> Iterator[float]:
    for group in groups:
        if not as_percent:
            yield sum(group)
        for one, other in permutations(group - {0}, 2):
            if as_percent:
                yield from (100 * one / other, 100 * (one - other) / other)
            else:
                yield from (one + other, one - other, one / other)


def _numbers_in(value: Any) -> Iterator[float]:
    if _is_number(value):
        yield value
    elif isinstance(value, str):
        yield from (meant for each in _stated(value, quoted=True) for meant, _ in each.readings)
    elif isinstance(value, dict):
        yield from _numbers_in([*value, *value.values()])
    elif isinstance(value, list | tuple):
        yield from (number for item in value for number in _numbers_in(item))


def _is_number(value: Any) -> bool:
    """NaN and the infinities are none."""
    return type(value) in (int, float) and abs(value) < LARGEST_NUMBER


def _stated(text: str, *, quoted: bool = False) -> Iterator[Stated]:
    """What is `quoted` as evidence counts with its code and its dates' years."""
    rest = NO_QUANTITY.sub(lambda found: _kept_of(found[0]) if quoted else " ; ", text)
    for found in NUMBER.finditer(rest):
        word = found["scale"] or ""
        scales = (k for k, names in SCALES.items() if word and re.fullmatch(names, word, re.I))
        scale = next(scales, 1)
        readings = [_reading(digits, scale) for digits in _spellings(found["digits"])]
        if readings:
            yield Stated(
                found[0], readings, bool(found["percent"]), bool(UNIT.match(rest, found.end()))
            )


def _kept_of(passage: str) -> str:
    return (
        passage
        if passage.startswith("`")
        else f" ; {' ; '.join(re.findall(r'20[0-9]{2}', passage))} ; "
    )


def _spellings(digits: str) -> Iterator[str]:
    """Return it as Python writes it, for a decimal point and for a decimal comma."""
    for point, separator in (".,", ",."):
        whole = rf"(?:[1-9]\d{{0,2}}(?:[{separator}\s]\d{{3}})+|\d+)(?:[{point}]\d+)?"
        if re.fullmatch(whole, digits):
            yield re.sub(rf"[{separator}\s]", "", digits).replace(point, ".")


def _reading(digits: str, scale: float) -> tuple[float, float]:
    """Its last digit says how it was rounded, as do the zeros at the end of a whole number."""
    whole, _, decimals = digits.partition(".")
    step = 10.0 ** (-len(decimals) if decimals else min(len(whole) - len(whole.rstrip("0")), 20))
    value = float(digits) * scale
    is_exact = not decimals and scale == 1 and value < 100
    return value, 0.5 if is_exact else min(step * scale / 2, value * COARSEST) * 1.000001
