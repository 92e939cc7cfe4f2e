"""A turn's events on their way to whoever watches.

Every event goes through the database, which any tab or process can read. A watcher in the worker's
own process is also woken at once, and sees the reply's tokens before they have been batched.
"""

import threading
import time
from datetime import timedelta
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from agent.events import EVENT, Activity, Event, StreamToken
from core.clock import now
from core.text import jsonable
from db.models import StoredEvent, Turn
from db.session import transaction

BATCH_SECONDS = 0.1
KEPT_FOR = timedelta(days=1)

MARK = "mark"
"""Not a public event. It says that the streamed text so far has been stored, or dropped."""

LIVE_TYPES = ("stream_token", "activity")

_drafts: dict[str, str] = {}
_bells: WeakValueDictionary[str, threading.Condition] = WeakValueDictionary()


class Feed:
    """The writing end. Only the thread that holds the conversation's lease uses it."""

    def __init__(self, turn: Turn) -> None:
        self._conversation_id = turn.conversation_id
        self._turn_id = turn.id
        self._batch = ""
        self._flushed_at = 0.0

    @property
    def draft(self) -> str:
        """The text streamed since the last mark."""
        return _drafts.get(self._conversation_id, "")

    def emit(self, event: Event) -> None:
        self._flush()
        with transaction() as session:
            self.add(session, event)
        self.ring()

    def add(self, session: Session, event: Event | None = None) -> None:
        """Store the event, or a mark, with the change that it announces. Then commit and `ring`."""
        payload = jsonable(event) | {"conversation_id": self._conversation_id} if event else {}
        session.add(
            StoredEvent(
                conversation_id=self._conversation_id,
                turn_id=self._turn_id,
                type=event.type if event else MARK,
                payload=payload,
            )
        )

    def stream(self, text: str) -> None:
        """Add to the draft. Call it with "" while the model is silent, to send what is waiting."""
        if text:
            _drafts[self._conversation_id] = self.draft + text
            self._batch += text
            self.ring()
        if time.monotonic() - self._flushed_at >= BATCH_SECONDS:
            self._flush()

    def end_draft(self) -> None:
        self._flush()
        _drafts.pop(self._conversation_id, None)

    def ring(self) -> None:
        if bell := _bells.get(self._conversation_id):
            with bell:
                bell.notify_all()

    def _flush(self) -> None:
        if self._batch:
            with transaction() as session:
                self.add(session, StreamToken(text=self._batch))
            self._batch, self._flushed_at = "", time.monotonic()


class Watcher:
    """The reading end for a page. Create it before reading the transcript, so nothing is missed."""

    def __init__(self, conversation_id: str) -> None:
        self._conversation_id = conversation_id
        self._bell = _bells.setdefault(conversation_id, threading.Condition())
        self._cursor = self.drawn_through = last_stored(conversation_id)
        self._streamed = ""
        self.activity: Activity | None = None
        self.outdated = False
        """Something stored has changed since the watcher was made: draw the page again."""
        self._catch_up()

    @property
    def text(self) -> str:
        return _drafts.get(self._conversation_id) or self._streamed

    def wait(self, seconds: float = BATCH_SECONDS) -> None:
        with self._bell:
            self._bell.wait(seconds)
        self._catch_up()

    def _catch_up(self) -> None:
        for row in _after(self._conversation_id, self._cursor):
            self._cursor = row.number
            if row.type == "stream_token":
                self._streamed += row.payload["text"]
            elif row.type == "activity":
                activity = Activity.model_validate(row.payload)
                self.activity = activity if activity.status == "running" else None
            else:
                self.outdated = True


def streaming() -> int:
    """How many replies this process is receiving."""
    return len(_drafts)


def last_stored(conversation_id: str) -> int:
    """The number of the last event that went with a change to the stored transcript."""
    return last_number(conversation_id, StoredEvent.type.not_in(LIVE_TYPES))


def last_number(conversation_id: str, *conditions: ColumnElement[bool]) -> int:
    query = select(func.max(StoredEvent.number)).filter_by(conversation_id=conversation_id)
    with transaction() as session:
        return session.scalar(query.where(*conditions)) or 0


def events_of(turn: Turn, after: int = 0) -> list[tuple[int, Event]]:
    """The turn's public events, each with its number."""
    return [
        (row.number, EVENT.validate_python(row.payload))
        for row in _after(turn.conversation_id, after)
        if row.turn_id == turn.id and row.type != MARK
    ]


def prune() -> None:
    with transaction() as session:
        session.execute(delete(StoredEvent).where(StoredEvent.at < now() - KEPT_FOR))


def _after(conversation_id: str, number: int) -> list[StoredEvent]:
    query = (
        select(StoredEvent)
        .where(StoredEvent.conversation_id == conversation_id, StoredEvent.number > number)
        .order_by(StoredEvent.number)
    )
    with transaction() as session:
        return list(session.scalars(query))
