"""The router's choice for one turn: which tools the model gets, and what is fetched before."""

from agent.conversation import transcript
from agent.prompt import protocol
from agent.router import live_names, mentions
from agent.router.routing import LOOK_UP, PREFETCHED, Route, router
from agent.turn.active import ActiveTurn
from db.models import CallState, ToolCall
from tools.catalogue import catalogue
from tools.policy import permitted_tools
from tools.spec import Tool

MOST_SUGGESTED = 4
MOST_LOOKED_UP = 5


def prefetch(active: ActiveTurn) -> ToolCall | None:
    """The search that a request to find dashboards would otherwise spend a model step on."""
    route = _route(active)
    if not route.prefetch or active.turn.silent or active.turn.attachments:
        return None
    places = mentions.places(active.turn.text)
    if len(places) > 1 or not (place := next(iter(places), active.context.environment)):
        return None
    quoted = [text.strip("\"'“”«»「」《》") for kind, text in route.masked.hidden if kind == "name"]
    query = {"query": quoted[0]} if len(quoted) == 1 else {}
    return ToolCall(tool=PREFETCHED, arguments={"environment": place} | query)


def tools(active: ActiveTurn) -> list[Tool]:
    """The search stays on offer unless its prefetched list reached the model whole."""
    fetched = any(
        call.tool == PREFETCHED and call.state is CallState.DONE and protocol.fits(call)
        for message in active.messages()
        if not message.from_model
        for call in message.calls
    )
    route = _route(active)
    return [catalogue()[name] for name in (route.tools if fetched else route.slots)]


def suggestions(active: ActiveTurn) -> list[str]:
    """For a person to choose from, when there is no model."""
    best = [score.tool for score in _route(active).scores if score.tool != LOOK_UP]
    return [*best[: MOST_SUGGESTED - 1], LOOK_UP]


def _route(active: ActiveTurn) -> Route:
    looked_up = tuple(
        row["tool"]
        for call in reversed(active.calls(CallState.DONE))
        if call.tool == LOOK_UP and call.outcome and call.arguments.get("query")
        for row in call.outcome["data"]["tools"]
    )
    if looked_up not in active.routes:
        active.routes[looked_up] = _choose(active, list(looked_up))
    return active.routes[looked_up]


def _choose(active: ActiveTurn, wanted: list[str]) -> Route:
    if active.files:
        wanted.insert(0, "search_documents")  # "How many are late?" has no word that says so.
    names, current = live_names.current(), router()
    earlier = [
        m
        for m in transcript.messages(active.conversation.id, last=12)
        if m.turn_id != active.turn.id
    ]
    last_turn = [message for message in earlier if message.turn_id == earlier[-1].turn_id]
    used = [call.tool for message in last_turn for call in message.calls][::-1]
    asked = " ".join(message.text for message in last_turn if message.role == "user")
    return current.route(
        active.turn.text,
        names,
        # A turn that only asked a question back has used no tool yet.
        previous=used or current.tools_after(asked, names),
        wanted=wanted[:MOST_LOOKED_UP],
        permitted={tool.name for tool in permitted_tools(active.context)},
    )
