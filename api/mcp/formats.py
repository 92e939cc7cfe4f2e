"""Tools and outcomes in MCP's own types."""

import json

from mcp import types

from api.mcp import files
from core.text import localised
from db.columns import Json
from tools import stored_results
from tools.calls import Outcome, Status
from tools.compact import BYTES_PER_TOKEN, compact
from tools.contents import as_json, size
from tools.model_schema import parameters_for
from tools.policy import permitted_tools
from tools.spec import Context, Risk

MOST_TOKENS = 16_000
"""Of one result. Clients refuse much more, or lose the rest of their conversation to it."""


def described(context: Context) -> list[types.Tool]:
    return [
        types.Tool(
            name=tool.name,
            title=str(tool.title),
            description=tool.description,
            input_schema=files.described(tool, parameters_for(context, tool)),
            annotations=_hints(tool.risk),
        )
        for tool in permitted_tools(context)
    ]


def result_of(user: str, tool: str, outcome: Outcome) -> types.CallToolResult:
    """The text is for the clients that give their model no structured content."""
    shown = localised(outcome.public())
    if size(shown) > MOST_TOKENS * BYTES_PER_TOKEN:
        shown = _cut(user, tool, outcome)
    return types.CallToolResult(
        content=[types.TextContent(text=as_json(shown))],
        structured_content=shown,
        is_error=outcome.status in (Status.REFUSED, Status.FAILED),
    )


def _cut(user: str, tool: str, outcome: Outcome) -> Json:
    """Return it as our own model would read it, with all that a waiting request needs."""
    name = stored_results.keep(user, tool, outcome)
    shown: Json = json.loads(compact(outcome, MOST_TOKENS, stored_as=name).text)
    if outcome.confirmation_id:
        shown["confirmation_id"] = outcome.confirmation_id
        shown.setdefault("data", {})["links"] = localised(outcome.data["links"][-1:])
    return shown


def _hints(risk: Risk) -> types.ToolAnnotations:
    """A change is marked for what it does once it is confirmed."""
    return types.ToolAnnotations(
        read_only_hint=risk is Risk.READ,
        destructive_hint=risk is Risk.CHANGE,
        idempotent_hint=risk is Risk.READ,
        open_world_hint=False,
    )
