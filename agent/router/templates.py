"""Command templates: (one|other), [optional], {argument} and <shared phrase>."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from agent.router.words import Word, spelling
from tools.vocabulary import shared

PIECE = re.compile(r"\{[\w:]+\}|[()\[\]|]|[^\s()\[\]|{}]+")


@dataclass(frozen=True)
class Slot:
    name: str
    kind: str
    """What may fill it. Written after a colon, or else the same as the name."""


Row = tuple["Part", ...]
Part = str | Slot | tuple[Row, ...]
"""A word, a slot, or a choice of rows."""

Fills = tuple[tuple[Slot, int, int], ...]
"""For each filled slot, where its words start and end."""

Ends = Callable[[Slot, int], Iterable[int]]
"""Where a slot that starts at a given word can end."""


def matches(template: str, message: list[Word], ends: Ends) -> Iterator[Fills]:
    """Every way in which the template accounts for the whole message."""

    def advance(parts: Row, at: int, fills: Fills) -> Iterator[Fills]:
        if not parts:
            if at == len(message):
                yield fills
            return
        part, rest = parts[0], parts[1:]
        if isinstance(part, tuple):
            for row in part:
                yield from advance(row + rest, at, fills)
        elif at == len(message):
            return
        elif isinstance(part, Slot):
            for end in ends(part, at):
                yield from advance(rest, end, (*fills, (part, at, end)))
        elif message[at].text == part:
            yield from advance(rest, at + 1, fills)

    return advance(_parsed(template), 0, ())


@cache
def _parsed(template: str) -> Row:
    whole = f"<opening> ({template}) <closing>"
    expanded = re.sub(r"<(\w+)>", lambda name: shared().phrases[name[1]], whole)
    return (_choice(iter(PIECE.findall(expanded))),)


def _choice(pieces: Iterator[str]) -> tuple[Row, ...]:
    rows: list[list[Part]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            rows.append([])
        elif piece in "([":
            rows[-1].append(_choice(pieces) + (((),) if piece == "[" else ()))
        elif piece.startswith("{"):
            name, _, kind = piece[1:-1].partition(":")
            rows[-1].append(Slot(name, kind or name))
        else:
            rows[-1].extend(spelling(piece))
    return tuple(map(tuple, rows))
