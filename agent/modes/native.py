"""Native tools: the chat model gets the routed tools' schemas and calls them itself."""

from agent.model.reply import Reply
from agent.modes import written_calls
from agent.modes.shared import (
    LAST_STEP,
    LoopBudgetSpent,
    keep_partial_text,
    store,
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
    # In a fixed order, since the schemas start the prompt that a provider caches.
    schemas = [protocol.schema(t, active.context) for t in sorted(tools, key=lambda t: t.name)]

    def attempt(extra: str) -> tuple[Reply, str, list[ToolCall]] | None:
        how = (LAST_STEP if is_last else MORE_TOOLS) + extra
        system = {"role": "system", "content": active.instructions + how + history.time_note}
        visible = written_calls.Filter(active.feed.stream)
        reply = active.ask_model([system, *seen], visible, tools=schemas)
        visible.close()
        words, written = written_calls.split(reply.text)
        calls = _calls(reply) if reply.calls else _from_text(reply, written)
        if is_last and calls != []:
            raise LoopBudgetSpent(active.options.loop_budget)
        if calls is None:
            keep_partial_text(active)
            return None
        return reply, words, calls

    store(active, *with_one_retry(attempt, STRICTER))


def _from_text(reply: Reply, written: list[written_calls.Written] | None) -> list[ToolCall] | None:
    if written is None or any(not reply.is_whole or each.arguments is None for each in written):
        return None
    return [ToolCall(tool=each.tool, arguments=each.arguments) for each in written]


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
