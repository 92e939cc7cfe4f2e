"""What a server does besides answering: it runs jobs, and picks up what dead processes left."""

import gc
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from agent.conversation import feed
from agent.conversation.context import tool_context
from agent.model import server as model
from agent.router import live_names
from agent.turn import turns, worker
from agent.turn.open_turns import open_conversations
from ops.changes import applying
from ops.maintenance import timer
from tools.jobs import engine, schedules

SWEEP_SECONDS = 3

log = logging.getLogger(__name__)


@contextmanager
def running() -> Iterator[None]:
    ended = threading.Event()
    with engine.running(tool_context, turns.deliver):
        threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()
        # A thread each, so that one that waits for a dead Superset holds up no other.
        for chore in (_tend_conversations, _tend_jobs, applying.recover, timer.run_due):
            threading.Thread(target=_repeat, args=[chore, ended], name="sweep", daemon=True).start()
        try:
            yield
        finally:
            ended.set()


def _warm_up() -> None:
    """Loaded now, these cost the first message no seconds."""
    from agent.router.routing import router
    from agent.turn import runner

    runner.warm_up()
    if model.is_configured():
        from agent.model import client

        client.connect()
    live_names.current()
    router()
    router(wait=True)
    gc.freeze()  # All this stays for good, and a collection that went through it would be a stall.


def _tend_conversations() -> None:
    for conversation_id in open_conversations():
        worker.revive(conversation_id)
    feed.prune()


def _tend_jobs() -> None:
    schedules.fire_due()
    engine.take_over()


def _repeat(chore: Callable[[], None], ended: threading.Event) -> None:
    while not ended.wait(SWEEP_SECONDS):
        try:
            chore()
        except Exception:
            log.exception("A sweep failed, and will be tried again")
