"""Command templates: (one|other), [optional], {argument} and <shared phrase>."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from agent.router.words import Speller, Word, spelling
from tools.vocabulary import shared, vocabularies

MOST_READINGS = 300

PHRASE = re.compile(r"<(\w+)>")
PIECE = re.compile(r"\{[\w:.]+\}|[()\[\]|]|[^\s()\[\]|{}]+")


@dataclass(frozen=True)
class Slot:
    name: str
    """An argument or, as in `set.published`, a key inside one."""
    kind: str
    """What may fill it. Written after a colon, or else the same as the name."""


Row = tuple["Part", ...]
Part = str | Slot | tuple[Row, ...]
"""A word, a slot, or a choice of rows."""

Fills = tuple[tuple[Slot, int, int], ...]
"""For each filled slot, where its words start and end."""

Ends = Callable[[Slot, int], Iterable[int]]
"""Where a slot that starts at a given word can end."""


class TooManyReadings(Exception):
    """A message that could be divided among the slots in so many ways is no plain command."""


def matches(template: str, message: list[Word], ends: Ends, *, placed: bool) -> list[Fills]:
    """Every way in which the template accounts for the whole message.

    Articles and their like may stand anywhere. So may the environment of a `placed` command,
    whether or not its template says so.
    """
    present = {word.text for word in message}
    if not _may_match(template, present):
        return []
    # Most messages have no word of an opening or a closing, which are many choices to search.
    opening, closing = (
        () if present.isdisjoint(_words_of(name)) else _row(name)
        for name in ("<opening>", "<closing>")
    )
    whole = opening + _row(template) + closing
    may_place = placed and _may_match("<place>", present)
    return _Search(message, ends).endings(whole, 0, may_place=may_place)


def _may_match(template: str, present: set[str]) -> bool:
    return any(all(not present.isdisjoint(some) for some in needs) for needs in _needs(template))


class _Search:
    def __init__(self, message: list[Word], ends: Ends) -> None:
        self._texts, self._ends = tuple(word.text for word in message), ends
        self._known: dict[tuple[tuple[int, ...], int, bool], list[Fills]] = {}

    def endings(self, parts: Row, at: int, *, may_place: bool) -> list[Fills]:
        """The ways in which `parts` account for the words from `at` on."""
        # By identity, since the templates are cached and hashing a nested choice is slow.
        if (state := (tuple(map(id, parts)), at, may_place)) in self._known:
            return self._known[state]
        found: list[Fills] = [()] if at == len(self._texts) and not parts else []
        for rest, end, filled in self._steps(parts, at):
            found += [filled + more for more in self.endings(rest, end, may_place=may_place)]
        if may_place and at < len(self._texts):
            found += self.endings(_row("<place>") + parts, at, may_place=False)
        self._known[state] = found = list(dict.fromkeys(found))
        if len(found) > MOST_READINGS:
            raise TooManyReadings
        return found

    def _steps(self, parts: Row, at: int) -> Iterator[tuple[Row, int, Fills]]:
        first, rest = parts[0] if parts else None, parts[1:]
        if isinstance(first, tuple):
            word = self._texts[at] if at < len(self._texts) else ""
            # Most rows of a choice fail at their first word, and are not worth a step.
            rows = (row for row in first if word in _fillers() or _may_start(row, word))
            yield from ((row + rest, at, ()) for row in rows)
        elif at < len(self._texts):
            if isinstance(first, Slot):
                yield from ((rest, end, ((first, at, end),)) for end in self._ends(first, at))
            elif first == self._texts[at]:
                yield rest, at + 1, ()
            for filler in _fillers().get(self._texts[at], []):
                if self._texts[at : at + len(filler)] == filler:
                    yield parts, at + len(filler), ()


def _may_start(row: Row, word: str) -> bool:
    return not row or not isinstance(row[0], str) or row[0] == word


@cache
def speller() -> Speller:
    commands = [command for entry in vocabularies().values() for command in entry.commands]
    return Speller(spelling(" ".join([*commands, *shared().phrases.values()])))


@cache
def _needs(template: str) -> list[list[set[str]]]:
    """A quick test that spares most templates the search.

    For each of the template's alternatives, sets of which the message must have a word each.
    """
    (rows,) = _row(template)
    assert isinstance(rows, tuple)
    return [list(filter(None, map(_one_needed, row))) for row in rows]


def _one_needed(part: Part) -> set[str]:
    """Words without any of which the part cannot match. Empty if it needs none."""
    if not isinstance(part, tuple):
        return set() if isinstance(part, Slot) else {part}
    # A row's last word says more than its first, which is often a verb that many commands share.
    each = [next(filter(None, map(_one_needed, reversed(row))), set()) for row in part]
    return set().union(*each) if all(each) else set()


@cache
def _fillers() -> dict[str, list[tuple[str, ...]]]:
    spellings = list(map(spelling, shared().fillers + shared().courtesies))
    return {first: [each for each in spellings if each[0] == first] for first, *_ in spellings}


@cache
def _words_of(template: str) -> frozenset[str]:
    return frozenset(spelling(re.sub(r"[()\[\]|]", " ", _expanded(template))))


@cache
def _row(template: str) -> Row:
    return (_choice(iter(PIECE.findall(_expanded(template)))),)


def _expanded(template: str) -> str:
    while PHRASE.search(template):
        template = PHRASE.sub(lambda name: shared().phrases[name[1]], template)
    return template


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
