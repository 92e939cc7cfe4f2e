"""A turn's events on their way to whoever watches.

Every event goes through the database, which any tab or process can read. A watcher in the worker's
own process is also woken at once, and sees the reply's tokens before they have been batched.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from weakref import WeakValueDictionary

from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import Session

from agent.conversation.events import EVENT, Activity, Event, StreamToken
from core import runtime
from core.clock import now
from core.text import jsonable
from db.models import StoredEvent, Turn
from db.session import transaction

BATCH_SECONDS = 0.1
ELSEWHERE_SECONDS = 0.25
"""How often a command looks for the events of a turn that another process runs."""
QUIET_SECONDS = 3
"""How often it looks although its own process runs the turn, and has signalled nothing."""
KEPT_FOR = timedelta(days=1)

MARK = "mark"
"""Not a public event. It says that the streamed text so far has been stored, or dropped."""

LIVE_TYPES = ("stream_token", "activity")

UNHURRIED = 2
"""So many turns at once slow nothing down."""


class _Signal(threading.Condition):
    announcements = 0
    """How often something other than tokens has been stored."""
    batches = 0
    """How often tokens have been stored."""


class Streams:
    """The turns that this process runs, their replies and their watchers, by conversation."""

    def __init__(self) -> None:
        self.at_work: set[str] = set()
        self.drafts: dict[str, str] = {}
        self.signals: WeakValueDictionary[str, _Signal] = WeakValueDictionary()

    def paced(self, seconds: float) -> float:
        """The interval for routine work, which grows with the number of turns.

        They share one interpreter. Text then arrives in larger pieces, and a new message does not
        queue behind everybody's tokens.
        """
        return seconds * max(1, len(self.at_work) / UNHURRIED)

    def signal(self, conversation_id: str) -> _Signal:
        return self.signals.setdefault(conversation_id, _Signal())


@contextmanager
def working_on(conversation_id: str) -> Iterator[None]:
    """Tell this process's watchers that they will be signalled, and so need not poll."""
    at_work = runtime.shared(Streams).at_work
    at_work.add(conversation_id)
    try:
        yield
    finally:
        at_work.discard(conversation_id)


class Feed:
    """The writing end. Only the thread that holds the conversation's lease uses it."""

    def __init__(self, turn: Turn) -> None:
        self._conversation_id = turn.conversation_id
        self._turn_id = turn.id
        self.streams = runtime.shared(Streams)
        self._batch = ""
        self._flushed_at = 0.0

    @property
    def draft(self) -> str:
        """The text streamed since the last mark."""
        return self.streams.drafts.get(self._conversation_id, "")

    def emit(self, event: Event) -> None:
        self._flush()
        with transaction() as session:
            self.add(session, event)
        self.notify()

    def add(self, session: Session, event: Event | None = None) -> None:
        """Store the event, or a mark, with the change it announces. Then commit and `notify`."""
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
            self.streams.drafts[self._conversation_id] = self.draft + text
            self._batch += text
            self.notify(stored=False)
        if time.monotonic() - self._flushed_at >= self.streams.paced(BATCH_SECONDS):
            self._flush()

    def end_draft(self) -> None:
        self._flush()
        self.streams.drafts.pop(self._conversation_id, None)

    def notify(self, *, stored: bool = True, batched: bool = False) -> None:
        if signal := self.streams.signals.get(self._conversation_id):
            with signal:
                signal.announcements += stored
                signal.batches += batched
                signal.notify_all()

    def _flush(self) -> None:
        if self._batch:
            with transaction() as session:
                self.add(session, StreamToken(text=self._batch))
            self._batch, self._flushed_at = "", time.monotonic()
            self.notify(stored=False, batched=True)


class Listener:
    """Lets a command sleep until there may be more to read with `events_of`."""

    def __init__(self, conversation_id: str) -> None:
        self._conversation_id = conversation_id
        self._streams = runtime.shared(Streams)
        self._signal = self._streams.signal(conversation_id)
        self._heard = self._stored()

    def wait(self) -> None:
        is_here = self._conversation_id in self._streams.at_work
        with self._signal:
            self._signal.wait_for(
                lambda: self._stored() != self._heard,
                QUIET_SECONDS if is_here else ELSEWHERE_SECONDS,
            )
            self._heard = self._stored()

    def _stored(self) -> int:
        return self._signal.announcements + self._signal.batches


class Watcher:
    """The reading end for a page. Create it before reading the transcript, so nothing is missed."""

    def __init__(
        self, conversation_id: str, *, after: int | None = None, shown: Turn | None = None
    ) -> None:
        """A page drawn earlier gives its `drawn_through`, and the turn whose message it adds."""
        self.conversation_id = conversation_id
        self.streams = runtime.shared(Streams)
        self._signal = self.streams.signal(conversation_id)
        self._cursor = self.drawn_through = last_stored(conversation_id) if after is None else after
        self._shown = shown.id if shown else None
        self.text = self._streamed = ""
        self.activity: Activity | None = None
        self.outdated = False
        """Something stored has changed since the watcher was made: draw the page again."""
        self._at_rest = False
        self._heard = -1
        self._look()

    def wait(self) -> None:
        """Until there is something new, or there may be from another process."""
        with self._signal:
            is_known = self.streams.drafts.get(self.conversation_id) in (None, self.text)
            if is_known and self._heard == self._signal.announcements:
                self._signal.wait(self.streams.paced(BATCH_SECONDS))
        self._look()

    def settle(self) -> None:
        """Give the turn a moment to end. Its last steps come in a burst, worth only one drawing."""
        deadline = time.monotonic() + self.streams.paced(BATCH_SECONDS)
        while not self._at_rest and time.monotonic() < deadline:
            self.wait()

    def _look(self) -> None:
        draft = self.streams.drafts.get(self.conversation_id)
        # While this process runs the turn, the database knows nothing that no signal has said.
        is_here = self.conversation_id in self.streams.at_work
        has_left_draft = draft is None and self.text != self._streamed
        if not is_here or has_left_draft or self._heard != self._signal.announcements:
            self._catch_up()
        self.text = draft or self._streamed

    def _catch_up(self) -> None:
        self._heard = self._signal.announcements
        for row in _after(self.conversation_id, self._cursor):
            self._cursor = row.number
            if row.type == "stream_token":
                self._streamed += row.payload["text"]
            elif row.type == "activity":
                activity = Activity.model_validate(row.payload)
                self._at_rest = activity.status != "running"
                self.activity = None if self._at_rest else activity
            elif row.turn_id == self._shown:
                self._shown = None  # A turn's first mark goes with the message that started it.
            else:
                self.outdated = True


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
