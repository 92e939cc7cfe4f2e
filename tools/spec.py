"""How a tool is declared: a typed function whose docstring describes it to the model."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import starmap
from typing import Any, TypeVar, get_type_hints

from access.readers import LEAST_ROLE, Topic
from core.text import Text
from db.columns import Json
from db.models import Role
from ops.plan import Plan, Result
from tools.arguments import (
    ENVIRONMENT,
    Argument,
    Arguments,
    Dashboard,
    Dashboards,
    EnvironmentName,
    Name,
    Target,
    Written,
)
from tools.schema import lean

__all__ = [
    "Arguments",
    "Context",
    "Dashboard",
    "Dashboards",
    "EnvironmentName",
    "Name",
    "Risk",
    "Target",
    "Tool",
    "tool",
]


class Risk(StrEnum):
    READ = "read"
    LOCAL = "local"
    """Adds to Dashwarden's own files and can lose nothing, so it runs unconfirmed."""
    CHANGE = "change"
    """Returns a plan, which a person must approve."""


@dataclass(frozen=True)
class Context:
    """Who is calling, and from where."""

    user: str
    conversation_id: str | None = None
    environment: str | None = None
    """The default for reads, and never the target of a write."""
    disabled_tools: frozenset[str] = frozenset()
    """Switched off for this conversation."""
    by_model: bool = False
    """A model chose the arguments. The gate sets this, from the kind of caller."""
    check_model: Callable[[], Text] | None = None
    """Asks the model's server whether it is there. None when no model is configured."""
    suggest_tools: Callable[[str], list[str]] | None = None
    """Ranks the tools for a query, best first."""
    progress: Callable[[int, int], None] = lambda _done, _total: None
    """Call it between the steps of long work. It raises once that work has been cancelled."""
    patience_seconds: float = 10
    """How long a server waits for a long tool, before it lets that go on as a job."""
    ask_model: Callable[[str, str], str] | None = None
    """Gives the model's whole answer to instructions and material. None when there is no model."""
    reads_paths: bool = False
    """The caller is at the server's own command line, and so may name its files."""


@dataclass(frozen=True)
class Tool:
    name: str
    title: Text
    description: str
    arguments: type[Arguments]
    risk: Risk
    role: Role
    function: Callable[[Context, Any], Result | Plan]
    caution: Callable[[Context, Any], Text | None] | None = None
    """Gives the reason why a person must confirm this particular call, if there is one."""
    is_long: bool = False
    """It runs as a job, and so must be safe to run again after a crash."""
    about: Callable[[Json], Topic] = lambda _arguments: Topic.ASSETS
    """Gives a call's topic. Only those who may read that can make the call, or read its job."""
    is_private: bool = False
    """Its job is for its caller alone."""
    searches_knowledge: bool = False
    """It reads what Dashwarden knows, not Superset, and the activity line says so."""

    @cached_property
    def fields(self) -> dict[str, Argument]:
        declared = starmap(Argument.of, self.arguments.model_fields.items())
        return {argument.name: argument for argument in declared}

    @property
    def gist(self) -> str:
        """The first sentence of its description."""
        return self.description.partition(". ")[0].removesuffix(".") + "."

    @property
    def required(self) -> list[str]:
        return [name for name, argument in self.fields.items() if argument.is_required]

    @property
    def environment_arguments(self) -> list[str]:
        return [name for name, argument in self.fields.items() if argument.names == ENVIRONMENT]

    @property
    def main_environment(self) -> str | None:
        """The argument that says where it acts: the one that it writes to, or else the last."""
        names = self.environment_arguments
        return (self.written_arguments or names)[-1] if names else None

    @property
    def written_arguments(self) -> list[str]:
        return [name for name in self.environment_arguments if self.fields[name].marker(Written)]

    @property
    def takes_current_environment(self) -> bool:
        """A read of one environment may leave it to the conversation. A write never does."""
        is_sole = self.environment_arguments == [ENVIRONMENT]
        return self.risk is Risk.READ and is_sole and ENVIRONMENT in self.required

    def environments_in(self, arguments: Json) -> list[str]:
        return [str(arguments[name]) for name in self.environment_arguments if arguments.get(name)]

    def parameters(self) -> Json:
        """The arguments as JSON Schema. It is shared, so leave it as it is."""
        return self._parameters

    @cached_property
    def _parameters(self) -> Json:
        schema = lean(self.arguments.model_json_schema())
        optional = {ENVIRONMENT} if self.takes_current_environment else set()
        return {
            "type": "object",
            "properties": schema["properties"],
            "required": [name for name in self.required if name not in optional],
            **({"$defs": schema["$defs"]} if "$defs" in schema else {}),
        }


A = TypeVar("A", bound=Arguments)


def tool(
    title: Text,
    *,
    risk: Risk = Risk.READ,
    role: Role | None = None,
    caution: Callable[[Context, Any], Text | None] | None = None,
    is_long: bool = False,
    about: Topic | Callable[[Json], Topic] = Topic.ASSETS,
    is_private: bool = False,
    searches_knowledge: bool = False,
) -> Callable[[Callable[[Context, A], Result | Plan]], Tool]:
    """Declare `function(context, args)` a tool.

    By default operators write, and a read is for those who may read what it is `about`.
    """
    topic = about if isinstance(about, Topic) else Topic.ASSETS

    def declare(function: Callable[[Context, A], Result | Plan]) -> Tool:
        return Tool(
            name=function.__name__,
            title=title,
            description=" ".join((inspect.getdoc(function) or "").split()),
            arguments=get_type_hints(function)["args"],
            risk=risk,
            role=role or (LEAST_ROLE[topic] if risk is Risk.READ else Role.OPERATOR),
            function=function,
            caution=caution,
            is_long=is_long,
            about=(lambda _arguments: topic) if isinstance(about, Topic) else about,
            is_private=is_private,
            searches_knowledge=searches_knowledge,
        )

    return declare
