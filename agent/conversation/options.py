"""A conversation's settings. They are stored as JSON, in which a missing key takes its default."""

from typing import Literal

from pydantic import BaseModel, Field

from core.model_options import ExtraBody

Mode = Literal["native", "dual"]


class EventAgent(BaseModel):
    """Works out the arguments of actions in dual mode. Native mode never reads these."""

    model: str = ""
    """Empty for the chat model."""
    system_prompt: str = ""
    extra_body: ExtraBody = {}


class Options(BaseModel):
    mode: Mode = "native"
    disabled_tools: list[str] = []
    """Listed by exclusion, so that a new release's tools are on in old conversations."""
    loop_budget: int = Field(8, ge=1, le=50)
    """How many times a turn may ask the chat model. The last time it can only answer."""
    max_parallel_events: int = Field(4, ge=1, le=16)
    batch_timeout_seconds: float = Field(120, gt=0, le=3600)
    memory_tokens: int = Field(4000, ge=200, le=1_000_000)
    event_agent: EventAgent = EventAgent()
