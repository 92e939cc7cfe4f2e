"""Native tools: the chat model gets the routed tools' schemas and calls them itself."""

from agent.model.reply import Reply
from agent.modes.shared import (
    LAST_STEP,
    LoopBudgetSpent,
    keep_partial_text,
    store,
    system_message,
    with_one_retry,
)
from agent.prompt import attachments, protocol
from agent.prompt.memory import History
from agent.turn.active import ActiveTurn
from core.strict_json import strict_object
from db.models import ToolCall
from tools.spec import Tool

MORE_TOOLS = (
    "\nYou are given only a few of the tools. For another, call show_capabilities with its name."
)
STRICTER = (
    "Your last tool call was not run, because its arguments were cut off or were not valid JSON. "
    "Make the call again with one complete, short JSON object as its arguments."
)


def respond(active: ActiveTurn, history: History, tools: list[Tool], *, is_last: bool) -> None:
    seen = attachments.with_images(active.files, history.messages)
    schemas = [protocol.schema(tool, active.context) for tool in tools]

    def attempt(extra: str) -> tuple[Reply, list[ToolCall]] | None:
        system = system_message(active, history, (LAST_STEP if is_last else MORE_TOOLS) + extra)
        reply = active.ask_model([system, *seen], active.feed.stream, tools=schemas)
        if is_last and reply.calls:
            raise LoopBudgetSpent(active.options.loop_budget)
        calls = _calls(reply)
        if calls is None:
            keep_partial_text(active)
            return None
        return reply, calls

    reply, calls = with_one_retry(attempt, STRICTER)
    store(active, reply, reply.text, calls)


def _calls(reply: Reply) -> list[ToolCall] | None:
    """All of the reply's calls, or None if even one of them cannot be trusted."""
    calls = []
    for raw in reply.calls:
        arguments = strict_object(raw.arguments.strip() or "{}")
        if arguments is None or not raw.name or not reply.is_whole:
            return None
        calls.append(
            ToolCall(
                tool=raw.name, arguments=arguments, provider_id=raw.id, provider_fields=raw.fields
            )
        )
    return calls
