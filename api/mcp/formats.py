"""Tools and outcomes in MCP's own types."""

import json

from mcp import types

from core.text import localised
from tools.calls import Outcome, Status
from tools.compact import READ_RESULT
from tools.model_schema import parameters_for
from tools.policy import permitted_tools
from tools.spec import Context, Risk


def described(context: Context) -> list[types.Tool]:
    """A client gets each result whole, and none is stored for it to read on in."""
    return [
        types.Tool(
            name=tool.name,
            title=str(tool.title),
            description=tool.description,
            input_schema=parameters_for(context, tool),
            annotations=_hints(tool.risk),
        )
        for tool in permitted_tools(context)
        if tool.name != READ_RESULT
    ]


def result_of(outcome: Outcome) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=text_of(outcome))],
        structured_content=localised(outcome.public()),
        is_error=outcome.status in (Status.REFUSED, Status.FAILED),
    )


def text_of(outcome: Outcome) -> str:
    """For the clients that give their model no structured content."""
    return json.dumps(localised(outcome.public()), ensure_ascii=False, separators=(",", ":"))


def _hints(risk: Risk) -> types.ToolAnnotations:
    """A change is marked for what it does once it is confirmed."""
    return types.ToolAnnotations(
        read_only_hint=risk is Risk.READ,
        destructive_hint=risk is Risk.CHANGE,
        idempotent_hint=risk is Risk.READ,
        open_world_hint=False,
    )
