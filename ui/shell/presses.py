"""Each press of a button, and each message sent, runs once.

A browser reports one press twice in two ways. A double click is two clicks to it. And it keeps a
press among the widgets' values for a moment before sending it, so a fragment's timer can carry it
off first. A script cannot tell either from a new press, and is ended halfway when the second report
comes. So reports get their keys here, in front of Streamlit, and the database admits each key once.
"""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import dataclass, field

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState

from db import actions
from db.columns import new_uuid
from db.session import DatabaseUnavailable

STREAM = "/_stcore/stream"
DOUBLE_CLICK_SECONDS = 0.5
"""Counted from the page's answer, so that a slow server does not turn one click into two."""
PATIENCE_SECONDS = 5
"""How long a press's callback is left undisturbed."""


class OncePerPress:
    """ASGI middleware for the pages' WebSocket."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and scope["path"].endswith(STREAM):
            tab = _Tab(receive, send)
            receive, send = tab.receive, tab.send
        await self._app(scope, receive, send)


@dataclass
class _Press:
    triggers: list[WidgetState]
    values: dict[str, WidgetState]
    """Those of the other widgets."""
    fragment_id: str
    """Empty if it runs the whole page."""
    came_by_timer: bool
    """Its own report is then still to come."""
    key: str = field(default_factory=new_uuid)
    has_started: bool = False
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    """Its callback is over, and the page is being drawn."""
    repeats_until: float = math.inf

    @classmethod
    def of(cls, rerun: ClientState) -> "_Press":
        widgets = rerun.widget_states.widgets
        return cls(
            triggers=list(filter(_is_trigger, widgets)),
            values={widget.id: widget for widget in widgets if not _is_trigger(widget)},
            fragment_id="" if rerun.is_auto_rerun else rerun.fragment_id,
            came_by_timer=rerun.is_auto_rerun,
        )

    def is_repeated_by(self, later: "_Press") -> bool:
        """The chat input empties itself, so the same text again was typed again."""
        is_click = all(trigger.trigger_value for trigger in later.triggers)
        is_edited = any(self.values.get(key, value) != value for key, value in later.values.items())
        is_double_click = is_click and not is_edited and time.monotonic() < self.repeats_until
        return later.triggers == self.triggers and (self.came_by_timer or is_double_click)

    def follow(self, reply: ForwardMsg) -> None:
        """What comes before its run has started is left over from an earlier one, or a timer's."""
        kind = reply.WhichOneof("type")
        if kind == "new_session":
            fragments = reply.metadata.run.fragment_ids
            self.has_started |= not fragments or self.fragment_id in fragments
        if self.has_started and kind in ("delta", "script_finished"):
            self.settle()

    def settle(self) -> None:
        self.repeats_until = time.monotonic() + DOUBLE_CLICK_SECONDS
        self.answered.set()


class _Tab:
    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive, self._send = receive, send
        self._press: _Press | None = None

    async def receive(self) -> Message:
        while True:
            message = await self._receive()
            request = BackMsg.FromString(message.get("bytes") or b"")
            if not request.HasField("rerun_script"):
                return message
            rerun = request.rerun_script
            if any(map(_is_trigger, rerun.widget_states.widgets)):
                if await self._admit(rerun):
                    return {**message, "bytes": request.SerializeToString()}
                continue
            if not rerun.is_auto_rerun:  # A timer interrupts nothing.
                await self._let_finish()
            return message

    async def send(self, message: Message) -> None:
        if self._press and not self._press.answered.is_set() and message.get("bytes"):
            self._press.follow(ForwardMsg.FromString(message["bytes"]))
        await self._send(message)

    async def _admit(self, rerun: ClientState) -> bool:
        press = _Press.of(rerun)
        if self._press and self._press.is_repeated_by(press):
            press.key, self._press.came_by_timer = self._press.key, press.came_by_timer
        with suppress(DatabaseUnavailable):  # The page will say so, and can store nothing either.
            if not await asyncio.to_thread(actions.claim, press.key):
                return False
        await self._let_finish()
        self._press = press
        if rerun.is_auto_rerun:  # It stands in for the press's own report, which draws the page.
            rerun.is_auto_rerun, rerun.fragment_id = False, ""
        return True

    async def _let_finish(self) -> None:
        """Streamlit ends a run for the next one, even before its callback has stored anything."""
        if self._press:
            try:
                await asyncio.wait_for(self._press.answered.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                self._press.settle()


def _is_trigger(widget: WidgetState) -> bool:
    return bool(widget.trigger_value or widget.HasField("chat_input_value"))
