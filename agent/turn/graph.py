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
from agent.modes import dual, native
from agent.prompt import memory
from agent.router.grammar import Reading
from agent.turn import batches
from agent.turn.active import ActiveTurn
from agent.turn.assent import is_assent
from agent.turn.open_turns import OpenTurns
from core.text import tr
from db.models import CallState, ToolCall
from documents import store
from documents.outline import Kind
from ops.warehouse import artifacts
from tools.calls import Call, Caller


class State(TypedDict):
    rounds: int
    """How often the chat model has been asked."""
    direct: bool
    """The message was a command, so no model has a say."""


def route(
    state: State, runtime: Runtime[ActiveTurn]
) -> Command[Literal["plan", "model", "__end__"]]:
    active = runtime.context
    if reminder := _reminder(active):
        active.say(reminder)
        return Command(goto="__end__")
    if reading := _command(active):
        _begin_command(active, reading)
        return Command(goto="plan", update={"direct": True})
    if active.turn.attachments and not active.has_model:
        _offer_uses_of_files(active)
        return Command(goto="__end__")
    from agent.turn import offer  # A command should not wait for the scorer's libraries.

    if not active.has_model:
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
    from agent.turn import menu, offer

    history = memory.recall(active)
    is_last = state["rounds"] + 1 >= active.options.loop_budget
    offered = [] if is_last else offer.tools(active, has_cuts=history.has_cuts)
    names = [tool.name for tool in offered]
    active.turn.offered = active.turn.offered or names  # The router is judged by its first offer.
    active.update_turn(Activity(step="thinking"), offered=active.turn.offered)
    if active.options.mode == "native":
        native.respond(active, history, offered, is_last=is_last)
    else:
        choices = menu.narrowed(active, offered)
        dual.respond(active, history, choices, is_last=is_last, must_act=menu.must_look(active))
    if missed := offer.misses(active, names):
        active.turn.misses = sorted({*active.turn.misses, *missed})
        active.update_turn(misses=active.turn.misses)
    goto: Literal["plan", "__end__"] = "plan" if active.calls(CallState.QUEUED) else "__end__"
    return Command(goto=goto, update={"rounds": state["rounds"] + 1})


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
    if state["direct"] or not active.has_model:
        return Command(goto="report")
    from agent.turn import menu

    is_settled = active.options.mode == "dual" and menu.is_settled(active)
    return Command(goto="report" if is_settled else "model")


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


def _offer_uses_of_files(active: ActiveTurn) -> None:
    user = active.conversation.owner
    files = [store.readable(user, each["id"]) for each in active.turn.attachments]
    is_packed = {each.kind for each in files} == {Kind.ZIP}
    if is_packed and all(artifacts.are_in(store.reading(each).original()) for each in files):
        active.say(
            tr("dbt's artifacts are attached."),
            suggestions=["check_warehouse_change", "import_dbt_docs", "export_dbt_exposures"],
        )
        return
    if is_packed:
        active.say(
            tr("It is attached. Import it, if it is an export from Superset."),
            suggestions=["import_assets"],
        )
        return
    if all(each.name.lower().endswith((".yaml", ".yml")) for each in files):
        active.say(
            tr("It is attached. Apply it, if it is a release."),
            suggestions=["apply_release", "search_documents"],
        )
        return
    active.say(
        tr(
            "The files are attached. No model is connected to read them, but you can open a "
            "preview, take dashboards from a column, or search them."
        ),
        suggestions=["search_documents"],
    )


def _reminder(active: ActiveTurn) -> str | None:
    """The answer to a "yes" that was meant for a waiting plan."""
    if not is_assent(active.turn.text):
        return None
    open_turns = OpenTurns.of(active.conversation.id)
    if open_turns.waits_for_owner:
        return tr("A message cannot confirm a plan. To go ahead, press Confirm on its card.")
    if active.has_model or active.turn.attachments:  # It may be about a question, or the file.
        return None
    if open_turns.pending:
        return tr("The plan still waits for somebody else to confirm it on the Changes page.")
    return tr("No plan is waiting to be confirmed. Press a button, or give a whole command.")


def _command(active: ActiveTurn) -> Reading | None:
    if active.turn.command:
        return Reading(Call.model_validate(active.turn.command))
    previous = transcript.last_call(active.conversation.id)
    return router.direct(
        active.turn.text,
        previous=batches.as_call(previous) if previous else None,
        guess=not active.has_model,
    )


def _begin_command(active: ActiveTurn, reading: Reading) -> None:
    call = ToolCall(tool=reading.call.tool, arguments=reading.call.arguments)
    active.update_turn(direct=call.tool)
    notes = "".join(
        tr("No dashboard is called “{typed}”, so I took “{title}”.", typed=typed, title=title)
        + "\n"
        for typed, title in reading.corrected.items()
    )
    active.feed.stream(notes)
    active.add_message("assistant", notes.strip(), [call])
