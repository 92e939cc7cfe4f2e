"""Messages as words. Chinese has no spaces, so each of its characters counts as one."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.names import fold

QUOTED = r"\"[^\"]+\"|“[^”]+”|«[^»]+»|「[^」]+」|《[^》]+》|(?<!\w)'[^']+'(?!\w)"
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
