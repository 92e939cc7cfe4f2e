"""Which tools a caller may use."""

from typing import ClassVar

from access.readers import LEAST_ROLE
from access.roles import require
from core.errors import Refused
from core.text import Text
from db.columns import Json
from db.models import Change
from db.preferences import Preferences
from ops.changes import ledger
from tools.catalogue import catalogue, get_tool
from tools.spec import Arguments, Context, Tool
from tools.validation import read_arguments


class ToolPolicy(Preferences):
    key: ClassVar[str] = "tools"

    disabled: list[str] = []
    confirmed: list[str] = []
    """Tools that wait for confirmation although they change nothing."""


def permitted_tools(context: Context) -> list[Tool]:
    role = require(context.user).role
    disabled = context.disabled_tools.union(ToolPolicy.load().disabled)
    return [
        tool
        for tool in catalogue().values()
        if role.covers(tool.role) and tool.name not in disabled
    ]


def admitted(context: Context, tool: Tool, arguments: Json) -> Arguments:
    """Return the arguments as the tool takes them, if the caller may make this call."""
    check_permitted(context, tool)
    args = read_arguments(context, tool, arguments)
    require(context.user, LEAST_ROLE[tool.about(args.plain())])
    return args


def check_plan(context: Context, change: Change) -> None:
    """Raise unless the caller may still use the tool that planned it, and those of its steps."""
    for name in [change.tool, *(row["tool"] for row in ledger.plan_of(change).steps)]:
        check_permitted(context, get_tool(name))


def check_permitted(context: Context, tool: Tool) -> None:
    require(context.user, tool.role)
    if tool.name in ToolPolicy.load().disabled:
        raise Refused(
            Text("“{tool}” is switched off. An admin can enable it in Settings.", tool=tool.title)
        )
    if tool.name in context.disabled_tools:
        raise Refused(
            Text(
                "“{tool}” is switched off in this conversation. Enable it in the conversation's "
                "settings.",
                tool=tool.title,
            )
        )
