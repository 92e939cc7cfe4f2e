"""Ranks tools by the keywords that a message contains."""

from collections import Counter

from agent.router.words import line, needle, words
from tools.vocabulary import vocabularies


def rank(text: str) -> list[str]:
    """The tools with at least one hit, best first. Quoted words are names, and do not count."""
    message = line(words(text))
    hits = Counter(
        name
        for name, vocabulary in vocabularies().items()
        for keyword in [name, *vocabulary.keywords]
        if needle(keyword) in message
    )
    return [name for name, _count in hits.most_common()]
