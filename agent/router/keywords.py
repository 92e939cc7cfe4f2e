"""Ranks tools by the keywords that a message contains."""

import re
from collections import Counter
from functools import cache

from agent.router.words import QUOTED, word
from core.names import fold
from tools.vocabulary import vocabularies


def rank(text: str) -> list[str]:
    """The tools with at least one hit, best first. Quoted words are names, and do not count."""
    folded = fold(QUOTED.sub(" ", text))
    hits = Counter(name for name, pattern in _patterns() if pattern.search(folded))
    return [name for name, _count in hits.most_common()]


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    return [
        (name, re.compile(word(fold(keyword))))
        for name, vocabulary in vocabularies().items()
        for keyword in [name, *vocabulary.keywords]
    ]
