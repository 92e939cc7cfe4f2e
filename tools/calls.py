"""A request to run a tool, and the gate's answer to it."""

import logging
from enum import StrEnum

from pydantic import BaseModel, Field, ValidationError

from core.errors import DashwardenError, InvalidInput, Refused
from core.text import Text
from db.columns import Json, new_uuid
from ops import environments
from ops.plan import Result
from tools.labels import LABELS
from tools.spec import Arguments, Context, Tool

log = logging.getLogger(__name__)


class Call(BaseModel):
    id: str = Field(default_factory=new_uuid)
    tool: str
    arguments: Json = {}

    @property
    def places(self) -> list[str]:
        """The environments that it names, the one that it would change first."""
        named = map(self.arguments.get, ("target", "environment", "source"))
        return [str(name) for name in named if name]


class Status(StrEnum):
    DONE = "done"
    NEEDS_CONFIRMATION = "needs_confirmation"
    REFUSED = "refused"
    FAILED = "failed"


class Outcome(Result):
    status: Status
    code: str | None = None
    """Why a call was refused or failed."""
    change_id: str | None = None
    confirmation_id: str | None = None

    @classmethod
    def of_error(cls, error: DashwardenError) -> "Outcome":
        return cls(
            status=Status.REFUSED if isinstance(error, Refused) else Status.FAILED,
            summary=error.text,
            code=error.code,
            data={"missing": error.names} if isinstance(error, MissingArguments) else {},
        )

    @classmethod
    def of_exception(cls, tool: str, error: Exception) -> "Outcome":
        if isinstance(error, DashwardenError):
            return cls.of_error(error)
        log.error("The tool %s failed", tool, exc_info=error)
        summary = Text(
            "{tool} met an unexpected {error}. The server's log has the details.",
            tool=tool,
            error=type(error).__name__,
        )
        return cls(status=Status.FAILED, summary=summary, code="INTERNAL_ERROR")


class MissingArguments(InvalidInput):
    code = "INPUT_REQUIRED"

    def __init__(self, tool: Tool, names: list[str]) -> None:
        super().__init__(
            Text(
                "{title}. Still to be filled in: {names}.",
                title=tool.title,
                names=[LABELS.get(name, name) for name in names],
            )
        )
        self.names = names


def read_arguments(context: Context, tool: Tool, given: Json) -> Arguments:
    # Models send null or "" for what they mean to leave out.
    values = {name: value for name, value in given.items() if value not in (None, "", [])}
    if tool.takes_current_environment and (current := current_environment(context)):
        values.setdefault("environment", current)
    try:
        return tool.arguments.model_validate(values)
    except ValidationError as error:
        raise _explained(tool, error) from None


def current_environment(context: Context) -> str | None:
    if context.environment:
        return context.environment
    known = environments.everything()
    return known[0].name if len(known) == 1 else None


def _explained(tool: Tool, error: ValidationError) -> InvalidInput:
    wrong = [problem for problem in error.errors() if problem["type"] != "missing"]
    if not wrong:
        return MissingArguments(tool, [str(problem["loc"][0]) for problem in error.errors()])
    known = list(tool.parameters()["properties"])
    name = ".".join(map(str, wrong[0]["loc"]))
    if wrong[0]["type"] == "extra_forbidden":
        return InvalidInput(
            Text(
                "{tool} has no argument {name}. It takes: {known}.",
                tool=tool.name,
                name=name,
                known=known or Text("nothing"),
            )
        )
    return InvalidInput(
        Text(
            "The argument {name} of {tool} is not valid: {cause}.",
            tool=tool.name,
            name=name,
            cause=wrong[0]["msg"],
        )
    )
