"""Native tools: the chat model gets the routed tools' schemas and calls them itself."""

from agent.model.reply import Reply, strict_object
from agent.modes.shared import instructions, keep_partial_text, store, with_one_retry
from agent.prompt import attachments, memory, protocol
from agent.turn.active import ActiveTurn
from db.models import ToolCall
from tools.spec import Tool

MORE_TOOLS = "\nIf the tool that you need is missing, call show_capabilities with a query."
STRICTER = (
    "Your last tool call was not run, because its arguments were cut off or were not valid JSON. "
    "Make the call again with one complete, short JSON object as its arguments."
)


def respond(active: ActiveTurn, tools: list[Tool]) -> None:
    history = attachments.with_images(active.files, memory.recall(active, "native"))
    schemas = [protocol.schema(tool) for tool in tools]

    def attempt(extra: str) -> tuple[Reply, list[ToolCall]] | None:
        system = {"role": "system", "content": instructions(active) + MORE_TOOLS + extra}
        reply = active.ask_model([system, *history], active.feed.stream, tools=schemas)
        calls = _calls(reply)
        if calls is None:
            keep_partial_text(active)
            return None
        return reply, calls

    store(active, *with_one_retry(attempt, STRICTER))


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
