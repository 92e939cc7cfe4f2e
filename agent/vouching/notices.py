"""Holding one reply against the conversation's results and the ledger."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from agent.conversation.events import Notice
from agent.vouching import claims
from agent.vouching.numbers import Evidence
from core.names import fold, quoted, some
from core.text import Text
from db.columns import Json
from tools.contents import Contents

MOST_NAMED = 8
SHORTEST_NAME = 3
FEWEST_RELAYED, RELAYED = 5, 0.8
"""In words, and as a share of a reply's words."""


@dataclass
class Grounds:
    """All that a reply can rest on."""

    request: str
    texts: list[str] = field(default_factory=list)
    """What people and Dashwarden have said, and the attachments."""
    results: list[tuple[Text, Contents]] = field(default_factory=list)
    """With their summaries, those of earlier turns too."""
    has_looked: bool = False
    """This turn has a result, or a file to read."""
    is_for_a_change: bool = False
    """A plan was put to a person, or the request has the words of a tool that makes one."""
    has_asked_to_change: bool = False
    has_changed: bool = False
    has_changed_before: bool = False
    has_made_a_file: bool = False

    @cached_property
    def evidence(self) -> Evidence:
        evidence = Evidence()
        for text in (self.request, *self.texts):
            evidence.add(text)
        for summary, contents in self.results:
            lengths = [len(each) for each in contents.facts.values() if isinstance(each, list)]
            evidence.add([str(summary), contents.facts, lengths])
            for table in contents.tables.values():
                evidence.add_table(table.rows)
        return evidence


def about(reply: str, grounds: Grounds, *, arguments: Sequence[Json] = ()) -> Iterator[Notice]:
    """A reply that comes with the `arguments` of calls is no answer yet, and may repeat those."""
    is_grounded = grounds.has_looked or _repeats(reply, grounds) or _relays(reply, grounds)
    if not (arguments or is_grounded or _only_asks(reply)):
        yield Notice(
            code="no_result",
            message=Text("This answer rests on no result. It is only the model's own word."),
        )
    if re.search(r"\d", reply):
        grounds.evidence.add(list(arguments))
        if numbers := grounds.evidence.unsupported(reply):
            yield Notice(
                code="unsupported_number",
                message=Text(
                    "No result or message of this conversation gives {numbers}. Do not rely on it.",
                    numbers=some(map(quoted, numbers), MOST_NAMED),
                ),
            )
    if _claims_too_much(reply, grounds, is_answer=not arguments):
        yield Notice(
            code="nothing_changed",
            message=Text("Whatever the reply says, no change was applied for this request."),
        )


def _only_asks(reply: str) -> bool:
    """A question states nothing, and nor does the greeting before it."""
    sentences = claims.SENTENCE.findall(reply)
    told = [each for each in sentences if not each.endswith(("?", "？"))]
    return len(told) < len(sentences) and all(
        len(re.findall(r"[\u2e80-\u9fff]{1,2}|\w+", each)) <= 2 for each in told
    )


def _repeats(reply: str, grounds: Grounds) -> bool:
    """Tell whether it names something, or gives a number, from a result of an earlier turn."""
    said, asked = fold(reply), fold(grounds.request)
    cells = {
        fold(f"{cell:g}" if isinstance(cell, float) else str(cell))
        for _summary, contents in grounds.results
        for row in (contents.facts.values(), *(r for t in contents.tables.values() for r in t.rows))
        for cell in row
        if isinstance(cell, str | int | float) and not isinstance(cell, bool)
    }
    names = (c for c in cells if len(c) >= SHORTEST_NAME and c in said and c not in asked)
    has_numbers = bool(grounds.results and re.search(r"\d", reply))
    return any(re.search(rf"(?<![a-z]){re.escape(name)}(?![a-z])", said) for name in names) or (
        has_numbers and not grounds.evidence.unsupported(reply)
    )


def _relays(reply: str, grounds: Grounds) -> bool:
    """Tell whether it is in the words of a summary. That is all that a failed call can ground."""
    said = set(re.findall(r"\w+", fold(reply)))
    return len(said) >= FEWEST_RELAYED and any(
        len(said.intersection(re.findall(r"\w+", fold(str(summary))))) >= RELAYED * len(said)
        for summary, _contents in grounds.results
    )


def _claims_too_much(reply: str, grounds: Grounds, *, is_answer: bool) -> bool:
    is_question = claims.is_question(grounds.request) and not grounds.has_asked_to_change
    if grounds.has_changed or (is_question and grounds.has_changed_before):
        return False
    # Success has too many wordings to list. Where a change is due, its absence must be said.
    is_due = is_answer and grounds.is_for_a_change and not (is_question or grounds.has_made_a_file)
    return (is_due and not claims.admits_to_none(reply)) or claims.claims_a_change(
        reply, in_any_voice=not is_question, has_made_a_file=grounds.has_made_a_file
    )
