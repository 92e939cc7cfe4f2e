"""Tools and outcomes in MCP's own types."""

import json

from mcp import types

from core.text import localised
from db.columns import Json
from ops import environments
from tools.arguments import ENVIRONMENT
from tools.calls import Outcome, Status
from tools.spec import Risk, Tool


def described(tools: list[Tool]) -> list[types.Tool]:
    has_default = len(environments.names()) == 1
    return [
        types.Tool(
            name=tool.name,
            title=str(tool.title),
            description=tool.description,
            input_schema=_schema(tool, has_default=has_default),
            annotations=_hints(tool.risk),
        )
        for tool in tools
    ]


def result_of(outcome: Outcome) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=text_of(outcome))],
        structured_content=_printed(outcome),
        is_error=outcome.status in (Status.REFUSED, Status.FAILED),
    )


def text_of(outcome: Outcome) -> str:
    """For the clients that give their model no structured content."""
    return json.dumps(_printed(outcome), ensure_ascii=False, separators=(",", ":"))


def _printed(outcome: Outcome) -> Json:
    """As `dashwarden tool --json` prints it."""
    return {key: localised(value) for key, value in outcome.public().items() if value is not None}


def _schema(tool: Tool, *, has_default: bool) -> Json:
    """No conversation supplies the environment here, so only a sole one can be left out."""
    is_optional = has_default and tool.takes_current_environment
    required = [name for name in tool.required if not (is_optional and name == ENVIRONMENT)]
    return tool.parameters() | {"required": required}


def _hints(risk: Risk) -> types.ToolAnnotations:
    """A change is marked for what it does once it is confirmed."""
    return types.ToolAnnotations(
        read_only_hint=risk is Risk.READ,
        destructive_hint=risk is Risk.CHANGE,
        idempotent_hint=risk is Risk.READ,
        open_world_hint=False,
    )
