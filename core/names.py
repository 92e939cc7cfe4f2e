"""Help with names that people type."""

import unicodedata
from collections.abc import Iterable

from core.errors import InvalidInput
from core.text import Text


def fold(text: str) -> str:
    """The form in which two spellings compare equal: one case, one width, single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").split())


def near(name: str, known: Iterable[str], limit: int = 3, *, cutoff: int = 70) -> list[str]:
    """The known names that `name` may be a slip for, best first."""
    from rapidfuzz import process  # Only failed look-ups should pay for the import.

    matches = process.extract(
        name, sorted(set(known)), processor=fold, limit=limit, score_cutoff=cutoff
    )
    return [match for match, _score, _index in matches]


def split_pair(text: str) -> tuple[str, str]:
    first, _, second = (part.strip() for part in text.partition(":"))
    if not (first and second):
        raise InvalidInput(
            Text(
                "“{text}” must be two names with a colon between, such as dev:examples.", text=text
            )
        )
    return first, second


def quoted(name: str) -> Text:
    return Text("“{name}”", name=name)


def nonzero(*phrases: Text) -> list[Text]:
    """Return the phrases whose `count` is not 0, so that a sentence lists only what there is."""
    return [phrase for phrase in phrases if phrase.values["count"]]


def some(names: Iterable[Text | str], most: int = 12) -> list[Text | str]:
    """Return the first few, each once, and how many follow, so that a sentence stays readable."""
    distinct = list(dict.fromkeys(names))
    rest = [Text("{count:#} more", count=len(distinct) - most)] if distinct[most:] else []
    return [*distinct[:most], *rest]
