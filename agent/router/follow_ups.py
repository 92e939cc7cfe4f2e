"""The tools that a conversation is in the middle of, which a short reply would never ask for."""

import re
from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from agent.router.scorer import Score

SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
MOST_TURNS = 4
FOR_A_BARE_REPLY = 6
"""Slots, for a message such as "yes please", which is short and has no keyword of any tool."""
SHORT_BYTES = 32
FOR_A_REPLY = 3
"""For a longer one, which may as well be a new request that needs the other slots."""


class Ranking(NamedTuple):
    scores: Callable[[str], list[Score]]
    """Best first."""
    has_keyword: Callable[[str], bool]
    """Far quicker, as it needs no embedding."""


class Exchange(NamedTuple):
    """An earlier turn."""

    request: str
    used: list[str]
    """The last one first."""
    last_words: str
    """The model's, if it had any."""

    @property
    def asks_back(self) -> bool:
        return any(mark in self.last_words for mark in "?？")


def carried(text: str, earlier: Sequence[Exchange], rank: Ranking, slots: int) -> list[str]:
    """The likeliest first. `slots` are kept for the last turn even if the subject has changed."""
    if not (earlier and slots):
        return []
    last = earlier[-1]
    is_bare = len(text.encode(errors="replace")) <= SHORT_BYTES and not any(
        score.hits for score in rank.scores(text)
    )

    def best(words: str) -> list[str]:
        return [score.tool for score in rank.scores(words)[:2]] if words else []

    proposed = _proposed(last.last_words, rank)
    if not (is_bare or last.asks_back):
        return _in_turn((last.used or best(last.request))[:slots], proposed[:1])
    # The request stays open through any number of questions back, so it is the oldest that counts.
    run = [last]
    for exchange in reversed(earlier[-MOST_TURNS:-1]):
        if not exchange.asks_back:
            break
        run.insert(0, exchange)
    used = [tool for exchange in reversed(run) for tool in exchange.used]
    asked = [best(exchange.request) for exchange in (run[0], last)]
    return _in_turn(proposed, *asked, used)[: FOR_A_BARE_REPLY if is_bare else FOR_A_REPLY]


def _proposed(words: str, rank: Ranking) -> list[str]:
    """What a reply names in its last sentence, and then anywhere."""
    sentences = list(filter(str.strip, SENTENCE_END.split(words)))
    questions = [each for each in sentences if each.rstrip().endswith(("?", "？"))]
    passages = dict.fromkeys([*(questions or sentences)[-1:], words] if words else [])
    ranked = (rank.scores(each)[:2] for each in passages if rank.has_keyword(each))
    return [score.tool for best in ranked for score in best if score.hits]


def _in_turn(*lists: list[str]) -> list[str]:
    """The first of each list, then the second of each, and so on."""
    return list(dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*lists)))))
