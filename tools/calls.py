"""A request to run a tool, and the gate's answer to it."""

import logging
from enum import StrEnum

from pydantic import BaseModel, Field, PrivateAttr

from core.errors import DashwardenError, InvalidInput, NotFound, Refused
from core.text import Text
from db.columns import Json, new_uuid
from ops.results import ForPrograms, PlanOutline, Result
from ops.results.privacy import screened, without_data
from tools.labels import LABELS
from tools.spec import Tool

log = logging.getLogger(__name__)


class Call(BaseModel):
    id: str = Field(default_factory=new_uuid)
    tool: str
    arguments: Json = {}


class Caller(StrEnum):
    """Who chose a call's arguments, and reads its outcome. No call is made without saying."""

    PERSON = "person"
    MODEL = "model"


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

    _whole: "Outcome | None" = PrivateAttr(None)

    @classmethod
    def done(cls, result: Result) -> "Outcome":
        return cls(status=Status.DONE, **dict(result))

    @classmethod
    def of_error(cls, error: DashwardenError) -> "Outcome":
        parts = [ForPrograms(missing=error.names)] if isinstance(error, MissingArguments) else []
        if isinstance(error, NotFound) and error.similar:
            parts.append(
                ForPrograms(similar=[{"typed": k, "names": v} for k, v in error.similar.items()])
            )
        status = Status.REFUSED if isinstance(error, Refused) else Status.FAILED
        return cls.of(error.text, *parts, status=status, code=error.code)

    @classmethod
    def of_exception(cls, tool: str, error: Exception) -> "Outcome":
        if isinstance(error, DashwardenError):
            return cls.of_error(error)
        log.error("The tool %s failed", tool, exc_info=error)
        summary = Text(
            "Dashwarden met an unexpected {error}. The server's log has the details.",
            error=type(error).__name__,
        )
        return cls(status=Status.FAILED, summary=summary, code="INTERNAL_ERROR")

    @property
    def plan(self) -> Json | None:
        """The outline of what waits for confirmation, or is blocked."""
        return next((part.outline for part in self.parts if isinstance(part, PlanOutline)), None)

    def for_model(self) -> "Outcome":
        """Without the rows that an admin keeps from models. No dump of it holds them."""
        shown = screened(self)
        if shown is not self:
            shown._whole = self.for_people()
        return shown

    def for_people(self) -> "Outcome":
        """With any rows that were withheld, for a person who follows what a model does."""
        return self._whole or self

    def without_data(self) -> "Outcome":
        """For a person who may not see rows."""
        rest = Result.of(self.summary, *without_data(self.parts), is_trouble=self.layout.is_trouble)
        return self.model_copy(update=dict(rest))

    def public(self) -> Json:
        """Return it as programs get it, without the keys that have no value."""
        return {key: value for key, value in self if key != "layout" and value is not None}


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
