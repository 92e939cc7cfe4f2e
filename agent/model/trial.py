"""Trying a connection: a streamed reply, a tool call, and the answer to its result."""

from typing import NamedTuple

from agent.conversation.options import Mode
from agent.model import client
from agent.model.connection import Connection
from agent.model.errors import ModelError, RequestRefused
from core.strict_json import strict_object
from core.text import Text
from db.columns import Json

SYSTEM = {"role": "system", "content": "This is a test of the connection. Be brief."}
COUNT = {"role": "user", "content": "Count from one to ten in words."}
LOOK_UP = {"role": "user", "content": "Use the tool to find out who owns the dashboard Sales."}
TOOL = {
    "name": "get_owner",
    "description": "Tell who owns a dashboard.",
    "parameters": {
        "type": "object",
        "properties": {"dashboard": {"type": "string"}},
        "required": ["dashboard"],
    },
}


class Finding(NamedTuple):
    is_good: bool
    message: Text


class Trial(NamedTuple):
    findings: list[Finding]
    mode: Mode | None
    """The one to use. None if an error left that open."""


def run(connection: Connection) -> Trial:
    """Three short requests, none of which holds anything of the team's."""
    findings: list[Finding] = []
    try:
        findings.append(_streaming(connection))
        findings.append(_calling(connection))
    except ModelError as error:
        return Trial([*findings, Finding(False, error.text)], None)
    return Trial(findings, "native" if findings[-1].is_good else "dual")


def _streaming(connection: Connection) -> Finding:
    pieces: list[str] = []
    if not client.ask([SYSTEM, COUNT], pieces.append, connection=connection).text.strip():
        raise ModelError(
            Text("The model answered with no text. Check its name and the extra body.")
        )
    if sum(map(bool, pieces)) == 1:
        return Finding(
            False, Text("The reply came in one piece, so answers will appear all at once.")
        )
    return Finding(True, Text("Streaming works."))


def _calling(connection: Connection) -> Finding:
    tools: list[Json] = [{"type": "function", "function": TOOL}]
    try:
        reply = client.ask([SYSTEM, LOOK_UP], _ignore, tools=tools, connection=connection)
        call = next(iter(reply.calls), None)
        if not (call and reply.is_whole and call.name == TOOL["name"]):
            return Finding(False, Text("The model did not call the tool that it was given."))
        if not (strict_object(call.arguments) or {}).get("dashboard"):
            return Finding(False, Text("The model called the tool with unusable arguments."))
        call_id, function = call.id or "trial0001", {"name": call.name, "arguments": call.arguments}
        made = {"id": call_id, "type": "function", "function": function, **call.fields}
        answered = [
            {
                "role": "assistant",
                "content": reply.text or None,
                "tool_calls": [made],
                **reply.reasoning,
            },
            {"role": "tool", "tool_call_id": call_id, "content": '{"owner":"Ada"}'},
        ]
        client.ask([SYSTEM, LOOK_UP, *answered], _ignore, tools=tools, connection=connection)
    except RequestRefused as error:
        cause = error.text.values["detail"]
        return Finding(False, Text("The server refused a tool call: {cause}.", cause=cause))
    if client.connect(connection).uses_responses:
        return Finding(True, Text("Tool calls work, through the Responses API."))
    return Finding(True, Text("Tool calls work, through chat completions."))


def _ignore(_text: str) -> None:
    pass
