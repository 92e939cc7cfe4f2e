"""What a turn reports as it goes. As JSON, these are a public contract."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from core.clock import now
from core.text import Text
from db.columns import Json
from ops.results.result import Layout
from tools.calls import Outcome

Step = Literal[
    "thinking", "searching_knowledge", "calling_tool", "running_workflow", "completed", "failed"
]


class _Event(BaseModel):
    conversation_id: str = ""
    """Filled in by the feed."""

    def public(self) -> Json:
        """As programs get it."""
        shown = {key: value for key, value in self if key != "layout"}
        return {k: v.public() if isinstance(v, Outcome) else v for k, v in shown.items()}


class Activity(_Event):
    type: Literal["activity"] = "activity"
    step: Step
    status: Literal["running", "waiting", "done", "stopped", "failed"] = "running"
    at: datetime = Field(default_factory=now)
    tool: str | None = None


class StreamToken(_Event):
    type: Literal["stream_token"] = "stream_token"
    text: str


class ToolStart(_Event):
    type: Literal["tool_start"] = "tool_start"
    call_id: str
    tool: str
    input: Json


class ToolEnd(_Event):
    type: Literal["tool_end"] = "tool_end"
    call_id: str
    tool: str
    output: Outcome


class ToolError(_Event):
    type: Literal["tool_error"] = "tool_error"
    call_id: str
    tool: str
    error: Text
    code: str | None
    data: Json
    layout: Layout = Layout()


class InputRequired(_Event):
    type: Literal["input_required"] = "input_required"
    call_id: str
    tool: str
    missing: list[str]


class ConfirmRequired(_Event):
    type: Literal["confirm_required"] = "confirm_required"
    confirmation_id: str
    call_id: str
    tool: str
    summary: Text
    plan: Json


class ConfirmResolved(_Event):
    type: Literal["confirm_resolved"] = "confirm_resolved"
    confirmation_id: str
    decision: Literal["confirmed", "denied", "withdrawn", "expired"]


class Notice(_Event):
    """It is about the model's text that has just been streamed."""

    type: Literal["notice"] = "notice"
    code: Literal["no_result", "unsupported_number", "nothing_changed"]
    message: Text


class Error(_Event):
    type: Literal["error"] = "error"
    code: str
    message: Text


Event = (
    Activity
    | StreamToken
    | ToolStart
    | ToolEnd
    | ToolError
    | InputRequired
    | ConfirmRequired
    | ConfirmResolved
    | Notice
    | Error
)

EVENT: TypeAdapter[Event] = TypeAdapter(Annotated[Event, Field(discriminator="type")])
