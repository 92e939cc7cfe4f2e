import json
import threading

import pytest

from agent.conversation import feed
from agent.turn import turns, worker
from agent.turn.open_turns import OpenTurns
from tests.support import cli
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("on_both_databases", "team")


def streamed(chat):
    return feed.Watcher(chat.id).text


def test_a_page_that_shows_a_message_itself_is_outdated_only_by_what_follows(model):
    go_on = threading.Event()
    model.will(says("One", go_on, " two"))
    chat = Chat()
    watcher = feed.Watcher(chat.id, after=0, shown=turns.send("admin", chat.id, "hello"))

    eventually(lambda: watcher.wait() or watcher.text == "One")
    assert not watcher.outdated
    go_on.set()
    eventually(lambda: watcher.wait() or watcher.outdated)
    assert watcher.text == "One two"
    chat.rest()


def test_stop_keeps_the_partial_text_and_closes_a_stalled_stream(model):
    model.will(says("So far ", "so good", 600))
    chat = Chat().start("hello")
    eventually(lambda: streamed(chat) == "So far so good")

    turns.stop("admin", chat.id)

    last = chat.rest().messages[-1]
    assert (last.text, last.state) == ("So far so good", "cut_off")
    assert eventually(model.hung_up.is_set)
    assert feed.Watcher(chat.id).activity is None


def test_stop_records_a_running_read_as_cut_off(model, silent_environment):
    model.will(calls(("search_dashboards", {"environment": "silent"})), says("Hello."))
    chat = Chat().start("hello")
    eventually(lambda: chat.states == ["running"])

    turns.stop("admin", chat.id)
    assert chat.rest().states == ["cut_off"]

    chat.say("and now?")
    assert json.loads(model.requests[1]["messages"][3]["content"])["status"] == "cut_off"


def test_messages_sent_during_a_turn_run_in_order(model):
    go_on = threading.Event()
    model.will(says("1", go_on), says("2"), says("3"))
    chat = Chat().start("one")
    eventually(lambda: streamed(chat))
    chat.start("two").start("three")
    assert len(OpenTurns.of(chat.id).queued) == 2

    go_on.set()

    assert chat.rest().texts == ["one", "1", "two", "2", "three", "3"]


def test_stopping_everything_keeps_the_queued_messages_and_answers_none(model):
    model.will(says("1", 600))
    chat = Chat().start("one")
    eventually(lambda: streamed(chat))
    chat.start("two")

    turns.stop("admin", chat.id, queued_too=True)

    assert chat.rest().texts == ["one", "1", "two"]


def test_a_message_queued_before_a_plan_appears_does_not_withdraw_it(model, gated):
    go_on = threading.Event()
    reply = calls(("show_capabilities", {}), text="Looking.")
    reply.steps.insert(1, go_on)
    model.will(reply, says("Found."), says("2"))
    chat = Chat().start("one")
    eventually(lambda: streamed(chat))
    chat.start("two")
    go_on.set()

    assert chat.rest().states == ["waiting"]
    assert chat.decide().texts == ["one", "Looking.", "Found.", "two", "2"]


def test_a_turn_in_another_process_can_be_watched_and_outlives_its_death(model):
    model.will(says("Half of ", "it", 600), says("All of it."))
    chat = Chat()
    with cli.start("ask", "hello", "--conversation", chat.id, "--user", "admin") as other:
        eventually(lambda: streamed(chat) == "Half of it")
        assert feed.Watcher(chat.id).activity.step == "thinking"
        assert feed.Watcher(Chat().id).activity is None
        other.kill()
    chat.turn = turns.latest(chat.id)

    worker.revive(chat.id)

    assert chat.rest().error == "INTERRUPTED"
    assert chat.retry().texts == ["hello", "Half of it", "All of it."]
