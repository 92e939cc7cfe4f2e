"""Runs turns away from the page that asked for them, one at a time in each conversation."""

from functools import partial

from agent.conversation import feed
from agent.turn.open_turns import OpenTurns
from core import runtime
from db import leases
from db.models import TurnState


def wake(conversation_id: str) -> None:
    """Have the conversation's work done in the background."""
    runtime.spawn("turns", partial(drain, conversation_id), should_finish=True)


def drain(conversation_id: str) -> None:
    """Run turns until the conversation rests, unless another worker is doing that already."""
    # Looking again after the release catches work that arrived just as the last turn ended.
    while OpenTurns.of(conversation_id).next_turn:
        lease = leases.acquire(_lease_name(conversation_id))
        if lease is None:
            return
        with lease, feed.working_on(conversation_id):
            _take_one_turn(conversation_id)


def revive(conversation_id: str) -> None:
    """Wake the conversation if it has work and no worker, as after a crash."""
    if conversation_id in runtime.shared(feed.Streams).at_work:
        return
    if OpenTurns.of(conversation_id).next_turn and not leases.is_held(_lease_name(conversation_id)):
        wake(conversation_id)


def _take_one_turn(conversation_id: str) -> None:
    from agent.turn import runner  # LangGraph loads when the first turn needs it.

    if turn := OpenTurns.of(conversation_id).next_turn:
        steps = {
            TurnState.QUEUED: runner.start,
            TurnState.PAUSED: runner.resume,
            TurnState.RUNNING: runner.close_interrupted,  # We hold the lease, so nobody runs it.
        }
        steps[turn.state](turn)


def _lease_name(conversation_id: str) -> str:
    return f"conversation:{conversation_id}"
