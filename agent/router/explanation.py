"""All that the router makes of one message, for an admin to look into."""

import time
from collections.abc import Collection
from dataclasses import dataclass

from agent.prompt import protocol
from agent.router import grammar
from agent.router.masking import mask
from agent.router.names import Names
from agent.router.routing import Route, Router
from agent.router.scorer import Score
from agent.router.words import has_any, line, words
from core.text import Text
from tools.calls import Call
from tools.catalogue import catalogue
from tools.vocabulary import shared


@dataclass(frozen=True)
class Explanation:
    route: Route
    direct: Call | None
    milliseconds: float
    switched_off: list[Score]
    """The tools that were passed over whatever their score."""

    @property
    def scores(self) -> list[Score]:
        """Of every tool, best first."""
        return sorted(self.route.scores + self.switched_off, key=lambda score: -score.total)

    @property
    def tokens(self) -> int:
        return protocol.schema_tokens(catalogue()[name] for name in self.route.tools)

    @property
    def saving(self) -> float:
        """The share of the whole catalogue's tokens that is not sent."""
        return 1 - self.tokens / protocol.schema_tokens(catalogue().values())


def explain(
    router: Router, names: Names, text: str, context: str = "", *, off: Collection[str] = ()
) -> Explanation:
    """`context` is the message before, and `off` are the tools that are switched off."""
    permitted = catalogue().keys() - set(off)
    # A conversation has these from its last turn, so they are outside the timing.
    earlier = grammar.command(context, names)
    previous = [earlier.tool] if earlier else router.tools_after(context, names)
    started = time.perf_counter()
    call = grammar.command(text, names, earlier)
    route = router.route(
        text, names, previous=previous, permitted=permitted, commanded=call.tool if call else None
    )
    milliseconds = 1000 * (time.perf_counter() - started)
    scores = router.scorer.scores(route.masked.text) if off else []
    return Explanation(route, call, milliseconds, [each for each in scores if each.tool in off])


def why_no_command(text: str, names: Names) -> Text:
    if reading := grammar.parse(text, names):
        return Text(
            "It has the form of {tool}, but nothing is called: {names}.",
            tool=reading.call.tool,
            names=reading.unknown,
        )
    if grammar.parse(text.rstrip("?？ "), names):
        return Text("It is a question, and a question never starts a write.")
    signs = shared().exclusions + shared().reservations
    message = line(words(mask(text, names).text))
    if found := [sign for sign in signs if has_any(message, [sign])]:
        return Text("These words make it more than a plain request: {words}.", words=found)
    return Text("No command template accounts for all of its words.")
