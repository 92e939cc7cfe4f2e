"""A tool with every sort of argument."""

from typing import Annotated

from pydantic import BaseModel

from core.text import verbatim
from ops.plan import Result
from tools.arguments import Names
from tools.spec import Arguments, Context, Dashboards, Name, Target, tool


class Filter(BaseModel):
    column: str
    title: str | None = None


class Echoed(Arguments):
    text: str = "unset"
    owners: list[str] = ["unset"]
    name: Name | None = None
    dashboards: Dashboards | None = None
    filters: list[Filter] = []
    set: dict[str, str | None] = {}
    here: Target | None = None
    there: Annotated[Name, Names("environment")] | None = None


@tool(verbatim("Echo"))
def echo(context: Context, args: Echoed) -> Result:
    """Give the arguments back."""
    return Result(summary=verbatim("Echoed."), data=args.plain())
