"""How dual mode narrows a turn's choices. A small model takes whatever it is offered."""

import re
from collections import Counter

from agent.conversation import transcript
from agent.router import mentions
from agent.router.routing import LOOK_UP, Route, router
from agent.turn import offer
from agent.turn.active import ActiveTurn
from agent.vouching import claims
from db.models import CallState
from tools.catalogue import catalogue, risk_of
from tools.compact import READ_RESULT
from tools.spec import Risk, Tool

MOST_LIKELY = 5
HALF, MOST_OF_IT = 0.5, 0.7
"""Of the best score, what a tool needs if it has to do with the request, and what it needs else."""
DESCRIBING, EDIT = ("search_assets", "get_asset", "get_dashboard", "check_reports"), "update_assets"
NEXT_CLAUSE = re.compile(r"\b(?:and|then|also|и|потом|затем)\b|然后|再|并", re.IGNORECASE)


def narrowed(active: ActiveTurn, offered: list[Tool]) -> list[Tool]:
    """Return the likely tools and those in use, less those that have answered."""
    if _has_proposed(active):
        return [tool for tool in offered if tool.name in _still_asked_for(active)]
    route, text, spent = offer.route_of(active), active.turn.text, _spent(active)
    likely = _likely(route, text)
    if any(risk_of(call.tool) is Risk.CHANGE for call in active.calls(CallState.FAILED)):
        # It may try again. Left to look for another change, it takes any.
        likely = [name for name in likely if risk_of(name) is not Risk.CHANGE]
    kept = {*likely, *route.in_use} - spent
    kept -= {LOOK_UP} if spent else set()  # A model that is on its way would wander off by it.
    kept |= {READ_RESULT} if transcript.last_call(active.conversation.id) or spent else set()
    names = dict.fromkeys([*(tool.name for tool in offered), *likely])
    tools = [catalogue()[name] for name in names if name in kept]
    if spent and claims.is_only_a_question(text):  # What it asks for has been looked up.
        return [tool for tool in tools if tool.risk is Risk.READ]
    return tools


def _spent(active: ActiveTurn) -> set[str]:
    """Return the tools that have answered for as many environments as the request names."""
    places = len(mentions.places(active.turn.text))
    counts = Counter(call.tool for call in active.calls(CallState.DONE))
    return {
        name
        for name, count in counts.items()
        if count * max(len(catalogue()[name].environment_arguments), 1) >= places
    }


def _likely(route: Route, text: str) -> list[str]:
    """Return those that score nearly as well as the best.

    By scores alone some tool always wins, so a change must also have to do with the request.
    """
    ranked, fitting = (
        [each.tool for each in route.scores],
        router().scorer.fitting(route.masked.text),
    )
    may_change = {*fitting, *ranked[:1]} if fitting else set()
    likely = [
        each.tool
        for each in route.scores[:MOST_LIKELY]
        if each.total >= route.scores[0].total * (HALF if each.tool in fitting else MOST_OF_IT)
        if each.tool != READ_RESULT  # It is in use when a result has been cut.
        if each.tool in may_change or risk_of(each.tool) is not Risk.CHANGE
    ]
    # "Stop that e-mail" is ranked by its noun. One tool has the verbs for things of any kind.
    is_order = EDIT in ranked and ranked[0] in DESCRIBING and not claims.is_only_a_question(text)
    return [*likely, EDIT] if is_order else likely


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
        risk_of(call.tool) is Risk.CHANGE
        for call in active.calls(CallState.DONE, CallState.REFUSED)
    )


def _still_asked_for(active: ActiveTurn) -> set[str]:
    """Return the unused tools of which the request's later clauses have a keyword."""
    route = offer.route_of(active)
    later = "".join(NEXT_CLAUSE.split(route.masked.text, maxsplit=1)[1:])
    hits = router().scorer.keywords.hits(later)
    return {*hits} & {*route.slots} - {call.tool for call in active.calls()}
