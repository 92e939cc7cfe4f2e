"""Markdown in which other people's text stays text, and which keeps within a size."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from core.text import tr

MOST_BYTES = 60_000
"""GitHub takes 65,536 characters. The rest is for what a pipeline adds."""
LONGEST_TEXT, LONGEST_CODE = 1000, 6000
FRAME_BYTES = 200
"""For a section's tags, and its word of what is left out."""

UNSEEN = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
PIECE = re.compile(r"[^\s`|\\<>]+|.", re.DOTALL)
ACTIVE = re.compile(r"[@$]|://|www\.|:[\w+-]+:|[#!%&~^][\w\"]|\bGH-\d", re.IGNORECASE)
"""A mention, a reference, an address, an emoji or a formula. No escape stops these but code."""
MARKUP = re.compile(r"[*\[\]~#&{]|(?<![^\W_])_|_(?![^\W_])")
STARTS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?=\s|$)|(?<!\d)[-+=/])")
ENTITIES = {"<": "&lt;", ">": "&gt;", "`": "&#96;", "|": "&#124;", "\\": "&#92;", "\n": "<br>"}


def text(value: object) -> str:
    """Return it as one line of Markdown that reads as it was written, also in a table's cell."""
    pieces = PIECE.findall(_shortened(str(value).strip(), LONGEST_TEXT))
    return STARTS_A_BLOCK.sub(r"\1\\\2", "".join(map(_piece, pieces)))


def link(title: object, url: object) -> str:
    if not str(url).startswith(("http://", "https://")):
        return text(title)
    return f"[{text(title)}]({quote(str(url), safe=':/?&=#%', errors='replace')})"


def code(value: object, language: str = "") -> str:
    body = _shortened(str(value), LONGEST_CODE)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", body))])
    return f"{fence}{language}\n{body}\n{fence}\n"


@dataclass(frozen=True)
class Section:
    title: str
    items: Iterable[str]
    """Lines of Markdown. They are made only for as long as there is room."""
    count: int
    head: str = ""
    is_folded: bool = True

    @classmethod
    def table(
        cls, title: str, headings: Sequence[str], rows: Iterable[Iterable[str]], count: int
    ) -> "Section":
        head = f"{_row(map(text, headings))}\n{_row('---' for _ in headings)}"
        return cls(title, map(_row, rows), count, head)

    @classmethod
    def bullets(cls, title: str, lines: Sequence[str]) -> "Section":
        return cls(title, (f"- {line}" for line in lines), len(lines), is_folded=False)


def document(opening: str, sections: Sequence[Section]) -> str:
    """Give each section an equal share of the room, and what a short one leaves to the others."""
    filled = [section for section in sections if section.count]
    lines = [list(_within(section.items, MOST_BYTES)) for section in filled]
    room, written = MOST_BYTES - _size(opening), dict[int, str]()
    for at in sorted(range(len(filled)), key=lambda at: sum(map(_size, lines[at]))):
        written[at] = _section(filled[at], lines[at], room // (len(filled) - len(written)))
        room -= _size(written[at])
    return "\n\n".join([opening, *(written[at] for at in sorted(written))])


def _section(section: Section, lines: list[str], room: int) -> str:
    room -= FRAME_BYTES + _size(section.title) + _size(section.head)
    shown = list(_within(lines, room))
    body = "\n".join([section.head, *shown]).strip() if shown else ""
    if rest := section.count - len(shown):
        body += "\n\n" + tr(
            "{count:# more is|# more are} left out for lack of room. --json gives all.", count=rest
        )
    if not section.is_folded:
        return f"**{text(section.title)}**\n\n{body}" if section.title else body
    summary = f"<summary>{escape(section.title)}: {section.count}</summary>"
    return f"<details>\n{summary}\n\n{body}\n\n</details>"


def _within(lines: Iterable[str], room: int) -> Iterator[str]:
    for line in lines:
        if (room := room - _size(line)) < 0:
            return
        yield line


def _piece(piece: str) -> str:
    if ACTIVE.search(piece):
        return f"`{piece}`"
    return ENTITIES.get(piece) or MARKUP.sub(r"\\\g<0>", piece)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _shortened(value: str, most: int) -> str:
    value = UNSEEN.sub("\ufffd", value.replace("\r\n", "\n"))
    return value if len(value) <= most else f"{value[:most]}…"


def _size(line: str) -> int:
    """Count its bytes, with the line breaks that follow it."""
    return len(line.encode()) + 2
