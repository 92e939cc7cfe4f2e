"""How a tool is declared: a typed function whose docstring describes it to the model."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, TypeVar, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from core.text import Text
from db.columns import Json
from db.models import Role
from ops.plan import Plan, Result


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
    """A model chose the arguments."""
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


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)


Name = Annotated[str, Field(min_length=1)]
EnvironmentName = Annotated[Name, Field(description="Name of an environment")]
Dashboard = Annotated[Name, Field(description="Title, slug, id or UUID")]
Dashboards = Annotated[
    list[Name],
    Field(min_length=1, description='Titles, slugs, ids or UUIDs, or ["*"] for all'),
    BeforeValidator(lambda value: [value] if isinstance(value, str | int) else value),
]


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
    searches_knowledge: bool = False
    """It reads what Dashwarden knows, not Superset, and the activity line says so."""

    @property
    def required(self) -> list[str]:
        return [name for name, field in self.arguments.model_fields.items() if field.is_required()]

    @property
    def takes_current_environment(self) -> bool:
        return self.risk is Risk.READ and "environment" in self.required

    def parameters(self) -> Json:
        """The arguments as JSON Schema, without the parts that only cost a model tokens."""
        schema = self.arguments.model_json_schema()
        optional = {"environment"} if self.takes_current_environment else set()
        return {
            "type": "object",
            "properties": {name: _lean(field) for name, field in schema["properties"].items()},
            "required": [name for name in self.required if name not in optional],
        }


A = TypeVar("A", bound=Arguments)


def tool(
    title: Text,
    *,
    risk: Risk = Risk.READ,
    role: Role | None = None,
    caution: Callable[[Context, Any], Text | None] | None = None,
    is_long: bool = False,
    searches_knowledge: bool = False,
) -> Callable[[Callable[[Context, A], Result | Plan]], Tool]:
    """Declare `function(context, args)` a tool. By default viewers read and operators write."""

    def declare(function: Callable[[Context, A], Result | Plan]) -> Tool:
        return Tool(
            name=function.__name__,
            title=title,
            description=" ".join((inspect.getdoc(function) or "").split()),
            arguments=get_type_hints(function)["args"],
            risk=risk,
            role=role or (Role.VIEWER if risk is Risk.READ else Role.OPERATOR),
            function=function,
            caution=caution,
            is_long=is_long,
            searches_knowledge=searches_knowledge,
        )

    return declare


def _lean(field: Json) -> Json:
    choices = [choice for choice in field.get("anyOf", []) if choice.get("type") != "null"]
    if len(choices) == 1:
        field = choices[0] | {key: value for key, value in field.items() if key != "anyOf"}
    noise = {"title", "minLength", "minItems"}
    return {
        key: _lean(value) if key == "items" else value
        for key, value in field.items()
        if key not in noise and value is not None
    }
