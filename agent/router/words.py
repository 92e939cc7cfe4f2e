"""Messages as words. Chinese has no spaces, so each of its characters counts as one."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from core.names import fold

SHORTEST_MENDED = 6
# One more opening mark may come before the closing one, as in «Отчёт «Продажи». Without that
# limit, each of many opening marks would search all the rest of the message.
PAIRED = [f"{a}(?!{b})[^{a}{b}]*(?:{a}[^{a}{b}]*)?{b}" for a, b in ("“”", "«»", "「」", "《》")]
QUOTED = "|".join([r'"[^"]+"', *PAIRED, r"(?<!\w)'[^']+'(?!\w)"])
LETTERS = r"[^\W\u2e80-\u9fff]+"
WORD = re.compile(rf"(?P<quoted>{QUOTED})|{LETTERS}(?:['’./-]{LETTERS})*|\S")


class Word(NamedTuple):
    text: str
    """Folded. A quotation is a single word, marks and all, so nothing in it reads as a keyword."""
    start: int
    end: int
    quote: str | None


def words(text: str) -> list[Word]:
    return [
        Word(
            fold(match[0]).replace("’", "'"),
            *match.span(),
            match[0][1:-1].strip() if match["quoted"] else None,
        )
        for match in WORD.finditer(text)
    ]


@lru_cache(maxsize=8192)
def spelling(phrase: str) -> tuple[str, ...]:
    return tuple(word.text for word in words(phrase))


def line(message: Iterable[Word]) -> str:
    """The unquoted words with a space on each side of each, in which `needle`s can be found."""
    return " {} ".format(" ".join(word.text if word.quote is None else '"' for word in message))


@lru_cache(maxsize=8192)
def needle(phrase: str) -> str:
    """A final * accepts any ending."""
    stem = phrase.removesuffix("*")
    return " " + " ".join(spelling(stem)) + (" " if stem == phrase else "")


def has_any(text_line: str, phrases: Iterable[str]) -> bool:
    return any(needle(phrase) in text_line for phrase in phrases)


class Speller:
    """Mends a slip inside a long word. It never touches an ending, where the tense is."""

    def __init__(self, lexicon: Iterable[str]) -> None:
        self._known = frozenset(lexicon)
        self._by_ends: dict[str, list[str]] = defaultdict(list)
        for word in sorted(self._known):
            if len(word) >= SHORTEST_MENDED:
                self._by_ends[word[0] + word[-1]].append(word)

    def corrected(self, message: list[Word]) -> list[Word]:
        return [word._replace(text=self._mend(word.text)) for word in message]

    def _mend(self, typed: str) -> str:
        candidates = [] if typed in self._known else self._by_ends.get(typed[:1] + typed[-1:], [])
        for word in candidates:
            # One letter inside "перенеси" makes it past.
            if OSA.distance(typed, word) == 1 and not typed.endswith("ли"):
                return word
        return typed
