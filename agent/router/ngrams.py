"""How alike texts are in spelling: the cosine of their character n-grams, weighted by TF-IDF.

scikit-learn's vectorizer gives the same numbers, but importing it would cost a server 75 MB.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import hypot, log

import numpy as np
from numpy.typing import NDArray

LENGTHS = (2, 3, 4)
POSTING = np.dtype([("text", np.intp), ("weight", float)])


class NgramIndex:
    def __init__(self, texts: Sequence[str]) -> None:
        self._size = len(texts)
        counted = list(map(_ngrams, texts))
        spread = Counter(ngram for counts in counted for ngram in counts)
        self._rarity = {ngram: 1 + log((1 + len(texts)) / (1 + n)) for ngram, n in spread.items()}
        postings = defaultdict(list)
        for number, counts in enumerate(counted):
            for ngram, weight in self._unit_vector(counts).items():
                postings[ngram].append((number, weight))
        self._postings = {ngram: np.array(found, POSTING) for ngram, found in postings.items()}

    def similarities(self, text: str) -> NDArray[np.floating]:
        """To each of the indexed texts, from 0 to 1."""
        cosines = np.zeros(self._size)
        for ngram, weight in self._unit_vector(_ngrams(text)).items():
            found = self._postings[ngram]
            cosines[found["text"]] += weight * found["weight"]
        return cosines

    def _unit_vector(self, counts: Counter[str]) -> dict[str, float]:
        known = counts.keys() & self._rarity.keys()
        weights = {ngram: (1 + log(counts[ngram])) * self._rarity[ngram] for ngram in sorted(known)}
        length = hypot(*weights.values())
        return {ngram: weight / length for ngram, weight in weights.items()}


def _ngrams(text: str) -> Counter[str]:
    """Within words, whose ends count as characters."""
    padded = [f" {word} " for word in text.split()]
    return Counter(
        word[at : at + n] for word in padded for n in LENGTHS for at in range(len(word) - n + 1)
    )
