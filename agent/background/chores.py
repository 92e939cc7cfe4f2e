"""What a server does besides answering: it runs jobs, and picks up what dead processes left."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from access.roles import BUILT_IN_ADMIN
from agent.conversation import feed
from agent.conversation.context import tool_context
from agent.model import server as model
from agent.router import live_names
from agent.router.routing import router
from agent.turn import turns, worker
from agent.turn.open_turns import open_conversations
from core import identity, runtime
from core.errors import DashwardenError
from db import actions
from ops import environments
from ops.execution import applying, banner_timer, late_writes
from ops.mirror import retention, upkeep
from ops.pictures import store as pictures
from ops.usage import counting
from ops.watch import digest, notices, rounds
from tools import change_pictures, stored_results, uploads
from tools.jobs import engine
from tools.status import databases, estate

OFTEN_SECONDS = 3
"""These chores are not DBOS schedules, which would store a workflow for each look."""

RELEASES_SECONDS = 10
MINUTE = 60
RARELY_SECONDS = 600


@contextmanager
def running() -> Iterator[None]:
    with runtime.running():
        runtime.hold(engine.running(tool_context, turns.deliver))
        runtime.spawn("warm-up", _warm_up)
        runtime.every(RELEASES_SECONDS, engine.start_due_releases)
        runtime.every(MINUTE, late_writes.watch)
        runtime.every(RARELY_SECONDS, counting.keep_up, first_after=MINUTE / 2)
        for chore in (
            *(_revive_conversations, engine.reconcile, applying.recover, banner_timer.run_due),
            *(upkeep.keep_up, rounds.keep_up, notices.deliver, change_pictures.take_due),
        ):
            runtime.every(OFTEN_SECONDS, chore)
        for chore in (
            *(feed.prune, actions.prune, engine.prune_workflows, retention.prune),
            *(
                notices.prune,
                pictures.prune,
                uploads.prune,
                stored_results.prune,
                digest.send_if_due,
            ),
        ):
            runtime.every(RARELY_SECONDS, chore)
        yield


def _warm_up() -> None:
    """Loaded now, these cost the first message no seconds."""
    from agent.turn import runner

    runner.warm_up()
    if model.is_configured():
        from agent.model import client

        with suppress(DashwardenError):  # The sidebar tells of a key that cannot be read.
            client.connect()
        databases.of(environments.everything())
    live_names.current()
    router()
    _warm_up_tables()
    router(wait=True)


def _warm_up_tables() -> None:
    """The first table on a page would otherwise wait for its libraries and for the comparison."""
    for library in ("pandas", "pyarrow"):
        import_module(library)
    with identity.acting_for(BUILT_IN_ADMIN):
        estate.current().rows("dashboard")


def _revive_conversations() -> None:
    for conversation_id in open_conversations():
        worker.revive(conversation_id)
