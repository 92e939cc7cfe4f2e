"""A conversation's unfinished turns, and which of them can move."""

from dataclasses import dataclass

from sqlalchemy import select

from agent.turn.assent import is_assent
from db.models import Change, ChangeState, Conversation, Turn, TurnState
from db.session import transaction
from ops.changes import ledger

OPEN = (TurnState.RUNNING, TurnState.PAUSED, TurnState.QUEUED)


@dataclass(frozen=True)
class OpenTurns:
    running: Turn | None
    paused: list[tuple[Turn, Change]]
    queued: list[Turn]

    @classmethod
    def of(cls, conversation_id: str) -> "OpenTurns":
        query = (
            select(Turn)
            .where(Turn.conversation_id == conversation_id, Turn.state.in_(OPEN))
            .order_by(Turn.created_at)
        )
        with transaction() as session:
            turns = list(session.scalars(query))
        return cls(
            running=next((turn for turn in turns if turn.state is TurnState.RUNNING), None),
            paused=[
                (turn, ledger.get(turn.confirmation_id or ""))
                for turn in turns
                if turn.state is TurnState.PAUSED
            ],
            queued=[turn for turn in turns if turn.state is TurnState.QUEUED],
        )

    @property
    def pending(self) -> list[Change]:
        return [change for _turn, change in self.paused if change.state is ChangeState.PENDING]

    @property
    def waits_for_owner(self) -> bool:
        return any(not change.waits_for_another for change in self.pending)

    @property
    def next_turn(self) -> Turn | None:
        """The turn that is at work or should be. None when the conversation is at rest."""
        decided = [turn for turn, change in self.paused if change.state is not ChangeState.PENDING]
        # Messages queued before a plan was shown wait for its answer, or nobody would ever see it.
        free = [turn for turn in self.queued if not self.waits_for_owner or is_assent(turn.text)]
        candidates = [self.running, *decided, *free]
        return next(filter(None, candidates), None)


def running_conversations() -> list[Conversation]:
    query = select(Conversation).join(Turn).where(Turn.state == TurnState.RUNNING)
    with transaction() as session:
        return list(session.scalars(query))


def open_conversations() -> list[str]:
    with transaction() as session:
        return list(
            session.scalars(select(Turn.conversation_id).where(Turn.state.in_(OPEN)).distinct())
        )
