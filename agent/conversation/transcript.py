"""The stored transcript, and the writing of one turn's part of it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from agent.conversation import demotion
from agent.conversation.events import (
    ConfirmRequired,
    Event,
    InputRequired,
    Notice,
    ToolEnd,
    ToolError,
    ToolStart,
)
from agent.conversation.feed import Feed
from core.clock import now
from core.text import as_data, jsonable
from db import search_index
from db.models import CallState, Conversation, Message, Role, ToolCall, Turn, TurnState, User
from db.session import transaction
from tools import sealing
from tools.calls import MissingArguments, Outcome, Status

UNFINISHED = (CallState.QUEUED, CallState.RUNNING, CallState.WAITING)
CUT_OFF = "CUT_OFF"


def messages(
    conversation_id: str, *, after: int = 0, last: int | None = None, role: Role | None = None
) -> list[Message]:
    """Return them as this role may read them, or else as the conversation's owner may now."""
    query = (
        select(Message)
        .where(Message.conversation_id == conversation_id, Message.id > after)
        .order_by(Message.id.desc())
        .limit(last)
    )
    with transaction() as session:
        found = list(session.scalars(query))[::-1]
    return demotion.shown_to(role or demotion.owners_role(conversation_id), found)


def page(conversation_id: str, offset: int, limit: int) -> list[Message]:
    query = select(Message).filter_by(conversation_id=conversation_id).order_by(Message.id)
    with transaction() as session:
        found = list(session.scalars(query.offset(offset).limit(limit)))
    return demotion.shown_to(demotion.owners_role(conversation_id), found)


def last_call(conversation_id: str) -> ToolCall | None:
    query = (
        select(ToolCall)
        .join(Message)
        .where(Message.conversation_id == conversation_id)
        .where(~demotion.closed_to(demotion.owners_role(conversation_id)))
        .order_by(Message.id.desc(), ToolCall.position.desc())
    )
    with transaction() as session:
        return session.scalar(query.limit(1))


def outcome_of(call: ToolCall) -> Outcome | None:
    return Outcome.model_validate(call.outcome) if call.outcome else None


class Recorder:
    """Stores what a turn does, each fact in one transaction with the event that announces it."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.feed = Feed(turn)
        self._messages: list[Message] | None = None

    def messages(self) -> list[Message]:
        """Read again only after a change, as nobody else writes to this turn."""
        if self._messages is None:
            query = select(Message).filter_by(turn_id=self.turn.id).order_by(Message.id)
            with transaction() as session:
                self._messages = list(session.scalars(query))
        return self._messages

    def calls(self, *states: CallState) -> list[ToolCall]:
        """This turn's calls in order: all of them, or those in the given states."""
        calls = [call for message in self.messages() for call in message.calls]
        return [call for call in calls if not states or call.state in states]

    def begin(self) -> None:
        """Mark the turn as running, and store the message that asked for it."""
        turn = self.turn
        with transaction() as session:
            session.execute(update(Turn).filter_by(id=turn.id).values(state=TurnState.RUNNING))
            if not turn.silent:
                self._add(session, role="user", text=turn.text, attachments=turn.attachments)
        self.feed.notify()

    def add_message(
        self,
        role: str,
        text: str = "",
        calls: Sequence[ToolCall] = (),
        notices: Sequence[Notice] = (),
        **columns: Any,
    ) -> None:
        for position, call in enumerate(calls):
            call.position, call.arguments = position, sealing.sealed(call.tool, call.arguments)
        self.feed.end_draft()
        with transaction() as session:
            stored = [jsonable({"code": each.code, "message": each.message}) for each in notices]
            self._add(session, role=role, text=text, calls=list(calls), notices=stored, **columns)
            for notice in notices:
                self.feed.add(session, notice)
        self.feed.notify()

    def say(self, text: str, **columns: Any) -> None:
        """Answer in Dashwarden's own words."""
        self.feed.stream(text)
        self.add_message("assistant", text, **columns)

    def update_turn(self, *events: Event | None, **columns: object) -> None:
        with transaction() as session:
            session.execute(update(Turn).filter_by(id=self.turn.id).values(columns))
            for event in events:
                self.feed.add(session, event)
        self.feed.notify()

    def start_call(self, call: ToolCall) -> None:
        started = ToolStart(call_id=call.id, tool=call.tool, input=as_data(call.arguments))
        self.update_call(call, started, state=CallState.RUNNING)

    def conclude_call(self, call: ToolCall, outcome: Outcome) -> None:
        """Store the gate's answer, which may be that the call now waits for a person."""
        outcome = outcome.for_people()  # The model reads it back through `Outcome.for_model`.
        state, event = _conclusion(call, outcome)
        self.update_call(call, event, state=state, outcome=jsonable(outcome))

    def update_call(self, call: ToolCall, event: Event | None = None, **columns: object) -> None:
        self._messages = None
        with transaction() as session:
            session.execute(update(ToolCall).filter_by(id=call.id).values(columns))
            self.feed.add(session, event)
        self.feed.notify()

    def _add(self, session: Session, text: str, **columns: Any) -> None:
        conversation_id, self._messages = self.turn.conversation_id, None
        search_index.add(session, conversation_id, text)
        session.execute(update(Conversation).filter_by(id=conversation_id).values(updated_at=now()))
        owners = select(User.role).join(Conversation).where(Conversation.id == conversation_id)
        columns["written_for"] = session.scalars(owners).one()
        session.add(
            Message(conversation_id=conversation_id, turn_id=self.turn.id, text=text, **columns)
        )
        self.feed.add(session)


def _conclusion(call: ToolCall, outcome: Outcome) -> tuple[CallState, Event]:
    if outcome.status is Status.DONE:
        return CallState.DONE, ToolEnd(call_id=call.id, tool=call.tool, output=outcome)
    if outcome.confirmation_id:
        return CallState.WAITING, ConfirmRequired(
            confirmation_id=outcome.confirmation_id,
            call_id=call.id,
            tool=call.tool,
            summary=outcome.summary,
            plan=outcome.plan or {},
        )
    if outcome.code == MissingArguments.code:
        missing = outcome.data["missing"]
        return CallState.NEEDS_INPUT, InputRequired(
            call_id=call.id, tool=call.tool, missing=missing
        )
    state = CallState.CUT_OFF if outcome.code == CUT_OFF else CallState(outcome.status.value)
    return state, ToolError(
        call_id=call.id,
        tool=call.tool,
        error=outcome.summary,
        code=outcome.code,
        data=outcome.data,
        layout=outcome.layout,
    )
