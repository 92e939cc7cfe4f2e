"""The names that a message may mention, and how people inflect and misspell them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from pydantic import BaseModel
from rapidfuzz import fuzz, process

from agent.router.words import Word, spelling, words
from core.names import fold
from core.stemming import stem
from tools.vocabulary import shared

CLOSE_ENOUGH = 85
CLEAR_LEAD = 5

Spelling = tuple[str, ...]


class Names(BaseModel):
    """Also the format of the file that `dashwarden route --catalog` reads."""

    environments: list[str] = []
    dashboards: list[str] = []
    datasets: list[str] = []
    complete: bool = True
    """False if some environment could not be asked, so an unknown title proves nothing."""

    @cached_property
    def places(self) -> dict[Spelling, str]:
        """Each environment by its name and its aliases. An alias that fits two fits neither."""
        found: dict[Spelling, str] = {}
        for aliases in shared().environment_aliases:
            meant = [name for name in self.environments if fold(name) in aliases]
            found |= dict.fromkeys(map(spelling, aliases), meant[0]) if len(meant) == 1 else {}
        found |= {spelling(name): name for name in self.environments}
        declined = {
            (f"{alias[0]}{joint}{ending}",): name
            for alias, name in found.items()
            if len(alias) == 1 and alias[0].isascii()
            for joint in "'-"
            for ending in ("а", "е", "у", "ом")  # As in "на staging'е".
        }
        return declined | found

    def title(self, typed: str) -> str | None:
        """The one dashboard that these words name, if only by another case ending or a slip."""
        wanted = _stems(words(typed))
        for form in (wanted, *_without_nouns(wanted)):
            exact = self._titles.get(form, [])
            if literal := [title for title in exact if fold(title) == fold(typed)]:
                return literal[0]
            if exact:
                return exact[0] if len(exact) == 1 else None
        return next(filter(None, map(self._nearest, (wanted, *_without_nouns(wanted)))), None)

    def is_misspelt(self, typed: str) -> bool:
        """Whether `title` can only guess at it."""
        wanted = _stems(words(typed))
        return not any(form in self._titles for form in (wanted, *_without_nouns(wanted)))

    def uninflected(self, quote: str) -> str:
        """Russian declines a title inside quotation marks too."""
        titles = self._titles.get(_stems(words(quote)), [])
        return titles[0] if len(titles) == 1 else quote

    def mentions(self, message: list[Word]) -> Iterator[tuple[str, str, int, int]]:
        """The kind, the name and the span of words of each known name, the longest first."""
        stems, at = _stems(message), 0
        while at < len(stems):
            for form, kind, name in self._by_first_word.get(stems[at], []):
                if stems[at : at + len(form)] == form:
                    yield kind, name, at, at + len(form)
                    at += len(form) - 1
                    break
            at += 1

    def _nearest(self, wanted: Spelling) -> str | None:
        text = " ".join(wanted)
        best = process.extract(text, self._joined, scorer=fuzz.ratio, limit=2)
        first, second, *_ = [score for _title, score, _index in best] + [0, 0]
        if first < max(CLOSE_ENOUGH, second + CLEAR_LEAD):
            return None
        form = tuple(best[0][0].split(" "))
        # "Sales 2024" is no slip for "Sales 2025", nor "Sales EU" for "Sales US" or "Sales".
        differing = set(form) ^ set(wanted)
        if any(len(word) < 4 or re.search(r"\d", word) for word in differing):
            return None
        # Nor is a further word: "keep Sales" and "Sales copy" do not mean Sales.
        if len(wanted) > len(form) and len("".join(wanted)) > len("".join(form)) + 1:
            return None
        titles = self._titles[form]
        return titles[0] if len(titles) == 1 else None

    @cached_property
    def _titles(self) -> dict[Spelling, list[str]]:
        titles = defaultdict(list)
        for title in dict.fromkeys(self.dashboards):
            titles[_stems(words(title))].append(title)
        return dict(titles)

    @cached_property
    def _joined(self) -> list[str]:
        return [" ".join(form) for form in self._titles]

    @cached_property
    def _by_first_word(self) -> dict[str, list[tuple[Spelling, str, str]]]:
        entries = [(form, "dashboard", titles[0]) for form, titles in self._titles.items()]
        entries += [(_stems(words(name)), "dataset", name) for name in self.datasets]
        index = defaultdict(list)
        for entry in sorted(entries, key=lambda entry: -len(entry[0])):
            if entry[0]:
                index[entry[0][0]].append(entry)
        return dict(index)


def stemmed(text: str) -> str:
    return " ".join(stem(word, "russian") for word in text.split())


def _stems(some: list[Word]) -> Spelling:
    """Only Russian declines a title. In English, "Orders" and "Ordering" are two titles."""
    return tuple(stem(word.text, "russian") for word in some)


def _without_nouns(form: Spelling) -> Iterator[Spelling]:
    """For "the Churn dashboard" and its like. The title may itself end in that noun."""
    bare = form[1:] if form[:1] == ("the",) else form
    yield bare
    for noun in (_stems(words(noun)) for noun in shared().dashboard_nouns):
        if bare[: len(noun)] == noun:
            yield bare[len(noun) :]
        if bare[-len(noun) :] == noun:
            yield bare[: -len(noun)]
    yield (*bare, "dashboard")
