"""Trying a connection: a streamed reply, a tool call and its result, or else a menu."""

from collections.abc import Callable
from typing import NamedTuple

from agent.conversation.options import Mode
from agent.model import client
from agent.model.connection import Connection
from agent.model.errors import ModelError, ModelTimeout, RequestRefused
from agent.modes import dual
from agent.prompt import instructions, protocol
from core.steps import Progress, unwatched
from core.strict_json import strict_object
from core.text import Text
from tools.catalogue import catalogue

SYSTEM = {"role": "system", "content": "This is a test of the connection. Be brief."}
RULES = {"role": "system", "content": instructions.RULES}
COUNT = {"role": "user", "content": "Count from one to ten in words."}
LOOK_UP = {"role": "user", "content": "Who owns the dashboard Sales?"}
TOOL = {
    "name": "get_owner",
    "description": "Tell who owns a dashboard.",
    "parameters": {
        "type": "object",
        "properties": {"dashboard": {"type": "string"}},
        "required": ["dashboard"],
    },
}
BESIDE_IT = (
    *("check_dashboard", "execute_migration", "find_dependents", "get_chart_data"),
    *("grant_access", "run_backup", "start_maintenance", "undo_change"),
)
"""A small model that calls a lone tool may call none among as many as a turn offers."""


class Finding(NamedTuple):
    is_good: bool
    message: Text


class Trial(NamedTuple):
    findings: list[Finding]
    mode: Mode | None
    """The one to use. None if neither works, or an error left that open."""


def run(connection: Connection, progress: Progress = unwatched) -> Trial:
    """Its requests are as large as a turn's, and hold nothing of the team's."""
    findings: list[Finding] = []
    checks: dict[Mode, Callable[[Connection], Finding]] = {"native": _calling, "dual": _choosing}
    try:
        findings.append(_streaming(connection))
        for mode, check in checks.items():
            progress(len(findings), 1 + len(checks))
            findings.append(check(connection))
            if findings[-1].is_good:
                return Trial(findings, mode)
    except ModelError as error:
        findings.append(Finding(False, error.text))
    return Trial(findings, None)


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
    tools = [protocol.schema(catalogue()[name]) for name in BESIDE_IT]
    tools.append({"type": "function", "function": TOOL})
    try:
        reply = client.ask([RULES, LOOK_UP], _ignore, tools=tools, connection=connection)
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
        client.ask([RULES, LOOK_UP, *answered], _ignore, tools=tools, connection=connection)
    except RequestRefused as error:
        cause = error.text.values["detail"]
        return Finding(False, Text("The server refused a tool call: {cause}.", cause=cause))
    except ModelTimeout:
        return Finding(False, Text("The model was too slow to read the tools' schemas."))
    if client.connect(connection).uses_responses:
        return Finding(True, Text("Tool calls work, through the Responses API."))
    return Finding(True, Text("Tool calls work, through chat completions."))


def _choosing(connection: Connection) -> Finding:
    actions = {name: catalogue()[name].gist for name in BESIDE_IT}
    task, form = dual.menu(actions | {str(TOOL["name"]): str(TOOL["description"])})
    asked = LOOK_UP | {"content": f"{LOOK_UP['content']}\n\n{task}"}
    reply = client.ask([SYSTEM, asked], _ignore, extra_body=form, connection=connection)
    if [each.tool for each in dual.read(reply.text)[1] or []] != [TOOL["name"]]:
        return Finding(False, Text("The model did not pick the right action from a menu either."))
    return Finding(True, Text("The model picks the right action from a menu."))


def _ignore(_text: str) -> None:
    pass
