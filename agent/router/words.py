"""Patterns for words, in scripts that separate them with spaces and in Chinese, which does not."""

import re
from collections.abc import Iterable

LETTER = r"[^\W\u2e80-\u9fff]"
"""A character that continues a word."""

START = rf"(?:(?<!{LETTER})|(?!{LETTER}))"
"""Any place but the middle of a word."""

QUOTED = re.compile(
    r'"([^"]+)"|“([^”]+)”|«([^»]+)»|「([^」]+)」|《([^》]+)》|(?<!\w)\'([^\']+)\'(?!\w)'
)


def word(text: str) -> str:
    """Matches `text` whole. A final * accepts any ending."""
    stem = text.removesuffix("*") or text
    return START + re.escape(stem).replace(r"\ ", r"\s+") + (START if stem == text else "")


def any_of(texts: Iterable[str]) -> str:
    """Matches the longest of `texts` that fits, and nothing if there are none."""
    return "(?:{})".format("|".join(map(word, sorted(texts, key=len, reverse=True))) or "(?!)")


def quotes(text: str) -> list[str]:
    return [match[match.lastindex or 0].strip() for match in QUOTED.finditer(text)]
