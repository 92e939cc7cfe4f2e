"""The router's choice for one turn: which tools the model gets, and what is fetched before."""

from agent import transcript, wire
from agent.router import live_names, mentions
from agent.router.routing import LOOK_UP, PREFETCHED, Route, router
from agent.work import Work
from db.models import CallState, ToolCall
from tools.catalogue import catalogue
from tools.policy import permitted_tools
from tools.spec import Tool

MOST_SUGGESTED = 4
MOST_LOOKED_UP = 5


def prefetch(work: Work) -> ToolCall | None:
    """The search that a request to find dashboards would otherwise spend a model step on."""
    route = _route(work)
    if not route.prefetch or work.turn.silent or work.turn.attachments:
        return None
    places = mentions.places(work.turn.text)
    if len(places) > 1 or not (place := next(iter(places), work.context().environment)):
        return None
    quoted = [text.strip("\"'“”«»「」《》") for kind, text in route.masked.hidden if kind == "name"]
    query = {"query": quoted[0]} if len(quoted) == 1 else {}
    return ToolCall(tool=PREFETCHED, arguments={"environment": place} | query)


def tools(work: Work) -> list[Tool]:
    """The search stays on offer unless its prefetched list reached the model whole."""
    fetched = any(
        call.tool == PREFETCHED and call.state is CallState.DONE and wire.fits(call)
        for message in work.messages()
        if not message.from_model
        for call in message.calls
    )
    route = _route(work)
    return [catalogue()[name] for name in (route.tools if fetched else route.slots)]


def suggestions(work: Work) -> list[str]:
    """For a person to choose from, when there is no model."""
    best = [score.tool for score in _route(work).scores if score.tool != LOOK_UP]
    return [*best[: MOST_SUGGESTED - 1], LOOK_UP]


def _route(work: Work) -> Route:
    looked_up = tuple(
        row["tool"]
        for call in reversed(work.calls(CallState.DONE))
        if call.tool == LOOK_UP and call.outcome and call.arguments.get("query")
        for row in call.outcome["data"]["tools"]
    )
    if looked_up not in work.routes:
        work.routes[looked_up] = _choose(work, list(looked_up))
    return work.routes[looked_up]


def _choose(work: Work, wanted: list[str]) -> Route:
    if work.files:
        wanted.insert(0, "search_documents")  # "How many are late?" has no word that says so.
    names, current = live_names.current(), router()
    earlier = [
        m for m in transcript.messages(work.conversation.id, last=12) if m.turn_id != work.turn.id
    ]
    last_turn = [message for message in earlier if message.turn_id == earlier[-1].turn_id]
    used = [call.tool for message in last_turn for call in message.calls][::-1]
    asked = " ".join(message.text for message in last_turn if message.role == "user")
    return current.route(
        work.turn.text,
        names,
        # A turn that only asked a question back has used no tool yet.
        previous=used or current.tools_after(asked, names),
        wanted=wanted[:MOST_LOOKED_UP],
        permitted={tool.name for tool in permitted_tools(work.context())},
    )
