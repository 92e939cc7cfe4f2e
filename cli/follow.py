"""Prints a turn's events as they happen, whichever process runs the turn."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from agent.conversation import events, feed
from agent.turn import turns, worker
from agent.turn.open_turns import OpenTurns
from cli import output
from cli.terminal import emit, say
from core.errors import DashwardenError
from core.text import language, tr
from db.models import Turn
from ops.results import Result
from tools.examples import example


def follow(turn: Turn, *, after: int = 0, as_json: bool) -> int:
    """Returns the exit code: 1 if the turn ended with an error, else 0. Ctrl-C is Stop."""
    failed = False
    incomplete: list[events.InputRequired] = []
    for event in _events(turn, after):
        failed |= isinstance(event, events.Error)
        if isinstance(event, events.InputRequired):
            incomplete.append(event)
        if as_json:
            emit(event.public())
        else:
            _show(event)
    if not as_json:
        for call in incomplete:
            output.ask_for(call.tool, call.missing)
        for tool in turns.suggestions(turn):
            say(f"  {example(tool, language.get())}")
        say(tr("Conversation: {id}", id=turn.conversation_id))
    return int(failed)


@contextmanager
def reporting_errors(conversation_id: str | None, *, as_json: bool) -> Iterator[None]:
    """A script that reads events gets a refusal as an event too."""
    try:
        yield
    except DashwardenError as error:
        if as_json:
            event = events.Error(code=error.code, message=error.text)
            emit(event.model_copy(update={"conversation_id": conversation_id or ""}).public())
        say(error)
        raise typer.Exit(1) from None


def _events(turn: Turn, after: int) -> Iterator[events.Event]:
    at_rest, listener = False, feed.Listener(turn.conversation_id)
    while not at_rest:
        try:
            # The whole conversation, because this process may be the one running its other turns.
            at_rest = OpenTurns.of(turn.conversation_id).next_turn is None
            for number, event in feed.events_of(turn, after):
                after = number
                yield event
            worker.revive(turn.conversation_id)
            if not at_rest:
                listener.wait()
        except KeyboardInterrupt:
            turns.request_stop([turn])


def _show(event: events.Event) -> None:
    match event:
        case events.StreamToken():
            say(event.text, end="")
        case events.ToolStart():
            say(f"» {event.tool}")
        case events.ToolEnd():
            output.show(event.output.parts_for_reader())
        case events.ToolError():
            result = Result(summary=event.error, data=event.data, layout=event.layout)
            output.show(result.parts_for_reader())
        case events.ConfirmRequired():
            output.show_plan(event.plan)
            output.show_arguments(event.confirmation_id)
            say(event.summary)
            say(tr("To go ahead: dashwarden confirm {id}", id=event.confirmation_id), end="")
        case events.Notice():
            say(f"\n! {event.message}", end="")
        case events.Error():
            say(event.message, end="")
        case events.Activity(step="completed" | "failed"):
            say()
