"""Direct commands. A template must account for the whole message, or the message is no command.

That is what keeps "don't migrate X" and "what if I migrated X?" from starting anything.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from agent.router.templates import Fills, Slot, matches
from agent.router.words import Word, has_any, line, spelling, words
from db.columns import Json
from tools.calls import Call
from tools.catalogue import catalogue
from tools.spec import Risk
from tools.vocabulary import shared, vocabularies

MOST_WORDS = 150
ENVIRONMENT_SLOTS = ("environment", "source", "target")

ONE_WORD = {
    # An unknown environment must be in lower case, or "Time to Value" would have a target in it.
    **dict.fromkeys(ENVIRONMENT_SLOTS, r"[a-z][a-z0-9_-]*"),
    "change_id": r"[0-9a-f]{12}",
    "backup_id": r"(?=.*\d)[A-Za-z0-9][\w.-]{5,}",
    "word": r"\w{2}.*|[A-Za-z0-9]|[\"'“«「].*",
    "ref": r"\w{2}.*|[A-Za-z0-9]|[\"'“«「].*",
}
"""Slots of these kinds take one word of this shape. The others take free text."""

BETWEEN_QUOTES = {",", "、", "the", "dashboard", "dashboards", "and", "и", "和"}


@dataclass(frozen=True)
class Reading:
    call: Call
    merit: tuple[int, int, int]
    """Known environments, any environments, and words that are not free text."""


def parse(text: str, environments: tuple[str, ...], previous: Call | None = None) -> Call | None:
    """The reading that explains most of the message, if there is one."""
    text = text.strip().rstrip(".!。！ ")
    is_question = text.endswith(("?", "？"))
    message = _Message(text.rstrip("?？ "), environments)
    if len(message.words) > MOST_WORDS or "\n" in text:
        return None
    readings = [
        reading
        for reading in message.readings(previous)
        if not is_question or catalogue()[reading.call.tool].risk is Risk.READ
    ]
    return max(readings, key=lambda reading: reading.merit).call if readings else None


class _Message:
    def __init__(self, text: str, environments: tuple[str, ...]) -> None:
        self.text = text
        self.words = words(text)
        self.environments = {spelling(name): name for name in environments}

    def readings(self, previous: Call | None) -> Iterator[Reading]:
        for name, vocabulary in vocabularies().items():
            if name in catalogue():
                for arguments, merit in self._fit(vocabulary.commands):
                    yield Reading(Call(tool=name, arguments=arguments), merit)
        if previous and previous.tool in catalogue():
            fields = catalogue()[previous.tool].arguments.model_fields
            slot = "target" if "target" in fields else "environment"
            for arguments, merit in self._fit(shared().repeat if slot in fields else []):
                elsewhere = previous.arguments | {slot: arguments["environment"]}
                yield Reading(Call(tool=previous.tool, arguments=elsewhere), merit)

    def _fit(self, templates: list[str]) -> Iterator[tuple[Json, tuple[int, int, int]]]:
        for template in templates:
            for fills in matches(template, self.words, self._ends):
                arguments = {slot.name: self._value(slot, self.words[a:b]) for slot, a, b in fills}
                if all(arguments.values()):
                    yield arguments, self._merit(fills)

    def _merit(self, fills: Fills) -> tuple[int, int, int]:
        places = [self.words[a:b] for slot, a, b in fills if slot.kind in ENVIRONMENT_SLOTS]
        free = sum(end - start for slot, start, end in fills if slot.kind not in ONE_WORD)
        known = sum(_spelt(place) in self.environments for place in places)
        return known, len(places), len(self.words) - free

    def _ends(self, slot: Slot, start: int) -> Iterable[int]:
        first, rest = self.words[start], range(start + 1, len(self.words) + 1)
        if slot.kind == "quoted":
            return [start + 1] if first.quote else []
        if slot.kind == "named":
            return [
                e for e in rest if self.words[e - 1].quote or self.words[e - 1].text == "dashboard"
            ]
        if slot.kind not in ONE_WORD:
            return rest
        if slot.kind == "ref" and (first.text,) in self.environments:
            return []  # "Deploy X from dev" asks for a migration, or for a branch called dev.
        if slot.kind in ENVIRONMENT_SLOTS:
            known = [
                n for n in self.environments if _spelt(self.words[start : start + len(n)]) == n
            ]
            if known:
                return [start + len(name) for name in known]
        return [start + 1] if re.fullmatch(ONE_WORD[slot.kind], self._as_typed([first])) else []

    def _value(self, slot: Slot, filling: list[Word]) -> str | list[str] | None:
        """What the words stand for, or None if they say more than an argument can."""
        if slot.kind in ENVIRONMENT_SLOTS:
            return self.environments.get(_spelt(filling), self._as_typed(filling))
        names = [word.quote for word in filling if word.quote]
        if not (names and all(word.quote or word.text in BETWEEN_QUOTES for word in filling)):
            if slot.name == "dashboards" and _spelt(filling) in map(spelling, shared().everything):
                return ["*"]
            if self._has_reservation(filling):
                return None
            names = [self._as_typed(filling)]
        if slot.name == "dashboards":
            return names
        return names[0] if len(names) == 1 else None

    def _has_reservation(self, filling: list[Word]) -> bool:
        """A pronoun, a condition, a negation, or a second request with its own environment."""
        leads = [lead for role in shared().roles.values() for lead in role] + ["on", "in"]
        places = [f"{lead} {name}" for lead in leads for name in self.environments.values()]
        signs = [*shared().exclusions, *shared().reservations, *places, "?", ";"]
        return _spelt(filling) in map(spelling, shared().pronouns) or has_any(line(filling), signs)

    def _as_typed(self, filling: list[Word]) -> str:
        return self.text[filling[0].start : filling[-1].end]


def _spelt(some: list[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in some)
