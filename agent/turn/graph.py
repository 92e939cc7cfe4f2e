"""One turn as a graph.

    route ─┬─ a complete command ─→ plan ─┬─────────────→ apply ─→ report
           └─→ model ─ calls ─────→  ↑    └─→ approve ─→   │
                 ↑                   └─── more calls ──────┤
                 └─────────────────────── results ─────────┘

A resumed node runs again from its start, which is why `approve` does nothing but pause. The state
holds little: messages and calls are in our own tables.
"""

from typing import Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from agent import router
from agent.conversation import transcript
from agent.conversation.events import Activity
from agent.model import server
from agent.modes import dual, native
from agent.turn import batches
from agent.turn.active import ActiveTurn
from core.errors import Refused
from core.text import Text, tr
from db.models import CallState, ToolCall
from tools.calls import Call, Caller
from tools.catalogue import catalogue


class State(TypedDict):
    rounds: int
    """How often the chat model has been asked."""
    direct: bool
    """The message was a command, so no model has a say."""


class LoopBudgetSpent(Refused):
    code = "LOOP_BUDGET"


def route(
    state: State, runtime: Runtime[ActiveTurn]
) -> Command[Literal["plan", "model", "__end__"]]:
    active = runtime.context
    if call := _direct_call(active):
        active.update_turn(direct=call.tool)
        active.add_message("assistant", calls=[ToolCall(tool=call.tool, arguments=call.arguments)])
        return Command(goto="plan", update={"direct": True})
    if active.turn.attachments and not server.is_configured():
        active.say(
            tr(
                "The files are attached. No model is connected to read them, but you can open a "
                "preview, take dashboards from a column, or search them."
            ),
            suggestions=["search_documents"],
        )
        return Command(goto="__end__")
    from agent.turn import offer  # A command should not wait for the scorer's libraries.

    if not server.is_configured():
        active.say(
            tr(
                "That is not a command that I know, and no model is connected to interpret it. "
                "One of these may be what you want."
            ),
            suggestions=offer.suggestions(active),
        )
        return Command(goto="__end__")
    if search := offer.prefetch(active):
        active.add_message("assistant", calls=[search])
    return Command(goto="plan" if search else "model")


def model(state: State, runtime: Runtime[ActiveTurn]) -> Command[Literal["plan", "__end__"]]:
    active = runtime.context
    active.check_stop()
    if state["rounds"] >= active.options.loop_budget:
        raise LoopBudgetSpent(
            Text(
                "The turn has used its budget of {count} model steps. Retry to go on, or raise the "
                "budget in the conversation's settings.",
                count=active.options.loop_budget,
            )
        )
    from agent.turn import offer

    offered = offer.tools(active)
    names = [tool.name for tool in offered]
    active.update_turn(Activity(step="thinking"), offered=names)
    (native if active.options.mode == "native" else dual).respond(active, offered)
    called = [call.tool for call in active.calls(CallState.QUEUED)]
    if missed := [name for name in called if name not in names and name in catalogue()]:
        active.turn.misses = sorted({*active.turn.misses, *missed})
        active.update_turn(misses=active.turn.misses)
    return Command(goto="plan" if called else "__end__", update={"rounds": state["rounds"] + 1})


def plan(state: State, runtime: Runtime[ActiveTurn]) -> Command[Literal["approve", "apply"]]:
    active = runtime.context
    active.check_stop()
    batches.prepare_next(active, _caller(state))
    active.check_stop()
    return Command(goto="approve" if active.calls(CallState.WAITING) else "apply")


def approve(state: State) -> Command[Literal["apply"]]:
    # The value that resumes this is ignored: only the ledger can say that a plan was approved.
    interrupt("confirmation")
    return Command(goto="apply")


def apply(
    state: State, runtime: Runtime[ActiveTurn]
) -> Command[Literal["approve", "plan", "model", "report"]]:
    active = runtime.context
    batches.execute_started(active, _caller(state))
    if active.calls(CallState.WAITING):  # The plan had gone stale, and a new one waits.
        return Command(goto="approve")
    if active.calls(CallState.QUEUED):
        return Command(goto="plan")
    return Command(goto="report" if state["direct"] or not server.is_configured() else "model")


def report(state: State, runtime: Runtime[ActiveTurn]) -> None:
    active = runtime.context
    outcome = transcript.outcome_of(active.calls()[-1])
    assert outcome is not None
    active.say(str(outcome.summary))


def build() -> StateGraph[State, ActiveTurn]:
    graph = StateGraph(State, context_schema=ActiveTurn)
    for node in (route, model, plan, approve, apply, report):
        graph.add_node(node.__name__, node)
    return graph.add_edge(START, "route").add_edge("report", END)


def _caller(state: State) -> Caller:
    """Until the model has been asked, a call is the user's own command or the router's prefetch."""
    return Caller.MODEL if state["rounds"] else Caller.PERSON


def _direct_call(active: ActiveTurn) -> Call | None:
    if active.turn.command:
        return Call.model_validate(active.turn.command)
    previous = transcript.last_call(active.conversation.id)
    return router.direct(
        active.turn.text,
        previous=batches.as_call(previous) if previous else None,
        guess=not server.is_configured(),
    )
