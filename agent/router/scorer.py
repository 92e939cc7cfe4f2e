"""How well each tool fits a message, by keywords, character n-grams and embeddings."""

import re
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import lru_cache, partial
from itertools import compress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from agent.router.embeddings import EncoderGone, Vectors, embedder
from agent.router.keywords import Keywords
from agent.router.ngrams import NgramIndex
from agent.router.tuning import Weights
from core import runtime
from core.names import fold

NEAR_IN_SPELLING = 0.45
NEAR_IN_MEANING = 0.6
"""Cosines to a tool's nearest text."""


class Profile(NamedTuple):
    keywords: Sequence[str]
    texts: Sequence[str]
    """The description and the examples."""


class Score(NamedTuple):
    tool: str
    hits: list[str]
    keyword: float
    ngram: float
    embedding: float
    """The three parts are weighted already."""

    @property
    def total(self) -> float:
        return self.keyword + self.ngram + self.embedding


class Scorer:
    """No one signal decides: a keyword that shut out the embedding would cause most misses."""

    def __init__(self, profiles: Mapping[str, Profile], weights: Weights) -> None:
        self.keywords = Keywords({tool: profile.keywords for tool, profile in profiles.items()})
        self._tools, self._weights = list(profiles), weights
        self._texts = [text for profile in profiles.values() for text in profile.texts]
        self._starts = np.cumsum([0] + [len(profile.texts) for profile in profiles.values()])[:-1]
        self._ngrams = NgramIndex(list(map(_without_masks, self._texts)))
        self._vectors: Future[Vectors] | None = None
        self._embedding = threading.Lock()
        # A message is scored again in the next turn, as its context.
        self._by_ngrams = lru_cache(256)(self._ngram_scores)
        self._by_meaning = lru_cache(256)(self._embedding_scores)

    def embed_examples(self) -> None:
        """Wait for the examples' vectors, if the model is ready. At first that takes seconds."""
        if examples := self._examples():
            wait([examples])

    @property
    def is_semantic(self) -> bool:
        examples = self._examples()
        return examples is not None and examples.done() and examples.exception() is None

    def scores(self, text: str) -> list[Score]:
        """Best first."""
        hits, weights = self.keywords.hits(text), self._weights
        ngram = self._by_ngrams(text)
        embedding: NDArray[np.floating] = np.zeros(len(self._tools))
        if self.is_semantic:
            with suppress(EncoderGone):
                embedding = self._by_meaning(text)
        found = [
            Score(
                tool,
                list(hits.get(tool, {})),
                # A second hit says less than the first.
                weights.keyword * sum(hits.get(tool, {}).values()) ** 0.5,
                weights.ngram * float(ngram[index]),
                weights.embedding * float(embedding[index]),
            )
            for index, tool in enumerate(self._tools)
        ]
        return sorted(found, key=lambda score: -score.total)

    def fitting(self, text: str) -> set[str]:
        """The tools that have anything to do with it. By scores alone, some tool always wins."""
        is_near = self._nearest(self._ngrams.similarities(_without_masks(text))) >= NEAR_IN_SPELLING
        if self.is_semantic:
            with suppress(EncoderGone):
                is_near |= self._nearest(self._cosines(text)) >= NEAR_IN_MEANING
        return {*compress(self._tools, is_near), *self.keywords.hits(text)}

    def _examples(self) -> Future[Vectors] | None:
        """None unless the model is ready. The first look after that begins to embed them."""
        if embedder().status != "ready":
            return None
        with self._embedding:
            if self._vectors is None:
                embed = partial(embedder().encode_cached, self._texts)
                self._vectors = runtime.spawn("examples", embed)
        return self._vectors

    def _ngram_scores(self, text: str) -> NDArray[np.floating]:
        return self._by_tool(self._ngrams.similarities(_without_masks(text)))

    def _embedding_scores(self, text: str) -> NDArray[np.floating]:
        return self._by_tool(self._cosines(text))

    def _cosines(self, text: str) -> NDArray[np.floating]:
        assert self._vectors is not None
        return np.asarray(self._vectors.result() @ embedder().encode([text])[0])

    def _nearest(self, similarities: NDArray[np.floating]) -> NDArray[np.floating]:
        return np.maximum.reduceat(similarities, self._starts)

    def _by_tool(self, similarities: NDArray[np.floating]) -> NDArray[np.floating]:
        """A tool's nearest text and its average one, as standard scores so that signals add up."""
        nearest = self._nearest(similarities)
        average = np.add.reduceat(similarities, self._starts) / np.diff(
            [*self._starts, len(similarities)]
        )
        return (_standard(nearest) + _standard(average)) / 2


def _standard(values: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.asarray((values - values.mean()) / (values.std() or 1))


def _without_masks(text: str) -> str:
    """Their letters would favour whichever tool has the most of them among its examples."""
    return re.sub(r"\[(dashboard|dataset|name)\]", " ", fold(text))
