"""How dual mode narrows a turn's choices. A small model takes whatever it is offered."""

import re

from agent.conversation import transcript
from agent.router import mentions
from agent.router.routing import LOOK_UP, router
from agent.turn import offer
from agent.turn.active import ActiveTurn
from agent.vouching import claims
from db.models import CallState
from tools.catalogue import catalogue
from tools.compact import READ_RESULT
from tools.spec import Risk, Tool

MOST_LIKELY = 5
DESCRIBING, EDIT = ("search_assets", "get_asset", "get_dashboard", "check_reports"), "update_assets"
NEXT_CLAUSE = re.compile(r"\b(?:and|then|also|и|потом|затем)\b|然后|再|并", re.IGNORECASE)


def narrowed(active: ActiveTurn, offered: list[Tool]) -> list[Tool]:
    """Return those that score at least half as well as the best, less those that have answered."""
    if _has_proposed(active):
        return [tool for tool in offered if tool.name in _still_asked_for(active)]
    route = offer.route_of(active)
    likely = [s.tool for s in route.scores[:MOST_LIKELY] if 2 * s.total >= route.scores[0].total]
    is_one_place = len(mentions.places(active.turn.text)) < 2
    spent = {call.tool for call in active.calls(CallState.DONE) if is_one_place}
    kept = {*likely, *route.in_use, *_companions(active)} - spent | {READ_RESULT}
    tools = [*offered, *(catalogue()[name] for name in _companions(active))]
    if spent and claims.is_question(active.turn.text):  # What it asked for has been looked up.
        tools = [tool for tool in tools if tool.risk is Risk.READ and tool.name != LOOK_UP]
    return [*{tool.name: tool for tool in tools if tool.name in kept}.values()]


def _companions(active: ActiveTurn) -> list[str]:
    """A request that is no question, and whose best tool only reads, has been ranked by its nouns.

    The tool that edits a thing of any kind is then the likeliest for its verb.
    """
    ranked = [score.tool for score in offer.route_of(active).scores]
    is_misread = ranked and ranked[0] in DESCRIBING and not claims.is_question(active.turn.text)
    return [EDIT] if is_misread and EDIT in ranked else []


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
