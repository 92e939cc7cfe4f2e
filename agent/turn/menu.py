"""How dual mode narrows a turn's choices. A small model takes whatever it is offered."""

import re

from agent.conversation import transcript
from agent.router import mentions
from agent.router.routing import router
from agent.turn import offer
from agent.turn.active import ActiveTurn
from db.models import CallState
from tools.catalogue import catalogue
from tools.compact import READ_RESULT
from tools.spec import Risk, Tool

MOST_LIKELY = 5
NEXT_CLAUSE = re.compile(r"\b(?:and|then|also|и|потом|затем)\b|然后|再|并", re.IGNORECASE)


def narrowed(active: ActiveTurn, offered: list[Tool]) -> list[Tool]:
    """Return those that score at least half as well as the best, less those that have answered."""
    if _has_proposed(active):
        return [tool for tool in offered if tool.name in _still_asked_for(active)]
    route = offer.route_of(active)
    likely = [s.tool for s in route.scores[:MOST_LIKELY] if 2 * s.total >= route.scores[0].total]
    is_one_place = len(mentions.places(active.turn.text)) < 2
    spent = {call.tool for call in active.calls(CallState.DONE) if is_one_place}
    kept = {*likely, *route.in_use} - spent | {READ_RESULT}
    return [tool for tool in offered if tool.name in kept]


def must_look(active: ActiveTurn) -> bool:
    """Tell whether an answer now could only be made up: it asks for a read, and none was made."""
    best = next(iter(offer.route_of(active).scores), None)
    is_for_a_read = best and best.hits and catalogue()[best.tool].risk is Risk.READ
    return bool(
        is_for_a_read and not (active.files or transcript.last_call(active.conversation.id))
    )


def is_settled(active: ActiveTurn) -> bool:
    """Tell whether our own summary says all. Asked again, a small model finds more to change."""
    lacks_input = active.calls()[-1].state is CallState.NEEDS_INPUT
    return lacks_input or (_has_proposed(active) and not _still_asked_for(active))


def _has_proposed(active: ActiveTurn) -> bool:
    return any(
        call.tool in catalogue() and catalogue()[call.tool].risk is Risk.CHANGE
        for call in active.calls(CallState.DONE, CallState.REFUSED)
    )


def _still_asked_for(active: ActiveTurn) -> set[str]:
    """Return the unused tools of which the request's later clauses have a keyword."""
    route = offer.route_of(active)
    later = "".join(NEXT_CLAUSE.split(route.masked.text, maxsplit=1)[1:])
    hits = router().scorer.keywords.hits(later)
    return {*hits} & {*route.slots} - {call.tool for call in active.calls()}
