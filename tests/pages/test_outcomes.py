"""What the pages say about how a turn or a request ended."""

import re
import threading
from dataclasses import replace

import pytest

from access import audit
from access.preferences import save_preferences
from agent.conversation.context import tool_context
from agent.turn import active, turns
from agent.turn.open_turns import OpenTurns
from db.models import Job
from ops import environments
from ops.changes import ledger
from tests.support.calls import done
from tests.support.chat import Chat
from tests.support.model import Script, says
from tests.support.pages import keys, press, show, visit, words
from tests.support.waiting import eventually
from tools.calls import Outcome
from tools.jobs import records, steps
from tools.policy import ToolPolicy

pytestmark = pytest.mark.usefixtures("team")


@pytest.fixture
def protected(fake_target):
    environments.save("admin", "prod", protected=True)
    return fake_target


def ask_to_set(chat, value):
    command = {"tool": "set_value", "arguments": {"place": "prod", "value": value}}
    turns.send(chat.user, chat.id, f"set {value}", command=command)
    return OpenTurns.of(chat.rest().id).pending[-1]


def assert_in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text, re.DOTALL), text


def test_a_failure_with_a_message_queued_behind_it_is_shown_and_can_be_retried(model):
    queued = threading.Event()
    model.will(
        Script([{"content": "Half"}, queued], error="overloaded"), says("Two."), says("One.")
    )
    chat = Chat().start("first thing")
    eventually(lambda: model.requests)
    chat.start("second thing")
    queued.set()

    app = visit(conversation=chat.rest().id)

    assert_in_order(words(app), "Half", "overloaded", "Retry", "second thing", "Two.")
    assert "One." in words(press(app, "retry")) and "retry" not in keys(app)
    assert model.requests[-1]["messages"][-1]["content"].startswith("first thing")


@pytest.mark.parametrize(
    ("breaks_off", "cause"), [(False, "before it was finished"), (True, "broke in the middle")]
)
def test_a_reply_that_just_ends_is_an_error_with_its_own_cause(model, breaks_off, cause):
    model.will(Script([{"content": "Half"}], finish_reason=None, breaks_off=breaks_off))

    app = visit(conversation=Chat().say("hello").id)

    assert_in_order(words(app), "Half", cause, "Retry")
    assert "retry" in keys(app)


def test_a_call_that_went_to_the_background_follows_its_job(fake_target, monkeypatch):
    monkeypatch.setattr(steps, "perform_inline", lambda job, _context: records.add(job))
    monkeypatch.setattr(
        active, "tool_context", lambda *given: replace(tool_context(*given), patience_seconds=0)
    )
    chat = Chat()
    command = {"tool": "run_backup", "arguments": {"environment": "prod", "dashboards": ["*"]}}
    turns.send("admin", chat.id, "back up", command=command)

    shown = words(visit(conversation=chat.rest().id))
    assert "· queued in the background" in shown and "· done" not in shown

    (job,) = records.newest(Job.conversation_id == chat.id)
    records.finish(job.id, Outcome.of_error(records.Cancelled()))
    assert "· cancelled" in words(visit(conversation=chat.id))


def test_each_outcome_stands_under_its_own_request_with_who_decided(protected):
    chat = Chat("operator")
    first, second = ask_to_set(chat, "a"), ask_to_set(chat, "b")
    changes = visit("changes")

    for key in (f"deny-{second.id}", f"confirm-{first.id}"):
        press(changes, key)
        chat.rest()

    assert_in_order(
        words(visit(user="operator", conversation=chat.id)),
        *(
            "set a",
            "Confirmed by admin",
            "Set.",
            "set b",
            "· denied",
            "Denied by admin",
        ),
    )
    assert_in_order(words(changes.run()), "admin denied this", "Set.", "Confirmed by", "Decided")


def test_confirming_a_tool_that_was_switched_off_tells_both_people_why(protected):
    chat = Chat("operator")
    ask_to_set(chat, "a")
    changes = visit("changes")
    save_preferences("admin", ToolPolicy(disabled=["set_value"]))

    press(changes, "confirm")
    chat.rest()

    assert_in_order(words(changes.run()), "This could not be carried out", "switched off")
    assert "switched off" in words(visit(user="operator", conversation=chat.id))
    assert protected.writes == []


def test_cancelling_ones_own_request_is_no_denial(protected):
    chat = Chat("operator")
    request = ask_to_set(chat, "a")

    shown = words(press(visit(user="operator", conversation=chat.id), "deny"))

    assert "· withdrawn" in shown and "denied" not in shown.lower()
    assert ledger.get(request.id).decider is None
    assert audit.of_conversation(chat.id)[-1].action == "withdrawn"


def test_a_typed_yes_keeps_the_plan_and_points_to_confirm(fake_target):
    chat = Chat()
    ask_to_set(chat, "a")

    app = visit(conversation=chat.id).chat_input[0].set_value("Yes, please!").run()

    assert "press Confirm on its card" in words(app) and fake_target.writes == []
    assert "Set." in words(press(app, "confirm"))


def test_an_undo_is_not_offered_while_one_waits(fake_target):
    card = {f"change-{done('set_value', place='prod', value='a').change_id}": True}
    app = show(visit("changes"), **card)

    press(show(app, **card), "undo")

    assert "has been requested" in words(show(app, **card)) and "undo" not in keys(app)
