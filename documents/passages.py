"""Ranks passages by the query's words, rare ones counting most. It runs in the child process."""

import heapq
import math
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from core.names import fold
from core.stemming import stem
from core.text import Text, jsonable
from documents.extract import Extract

MOST_PASSAGES = 6
PASSAGE_BYTES = 800
"""Six of them reach a model uncut."""
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"[{UNSPACED}]+|[^\W{UNSPACED}]+")
SHORTEST_PREFIX = 4
"""A shorter one would begin too many other words."""


class Passage(NamedTuple):
    file: str
    page: int | None
    place: tuple[str | None, int] | None
    """A table's title and a row in it, or None and a line."""
    text: str
    labels: tuple[str, ...] = ()


def search(query: str, page: int | None, files: list[dict[str, str]]) -> Any:
    everything = (
        p for file in files for p in _passages(file["name"], Extract(Path(file["folder"])))
    )
    if page is None:
        best, count = _ranked(fold(query), everything)
    else:
        on_page = [passage for passage in everything if passage.page == page]
        best, count = on_page[:MOST_PASSAGES], len(on_page)
    return jsonable({"passages": list(map(_shown, best)), "count": count})


def _ranked(query: str, passages: Iterator[Passage]) -> tuple[list[Passage], int]:
    terms = _terms(query)
    matches, total, spread = [], 0, Counter[str]()
    for passage in passages:
        total += 1
        text = fold(passage.text)
        if found := [t for t, pattern in terms.items() if t in text and pattern.search(text)]:
            spread.update(found)
            matches.append((passage, found, query in text))
    weight = {term: math.log(1 + total / count) for term, count in spread.items()}
    best = heapq.nlargest(
        MOST_PASSAGES,
        matches,
        key=lambda match: sum(map(weight.__getitem__, match[1])) * (1 + match[2]),
    )
    return [passage for passage, _found, _has_phrase in best], len(matches)


def _terms(query: str) -> dict[str, re.Pattern[str]]:
    """Words without their endings. Chinese has no spaces, so each pair of characters is a word."""
    terms: dict[str, re.Pattern[str]] = {}
    for word in WORD.findall(query):
        if re.match(f"[{UNSPACED}]", word):
            pairs = [word[at : at + 2] for at in range(max(len(word) - 1, 1))]
            terms |= {pair: re.compile(pair) for pair in pairs}
        else:
            root = stem(word, "russian" if re.search("[а-я]", word) else "english")
            prefix, letter = word[: max(len(root), SHORTEST_PREFIX)], rf"[^\W_{UNSPACED}]"
            end = f"(?!{letter})" if len(prefix) < SHORTEST_PREFIX or prefix.isdigit() else ""
            terms[prefix] = re.compile(f"(?<!{letter}){prefix}{end}")
    return terms


def _passages(name: str, extract: Extract) -> Iterator[Passage]:
    outline = extract.outline()
    assert outline is not None
    for number, text in enumerate(extract.pages(), 1):
        for line, piece in _pieces(text):
            if outline.pages:
                yield Passage(name, number, None, piece)
            else:
                yield Passage(name, None, (None, line), piece)
    if outline.pages:  # A PDF's tables are in its text.
        return
    for index, table in enumerate(outline.tables):
        labels = tuple(column.name for column in table.columns)
        yield Passage(
            name, None, (table.title, 0), "\n".join([*table.above, ", ".join(labels), *table.below])
        )
        for number, row in enumerate(extract.rows(index), 1):
            yield Passage(name, None, (table.title, number), "\x1f".join(row), labels)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    """Runs of lines with the number of their first. A Markdown heading starts a new one."""
    piece, size, first = "", 0, 1
    for number, line in enumerate(text.split("\n"), 1):
        for part in re.findall(r".{1,250}(?:\s|$)|.{250}", line) or [""]:
            length = len(part.encode())
            if piece.strip() and (size + length > PASSAGE_BYTES or part.startswith(("# ", "## "))):
                yield first, piece.strip()
                piece, size, first = "", 0, number
            piece, size = piece + part, size + length
        piece += "\n"
    if piece.strip():
        yield first, piece.strip()


def _shown(passage: Passage) -> dict[str, Any]:
    text = passage.text
    if passage.labels:
        cells = zip(passage.labels, text.split("\x1f"), strict=True)
        text = "; ".join(f"{label}: {cell}" for label, cell in cells if cell)
    text = text if len(text) <= 2 * PASSAGE_BYTES else text[: 2 * PASSAGE_BYTES] + "…"
    if passage.place is None:
        return {"file": passage.file, "page": passage.page, "text": text}
    title, number = passage.place
    where = (
        Text("line {number}", number=number)
        if title is None
        else Text("row {number}", number=number)
    )
    return {
        "file": passage.file,
        "place": list(filter(None, [title, number and where])),
        "text": text,
    }
