"""Direct commands. A template must account for the whole message, or the message is no command.

That is what keeps "don't migrate X" and "what if I migrated X?" from starting anything.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count

from agent.router.words import QUOTED, START, any_of, quotes, word
from core.names import fold
from db.columns import Json
from tools.calls import Call
from tools.catalogue import catalogue
from tools.spec import Risk
from tools.vocabulary import shared, vocabularies

LONGEST_COMMAND = 2000
ENVIRONMENT_SLOTS = ("environment", "source", "target")

TOKEN = re.compile(r"\[\{[\w:]+\}\]|\{[\w:]+\}|[()\[\]|]|[^\s()\[\]|{}]+")
SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}
SLOT_PATTERNS = {
    "change_id": r"[0-9a-f]{12}",
    "backup_id": r"(?=[\w.-]*\d)[a-z0-9][\w.-]{5,}",
    "word": r"[^\s\u2e80-\u9fff]+",
    "quoted": QUOTED.pattern,
    "named": rf"(?:{QUOTED.pattern}|.+?\sdashboard)",
}
"""By the slot's name, or by the kind after its colon. Any other slot takes free text."""

BETWEEN_QUOTES = re.compile(r"(?:[\s,、]|the|dashboards?|and|и|和)*", re.IGNORECASE)


def parse(text: str, environments: tuple[str, ...], previous: Call | None = None) -> Call | None:
    """The reading that explains most of the message, if there is one."""
    message = text.strip().replace("，", ",").rstrip(".!。！ ")
    if len(message) > LONGEST_COMMAND or "\n" in message:
        return None
    is_question = message.endswith(("?", "？"))
    readings = [
        call
        for call in _readings(message.rstrip("?？ "), environments, previous)
        if not is_question or catalogue()[call.tool].risk is Risk.READ
    ]

    def merit(call: Call) -> tuple[int, int]:
        named = [call.arguments.get(slot) for slot in ENVIRONMENT_SLOTS]
        return sum(name in environments for name in named), sum(map(bool, named))

    return max(readings, key=merit, default=None)


def _readings(message: str, environments: tuple[str, ...], previous: Call | None) -> Iterator[Call]:
    for name, vocabulary in vocabularies().items():
        if name in catalogue():
            for arguments in _matches(vocabulary.commands, message, environments):
                yield Call(tool=name, arguments=arguments)
    if previous and previous.tool in catalogue():
        fields = catalogue()[previous.tool].arguments.model_fields
        slot = "target" if "target" in fields else "environment"
        for arguments in _matches(shared().repeat if slot in fields else [], message, environments):
            elsewhere = previous.arguments | {slot: arguments["environment"]}
            yield Call(tool=previous.tool, arguments=elsewhere)


def _matches(templates: list[str], message: str, environments: tuple[str, ...]) -> Iterator[Json]:
    for template in templates:
        if match := _compile(template, environments).fullmatch(message):
            slots = {
                group.rpartition("_")[0]: text for group, text in match.groupdict().items() if text
            }
            arguments = {
                slot: _value(slot, text.strip(), environments) for slot, text in slots.items()
            }
            if all(arguments.values()):
                yield arguments


def _value(slot: str, text: str, environments: tuple[str, ...]) -> str | list[str] | None:
    """The argument that the words stand for, or None if they say more than an argument can."""
    if slot in ENVIRONMENT_SLOTS:
        return next((name for name in environments if fold(name) == fold(text)), text)
    unquoted = QUOTED.sub(" ", text)
    if quotes(text) and BETWEEN_QUOTES.fullmatch(unquoted):
        names = quotes(text)
    elif slot == "dashboards" and fold(text) in shared().everything:
        names = ["*"]
    elif fold(text) in shared().pronouns or _reservation(environments).search(fold(unquoted)):
        return None
    else:
        names = [text]
    if slot == "dashboards":
        return names
    return names[0] if len(names) == 1 else None


@cache
def _reservation(environments: tuple[str, ...]) -> re.Pattern[str]:
    """A sign of a condition, a negation, or a second request that names its own environment."""
    prepositions = [text for texts in shared().roles.values() for text in texts] + ["on", "in"]
    place = rf"{any_of(prepositions)}\s*{any_of(map(fold, environments))}"
    return re.compile(rf"{any_of(shared().reservations)}|{place}|[?;]")


@lru_cache(maxsize=1024)
def _compile(template: str, environments: tuple[str, ...]) -> re.Pattern[str]:
    expanded = re.sub(
        r"<(\w+)>", lambda name: shared().phrases[name[1]], f"<opening> ({template}) <closing>"
    )
    numbers = count()

    def translate(token: str) -> str:
        if token in SYNTAX:
            return SYNTAX[token]
        if token.startswith("[{"):  # A lone optional slot takes only what nothing else explains.
            return f"(?:{translate(token[1:-1])})??"
        if token.startswith("{"):
            name, _, kind = token[1:-1].partition(":")
            pattern = _slot_pattern(kind or name, environments)
            return rf"{START}(?P<{name}_{next(numbers)}>{pattern}){START}\s*"
        return word(token) + r"\s*"

    return re.compile("".join(map(translate, TOKEN.findall(expanded))), re.IGNORECASE)


def _slot_pattern(kind: str, environments: tuple[str, ...]) -> str:
    if kind in ENVIRONMENT_SLOTS:
        # An unknown name must be in lower case, or "Time to Value" would have a target in it.
        return rf"{any_of(environments)}|(?-i:[a-z][a-z0-9_-]*)"
    return SLOT_PATTERNS.get(kind, r"\S.*?")
