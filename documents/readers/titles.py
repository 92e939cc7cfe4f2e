"""Telling a title that is as wide as its table from the header beneath it."""

import re

from documents.headings import is_heading
from documents.readers.content import Row, filled
from documents.readers.values import MISSING, kind_of, written

YEAR = re.compile(r"(19|20)\d\d")
TITLE = re.compile(
    r"\w\s+(report|summary|overview)\b|^(report|summary|overview)\s+(of|for|on|by)\b|[:：]$|: |："
    r"|^(q[1-4]|h[12]|fy) ?(\d\d){1,2}$|^confidential|^draft$"
    r"|^(exported|generated|prepared|as of)\b"
    r"|^(отч[её]т|сводка)\s+\w|\w\s+отч[её]т|^(выгружено|сформирован|конфиденциально)|\bквартал \d"
    r"|\w(报表|报告|汇总表|统计表|明细表)|\d年|第.季度|^(机密|制表)",
    re.IGNORECASE,
)
COLUMN = re.compile(
    r"team|department|region|country|city|product|item|category|customer|owner|status|type|date"
    r"|month|year|amount|value|price|cost|quantity|qty|views"
    r"|команда|отдел|регион|страна|город|товар|категория|клиент|владелец|статус|тип|дата|месяц|год"
    r"|сумма|значение|цена|количество|просмотры"
    r"|团队|部门|地区|国家|城市|产品|项目|类别|客户|负责人|状态|类型|日期|月份|年份|金额|数量|价格|浏览量",
    re.IGNORECASE,
)
UNIT = re.compile(r"[(\[（].*|[%$€£¥₽]|usd|eur|rub|cny|kg|pcs|(тыс\.? )?(руб|шт)\.?|万?元|个")
LONG = re.compile(r"\S\s+\S|[\u4e00-\u9fff]{5}")


def is_title(row: Row, header: Row, first: Row, *, is_apart: bool) -> bool:
    """Return whether `row` is a title over `header`, under which the data begins with `first`.

    The other reading is that `row` is the header, and `header` holds units or data.
    """
    cells, names = ([written(cell) for cell in each if cell != ""] for each in (row, header))
    if not _could_head(header) or filled(header) < filled(row):
        return False
    if len(cells) > 1 and len(set(cells)) == 1:  # One merged cell.
        return True
    has_dates = any(kind_of(cell) and not YEAR.fullmatch(cell) for cell in cells)
    is_worded_so = has_dates or any(map(TITLE.search, cells))
    above, below = _usual_names(cells), _usual_names(names)
    if not heads_figures(header, first):
        return below > above and (is_worded_so or is_apart or below > 1 > above)
    if above != below:
        return below > above
    is_longer = bool(LONG.search(cells[0])) and not LONG.search(names[0])
    return is_worded_so or is_apart or is_longer or filled(row) < filled(header)


def heads_figures(header: Row, first: Row) -> bool:
    """Return whether a word or a year stands over a figure of another kind."""
    return any(
        name != "" and kind_of(cell) and (not kind_of(name) or _is_year(name) != _is_year(cell))
        for name, cell in zip(header, first, strict=True)
    )


def _could_head(row: Row) -> bool:
    names = [written(cell) for cell in row if cell != ""]
    return row[0] != "" and not any(
        (kind_of(name) and not _is_year(name))
        or MISSING.fullmatch(name)
        or UNIT.fullmatch(name.lower())
        for name in names
    )


def _usual_names(cells: list[str]) -> int:
    return sum(is_heading(cell) or bool(COLUMN.fullmatch(cell)) for cell in cells)


def _is_year(cell: object) -> bool:
    return bool(YEAR.fullmatch(written(cell)))
