"""A turn in progress: all that its steps share, none of which belongs in a checkpoint."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from sqlalchemy import select

from agent.conversation import conversations
from agent.conversation.context import tool_context
from agent.conversation.transcript import Recorder
from agent.model.reply import Reply
from agent.prompt import instructions
from db.columns import Json
from db.models import Conversation, Document, Turn
from db.session import transaction
from documents import store
from tools.gate import Prepared
from tools.jobs.records import Cancelled
from tools.spec import Context

if TYPE_CHECKING:
    from agent.router.routing import Route

STOP_POLL_SECONDS = 0.15


class Stopped(Exception):
    """The user pressed Stop."""


@dataclass
class ActiveTurn(Recorder):
    turn: Turn

    def __post_init__(self) -> None:
        super().__init__(self.turn)
        with transaction() as session:
            self.conversation = session.get_one(Conversation, self.turn.conversation_id)
        self.options = conversations.options_of(self.conversation)
        self.routes: dict[tuple[str, ...], Route] = {}
        """The router's choice, by the tools that were in use by then."""
        self.prepared: dict[str, Prepared] = {}
        """By their ids, the calls that the gate has let through and that have not run yet."""
        self.abandoned: set[str] = set()
        """The ids of the reads for which nobody waits any more."""
        self._polled_at = 0.0

    @cached_property
    def context(self) -> Context:
        context = tool_context(self.conversation.owner, self.conversation)
        # A long read should become a job before it can be counted as late.
        patience = min(context.patience_seconds, self.options.batch_timeout_seconds / 2)
        return replace(context, patience_seconds=patience)

    @property
    def has_model(self) -> bool:
        return self.context.ask_model is not None

    def context_of(self, call_id: str) -> Context:
        """Its `progress` raises once the call is abandoned, so that the tool can end its work."""

        def progress(_done: int, _total: int) -> None:
            if call_id in self.abandoned:
                raise Cancelled

        return replace(self.context, progress=progress)

    @cached_property
    def files(self) -> list[Document]:
        return store.attached(self.conversation.owner, self.conversation.id)

    @cached_property
    def instructions(self) -> str:
        """The same for each step, so that a provider can cache them."""
        return instructions.written_for(self.context, self.turn.language)

    def check_stop(self) -> None:
        self._polled_at = time.monotonic()
        with transaction() as session:
            if session.scalar(select(Turn.stop_requested).filter_by(id=self.turn.id)):
                raise Stopped

    def poll_stop(self) -> None:
        """`check_stop` for tight loops."""
        if time.monotonic() - self._polled_at >= self.feed.streams.paced(STOP_POLL_SECONDS):
            self.check_stop()

    def ask_model(
        self, messages: list[Json], show: Callable[[str], None] | None = None, **request: Any
    ) -> Reply:
        """One request that Stop can end, counted in the turn's usage."""
        from agent.model.client import ask  # A direct command should not wait for this import.

        def on_text(text: str) -> None:
            if show:
                show(text)
            self.poll_stop()

        reply = ask(messages, on_text, **request)
        self.update_turn(
            input_tokens=Turn.input_tokens + reply.input_tokens,
            output_tokens=Turn.output_tokens + reply.output_tokens,
        )
        return reply
