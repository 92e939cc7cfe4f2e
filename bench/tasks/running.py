"""Giving each task to the connected model, in a console and two Supersets that are as new."""

import os
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from agent.conversation import conversations, transcript
from agent.conversation.options import Mode, Options
from agent.router.routing import router
from agent.turn import turns
from agent.turn.open_turns import OpenTurns
from bench.tasks import scene as scenes
from bench.tasks.scene import Scene, Task
from core import runtime
from core.settings import settings
from core.text import localised
from db.models import Turn
from ops.superset import Superset
from sandbox import Sandbox
from tests.support.site import Site
from tools.contents import as_json

STAGE = "tasks"
POLL_SECONDS = 0.05


class Attempt(NamedTuple):
    task: Task
    is_finished: bool
    calls: list[str]
    plans: int
    input_tokens: int
    output_tokens: int
    last_words: str
    """The error, if the last turn failed."""
    notices: list[str]


def attempts(box: Sandbox, folder: Path, tasks: Iterable[Task], mode: Mode) -> Iterator[Attempt]:
    with _console(box, folder / "start") as scene:
        scenes.build(scene)
        for site in scene:
            site.instance.metadata_store.save(STAGE)
            site.instance.warehouse_store.save(STAGE)
    for task in tasks:
        for instance in (box.dev, box.prod):
            instance.metadata_store.restore(STAGE)
            instance.warehouse_store.restore(STAGE)
            instance.keep_event_log(False)
        with _console(box, shutil.copytree(folder / "start", folder / task.name)) as scene:
            yield _attempt(task, scene, mode)


@contextmanager
def _console(box: Sandbox, home: Path) -> Iterator[Scene]:
    os.environ["DASHWARDEN_HOME"] = str(home)
    settings.cache_clear()
    with runtime.running(), Superset(box.dev.connection) as dev:
        router(wait=True)
        with Superset(box.prod.connection) as prod:
            yield Scene(Site(box.dev, dev), Site(box.prod, prod))


def _attempt(task: Task, scene: Scene, mode: Mode) -> Attempt:
    task.plant(scene)
    before = scene.stored()
    conversation = conversations.create("admin", options=Options(mode=mode)).id
    said = [_say(conversation, task.request)]
    if task.reply and not said[0].confirmation_id:
        said.append(_say(conversation, task.reply))
    messages = transcript.messages(conversation)
    answer = messages[-1].text if messages[-1].from_model else ""
    calls = [call for message in messages if message.from_model for call in message.calls]
    return Attempt(
        task,
        task.is_finished(scene, answer, has_changed=scene.stored() != before),
        calls=[f"{call.tool} {as_json(call.arguments)}: {call.state}" for call in calls],
        plans=sum(bool(call.outcome and call.outcome.get("change_id")) for call in calls),
        input_tokens=sum(turn.input_tokens for turn in said),
        output_tokens=sum(turn.output_tokens for turn in said),
        last_words=localised(error["message"]) if (error := said[-1].error) else messages[-1].text,
        notices=[f"! {each['code']}" for message in messages for each in message.notices],
    )


def _say(conversation: str, text: str) -> Turn:
    """As a user who confirms whatever they are shown."""
    turns.send("admin", conversation, text)
    while (state := OpenTurns.of(conversation)).next_turn or state.pending:
        if state.next_turn:
            time.sleep(POLL_SECONDS)
        else:
            turns.decide("admin", state.pending[0].id, approve=True)
    turn = turns.latest(conversation)
    assert turn is not None
    return turn
