"""The router's choice for one turn: which tools the model gets, and what is fetched before."""

from itertools import groupby

from agent.conversation import transcript
from agent.router import follow_ups, live_names, mentions
from agent.router.routing import LOOK_UP, PREFETCHED, Route, router
from agent.router.scorer import Score
from agent.turn.active import ActiveTurn
from db.models import CallState, ToolCall
from ops.results import Offers
from tools.catalogue import catalogue
from tools.compact import READ_RESULT, compact
from tools.policy import permitted_tools
from tools.presentation import of_type
from tools.spec import Tool

RECENT_MESSAGES = 30
MOST_SUGGESTED = 4
MOST_LOOKED_UP = 5


def prefetch(active: ActiveTurn) -> ToolCall | None:
    """The search that a request to find dashboards would otherwise spend a model step on."""
    route = route_of(active)
    if not route.prefetch or active.turn.silent or active.turn.attachments:
        return None
    places = mentions.places(active.turn.text)
    if len(places) > 1 or not (place := next(iter(places), active.context.environment)):
        return None
    quoted = [text.strip("\"'“”«»「」《》") for kind, text in route.masked.hidden if kind == "name"]
    query = {"query": quoted[0]} if len(quoted) == 1 else {}
    return ToolCall(tool=PREFETCHED, arguments={"environment": place} | query)


def tools(active: ActiveTurn, *, has_cuts: bool) -> list[Tool]:
    """Best first. The search stays on offer unless its prefetched list reached the model whole."""
    fetched = any(
        call.tool == PREFETCHED and call.state is CallState.DONE and not compact(outcome).is_cut
        for message in active.messages()
        if not message.from_model
        for call in message.calls
        if (outcome := transcript.outcome_of(call))
    )
    route = route_of(active, has_cuts=has_cuts)
    return [catalogue()[name] for name in (route.tools if fetched else route.slots)]


def misses(active: ActiveTurn, offered: list[str]) -> list[str]:
    """The tools that the model has just called, and had to guess or to look up."""
    given = {*active.turn.offered, *set(offered).difference(_looked_up(active))}
    called = {call.tool for call in active.calls(CallState.QUEUED)}
    return sorted(called.intersection(catalogue()) - given)


def suggestions(active: ActiveTurn) -> list[str]:
    """For a person to choose from, when there is no model."""
    best = [score.tool for score in route_of(active).scores if score.tool != LOOK_UP]
    return [*best[: MOST_SUGGESTED - 1], LOOK_UP]


def route_of(active: ActiveTurn, *, has_cuts: bool = False) -> Route:
    """What is in use comes before what the message alone would get."""
    wanted = (
        *[READ_RESULT] * has_cuts,
        *["search_documents"] * bool(active.files),  # "How many are late?" has no word for it.
        *_in_use(active),
    )
    if wanted not in active.routes:
        names, current = live_names.current(), router()
        permitted = {tool.name for tool in permitted_tools(active.context)}

        def rank(text: str) -> list[Score]:
            scores = current.route(text, names, permitted=permitted).scores
            return [score for score in scores if score.tool != LOOK_UP]

        text, slots = active.turn.text, current.tuning.previous_slots
        ranking = follow_ups.Ranking(rank, lambda words: bool(current.scorer.keywords.hits(words)))
        carried = follow_ups.carried(text, _earlier(active), ranking, slots)
        active.routes[wanted] = current.route(
            text, names, wanted=[*wanted, *carried], permitted=permitted
        )
    return active.routes[wanted]


def _in_use(active: ActiveTurn) -> list[str]:
    """What the model has called in this turn, looked up, or been pointed to by a result."""
    calls = [c for m in active.messages() if m.from_model for c in m.calls][::-1]
    outcomes = filter(None, map(transcript.outcome_of, calls[:1]))
    pointed = [
        o["tool"] for each in outcomes for p in of_type(each.parts, Offers) for o in p.offers
    ]
    looked_up = _looked_up(active)[:MOST_LOOKED_UP]
    return [*looked_up[:1], *(call.tool for call in calls), *looked_up, *pointed]


def _looked_up(active: ActiveTurn) -> list[str]:
    return [
        row["tool"]
        for call in reversed(active.calls(CallState.DONE))
        if call.tool == LOOK_UP and call.outcome and call.arguments.get("query")
        for row in call.outcome["data"]["tools"]
    ]


def _earlier(active: ActiveTurn) -> list[follow_ups.Exchange]:
    recent = transcript.messages(
        active.conversation.id, last=RECENT_MESSAGES + len(active.messages())
    )
    others = (message for message in recent if message.turn_id != active.turn.id)
    return [
        follow_ups.Exchange(
            request=" ".join(message.text for message in turn if message.role == "user"),
            used=[call.tool for message in turn for call in message.calls if call.tool != LOOK_UP][
                ::-1
            ],
            last_words=turn[-1].text if turn[-1].from_model else "",
        )
        for turn in (list(group) for _id, group in groupby(others, lambda m: m.turn_id))
    ]
