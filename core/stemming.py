"""Words without their endings, by Snowball."""

from functools import lru_cache
from typing import Literal

import snowballstemmer

CASE_ENDING_LETTERS = "аеиоуыэюяйьвгмх"
SHORTEST = 3


@lru_cache(maxsize=65_536)
def stem(word: str, language: Literal["english", "russian"]) -> str:
    """The start that a lower-case word shares with its other forms, such as "polic" of "policy".

    A word in another alphabet is returned as it is.
    """
    # A stemmer keeps state, so threads cannot share one.
    found = snowballstemmer.stemmer(language).stemWord(word)
    if language == "russian":
        # Snowball takes some nouns for verbs: "аудит" gives "ауд", but "аудита" gives "аудит".
        length = max(len(found), len(word.rstrip(CASE_ENDING_LETTERS)))
    else:
        # Its last letter may not be the word's: "polici" of "policy", "stage" of "staging".
        length = len(found.rstrip("ei"))
    return word[: max(length, SHORTEST)]
