"""Direct commands. A template must account for the whole message, or the message is no command.

That is what keeps "don't migrate X" and "what if I migrated X?" from starting anything.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache

from agent.router import templates, times
from agent.router.names import Names, stemmed
from agent.router.slots import (
    DDL,
    ENVIRONMENT_SLOTS,
    EXPRESSION,
    FROM_STORAGE,
    FULL_NAME,
    ONE_WORD,
    STATEMENT,
    TITLE_SLOTS,
    TITLES,
    VERBATIM_SLOTS,
)
from agent.router.templates import Fills, Slot
from agent.router.words import Word, has_any, line, spelling, words
from core.names import fold
from db.columns import Json
from tools.arguments import ENVIRONMENT
from tools.calls import Call
from tools.catalogue import catalogue
from tools.spec import Risk
from tools.vocabulary import shared, vocabularies

MOST_WORDS = 150
SEPARATORS = {",", "、", "and", "и", "和", "与"}


@dataclass
class Reading:
    call: Call
    unknown: list[str] = field(default_factory=list)
    """Environments and titles that nothing answers to."""
    is_literal: bool = True
    """Every name in it is known, and was typed as it is."""
    corrected: dict[str, str] = field(default_factory=dict)
    """The title that each misspelt one was taken for."""
    merit: tuple[int, ...] = ()

    @property
    def only_reads(self) -> bool:
        return catalogue()[self.call.tool].risk is Risk.READ


def parse(text: str, names: Names, previous: Call | None = None) -> Reading | None:
    """The reading that explains most of the message, if there is one."""
    text = text.strip().rstrip(".!。！ ")
    is_question = text.endswith(("?", "？"))
    text = text.rstrip("?？ ")
    typed = words(text)
    if len(typed) > MOST_WORDS or fold(text) in map(fold, names.dashboards):
        return None
    message = _Message(text, typed, names)
    may_write = not (is_question or has_any(line(message.words), shared().descriptions))
    try:
        readings = [each for each in message.readings(previous) if may_write or each.only_reads]
        if all(each.unknown for each in readings):
            readings += message.reads_of_a_bare_place()
    except templates.TooManyReadings:
        return None
    return max(readings, key=lambda each: (each.merit, each.only_reads), default=None)


def command(text: str, names: Names, previous: Call | None = None) -> Call | None:
    """The call, if the message is a command and all that it names exists."""
    reading = parse(text, names, previous)
    return reading.call if reading and not reading.unknown else None


class _Message:
    def __init__(self, text: str, typed: list[Word], names: Names) -> None:
        self.text, self.typed, self.names = text, typed, names
        self.words = templates.speller().corrected(self.typed)
        spelt = _spelt(typed)
        self._places_at = [
            [name for name in names.places if spelt[at : at + len(name)] == name]
            for at in range(len(typed))
        ]

    def readings(self, previous: Call | None) -> Iterator[Reading]:
        for name, tool in catalogue().items():
            placed = ENVIRONMENT in tool.fields
            yield from self._fit(name, vocabularies()[name].commands, placed=placed)
        if previous and previous.tool in catalogue():
            slot = catalogue()[previous.tool].main_environment or ""
            for reading in self._fit(previous.tool, shared().repeat if slot else []):
                call = reading.call
                call.arguments = previous.arguments | {slot: call.arguments["environment"]}
                yield reading

    def reads_of_a_bare_place(self) -> Iterator[Reading]:
        """As in "health check prod". Beside free text, the name could be that text's last word."""
        for name, tool in catalogue().items() if any(self._places_at) else []:
            if tool.risk is Risk.READ and ENVIRONMENT in tool.fields:
                commands = [f"{each} {{{ENVIRONMENT}}}" for each in vocabularies()[name].commands]
                for reading in self._fit(name, commands):
                    if len(reading.call.arguments) == 1 and not reading.unknown:
                        yield reading

    def _fit(self, tool: str, commands: list[str], *, placed: bool = False) -> Iterator[Reading]:
        for template in commands:
            for fills in templates.matches(template, self.words, self._ends, placed=placed):
                if any(self._is_clipped(*fill) for fill in fills) or self._splits_a_title(fills):
                    continue
                reading = Reading(Call(id="", tool=tool))
                arguments: Json = {
                    slot.name: self._value(slot, self.typed[start:end], reading)
                    for slot, start, end in fills
                }
                if all(arguments.values()) and len(arguments) == len(fills):
                    reading.call = Call(tool=tool, arguments=_nested(arguments))
                    if any(slot in arguments for slot in FROM_STORAGE):
                        places = [arguments.get(slot) for slot in ENVIRONMENT_SLOTS]
                        reading.unknown = [name for name in reading.unknown if name in places]
                    reading.merit = self._merit(fills, reading)
                    yield reading

    def _is_clipped(self, slot: Slot, start: int, end: int) -> bool:
        """The title "My Draft" must not lose its first word as a filler."""
        beside = self.typed[start - 1 : start] + self.typed[end : end + 1]
        is_verbatim = slot.name in VERBATIM_SLOTS and not self.typed[start].quote
        return is_verbatim and any(word.text in shared().fillers for word in beside)

    def _splits_a_title(self, fills: Fills) -> bool:
        """The first word of "Backup Sales on prod" is no verb if that is a dashboard's title."""
        _kind, _name, start, end = next(self.names.mentions(self.typed), ("", "", 0, 0))
        return bool(fills) and start == 0 < fills[0][1] < end

    def _merit(self, fills: Fills, reading: Reading) -> tuple[int, ...]:
        places = [self.typed[a:b] for slot, a, b in fills if slot.kind in ENVIRONMENT_SLOTS]
        known = sum(_spelt(place) in self.names.places for place in places)
        titled = any(slot.name in TITLE_SLOTS for slot, _start, _end in fills)
        closed = (*ENVIRONMENT_SLOTS, *shared().terms)
        free = sum(end - start for slot, start, end in fills if slot.kind not in closed)
        return (
            not reading.unknown,
            known,
            len(places),
            reading.is_literal,
            titled and not reading.unknown,
            -free,
        )

    def _ends(self, slot: Slot, start: int) -> Iterable[int]:
        first, rest = self.typed[start], range(start + 1, len(self.words) + 1)
        if slot.kind == "quoted":
            return [start + 1] if first.quote else []
        if slot.kind == "full_name":
            is_name = FULL_NAME.fullmatch(self._as_typed(self.typed[start : start + 2]))
            return [start + 2] if is_name else []
        if slot.kind in shared().terms:
            return [end for end in rest if _spelt(self.typed[start:end]) in _terms(slot.kind)]
        if read := times.READERS.get(slot.kind):
            near = rest[: times.MOST_WORDS]
            return [end for end in near if read(self._as_typed(self.typed[start:end]))]
        if slot.kind not in ONE_WORD:
            return rest
        places = self._places_at[start]
        if places and slot.kind in ENVIRONMENT_SLOTS:
            return [start + len(name) for name in places]
        if places and slot.kind in ("ref", "revision", "identifier"):
            return []  # "Deploy X from dev" may mean a migration, or a branch called dev.
        return [start + 1] if re.fullmatch(ONE_WORD[slot.kind], self._as_typed([first])) else []

    def _value(self, slot: Slot, filling: list[Word], reading: Reading) -> str | list[str] | None:
        """What the words stand for, or None if they say more than an argument can."""
        typed = self._as_typed(filling)
        if slot.kind in ENVIRONMENT_SLOTS:
            if (place := self.names.places.get(_spelt(filling))) is None:
                reading.unknown.append(typed)
                reading.is_literal = False
            return place or typed
        if slot.name in TITLE_SLOTS or slot.kind == TITLES:
            titles = self._titles(slot, filling, reading)
            if slot.name != "dashboard":
                return titles
            return titles[0] if len(titles) == 1 else None
        if slot.kind == "possessive":
            return typed[:-2]
        if slot.kind in shared().terms:
            return _terms(slot.kind).get(_spelt(filling))
        if read := times.READERS.get(slot.kind):
            return read(typed)
        return self._free_text(slot, filling, reading)

    def _free_text(
        self, slot: Slot, filling: list[Word], reading: Reading
    ) -> str | list[str] | None:
        typed = self._as_typed(filling)
        if slot.kind == "asset" and (title := self._title(filling, reading)):
            reading.is_literal &= bool(filling[-1].quote) or fold(typed) == fold(title)
            return title
        if len(filling) == 1 and filling[0].quote:
            typed = filling[0].quote
        elif not self._is_plain(slot, filling):
            return None
        elif slot.name == "sql":
            typed = _unfenced(typed)
        elif slot.kind == "topic":
            typed = stemmed(typed)  # "Про продажи" must find "Воронка продаж".
        return [typed] if slot.name == "tables" else typed

    def _is_plain(self, slot: Slot, filling: list[Word]) -> bool:
        if slot.name == "sql":
            is_statement = (DDL if slot.kind == "ddl" else STATEMENT).fullmatch(
                _unfenced(self._as_typed(filling))
            )
            return bool(is_statement) and not self._names_a_place(filling)
        if any(word.quote for word in filling):
            return False  # The quotation is the argument, so the rest says something else.
        if slot.kind == "topic" and has_any(line(filling), shared().not_topics):
            return False
        if slot.kind == "asset" and _spelt(filling) in self.names.places:
            return False
        if slot.kind == "asset" and has_any(line(filling), ["from", "из"]):
            return False  # "Remove maria from Sales dashboard" names no dashboard to delete.
        if slot.name not in (*VERBATIM_SLOTS, "query") and _points_back(filling):
            return False
        if slot.kind == "expression":
            return bool(EXPRESSION.fullmatch(self._as_typed(filling)))
        is_no_name = slot.name != "message" and line(filling).strip() in shared().not_names
        return not (is_no_name or self._has_reservation(filling) or self._lists(filling))

    def _titles(self, slot: Slot, filling: list[Word], reading: Reading) -> list[str]:
        mended = templates.speller().corrected(filling)
        if slot.name == "dashboards" and _spelt(mended) in map(spelling, shared().everything):
            return ["*"]
        for parts in ([filling], _split(filling)):
            titles = [self._title(part, reading) for part in parts]
            if all(titles):
                typed = [self._as_typed(part) for part in parts]
                reading.is_literal &= all(
                    part[-1].quote or fold(text) == fold(title or "")
                    for part, text, title in zip(parts, typed, titles, strict=True)
                )
                return list(filter(None, titles))
        is_plain = slot.kind not in ("named", TITLES) or filling[-1].text == "dashboard"
        if self._has_reservation(filling) or _points_back(filling) or not is_plain:
            return []
        reading.is_literal = False
        if not (all(parts) and any(titles)):  # Nothing says that it is a list.
            parts, titles = [filling], [None]
        named = [title or self._as_typed(part) for part, title in zip(parts, titles, strict=True)]
        reading.unknown += [name for name in named if name not in titles]
        return named

    def _title(self, part: list[Word], reading: Reading) -> str | None:
        """Quotes are taken at their word. Anything else must name a known dashboard."""
        nouns = {word for noun in shared().dashboard_nouns for word in spelling(noun)} | {"the"}
        quoted = [word.quote for word in part if word.quote]
        if len(quoted) == 1 and all(word.quote or word.text in nouns for word in part):
            return self.names.uninflected(quoted[0])
        if not part:
            return None
        title = self.names.title(typed := self._as_typed(part))
        if title and self.names.is_misspelt(typed):
            reading.corrected[typed] = title
        return title

    def _has_reservation(self, filling: list[Word]) -> bool:
        """A pronoun, a condition, a negation, or a second request with its own environment."""
        signs = [*shared().exclusions, *shared().reservations, "?", ";"]
        return (
            _spelt(filling) in map(spelling, shared().pronouns)
            or has_any(line(filling), signs)
            or self._names_a_place(filling)
            or "\n" in self._as_typed(filling)
        )

    def _names_a_place(self, filling: list[Word]) -> bool:
        leads = [lead for role in shared().roles.values() for lead in role] + ["on", "in", "在"]
        text = line(filling)
        places = [" ".join(place) for place in self.names.places if f" {place[0]} " in text]
        return has_any(text, [f"{lead} {place}" for lead in leads for place in places])

    def _lists(self, filling: list[Word]) -> bool:
        """What follows "and" in free text may well be a second request."""
        return any(word.text in SEPARATORS or word.text in "并再" for word in filling)

    def _as_typed(self, filling: list[Word]) -> str:
        return self.text[filling[0].start : filling[-1].end]


@cache
def _terms(kind: str) -> dict[tuple[str, ...], str]:
    meanings = shared().terms[kind].items()
    return {spelling(term): value for value, terms in meanings for term in terms}


def _points_back(filling: list[Word]) -> bool:
    return has_any(line(filling), shared().references)


def _nested(arguments: Json) -> Json:
    nested: Json = {}
    for path, value in arguments.items():
        name, _, key = path.partition(".")
        nested[name] = nested.get(name, {}) | {key: value} if key else value
    return nested


def _unfenced(sql: str) -> str:
    return sql.strip("`").removeprefix("sql").strip()


def _spelt(some: list[Word]) -> tuple[str, ...]:
    return tuple(word.text for word in some)


def _split(filling: list[Word]) -> list[list[Word]]:
    parts: list[list[Word]] = [[]]
    for word in filling:
        if word.text not in SEPARATORS:
            parts[-1].append(word)
        elif parts[-1]:
            parts.append([])
    return parts
