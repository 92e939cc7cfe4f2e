"""The words with which people head a column of dashboards."""

import re

from core.names import fold

KINDS = r"dashboards?|дашборд\w*|仪表[板盘]|看板|reports?|отчет\w*|报表"
NAMES = r"titles?|slugs?|names?|названи[ея]|наименование|имя|名称|标题"
IDS = r"id|uuid"
HEADING = re.compile(
    rf"({KINDS})([ _]?({NAMES}|{IDS}))?|({NAMES})( ({KINDS}))?|{IDS}", re.IGNORECASE
)


def is_heading(cell: object) -> bool:
    """True of "Dashboard" and "Dashboard name", but not of "Sales dashboard"."""
    return isinstance(cell, str) and bool(HEADING.fullmatch(fold(cell).rstrip(":")))


def likeliest(headings: list[str]) -> int:
    """The place of the column that most likely names dashboards."""
    folded = list(map(fold, headings))
    places = (at for words in (KINDS, NAMES) for at, h in enumerate(folded) if re.search(words, h))
    return next(places, 0)
