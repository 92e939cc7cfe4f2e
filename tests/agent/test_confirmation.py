from datetime import timedelta

import pytest

from access import audit
from agent.turn import checkpoints, turns, worker
from agent.turn.open_turns import OpenTurns
from ops import environments
from ops.changes import ledger
from tests.support import cli
from tests.support.chat import Chat
from tests.support.model import calls, says
from tools.approvals import AlreadyClosed

MIGRATE = "migrate USA Births Names from dev to prod"


def migration(title):
    return ("execute_migration", {"source": "dev", "target": "prod", "dashboards": [title]})


def titles(api):
    return [row["dashboard_title"] for row in api.list("dashboard")]


def test_without_releases_writes_are_decided_one_by_one_and_none_is_asked_twice(
    mapped, model, prod_api
):
    first, second = migration("USA Births Names"), migration("Sales Dashboard")
    second[1]["without_slug"] = True
    model.will(calls(first, second), calls(first, second), says("One of two."))

    chat = Chat(batch_timeout_seconds=0.001, disabled_tools=["apply_release"]).say(
        "ship both, would you"
    )
    assert (chat.states, titles(prod_api)) == (["waiting", "queued"], [])
    assert chat.decide().states == ["done", "waiting"]
    chat.decide(approve=False, reason="not today")

    assert chat.states == ["done", "refused", "refused", "refused"]
    assert titles(prod_api) == ["USA Births Names"]
    assert [event["decision"] for event in chat.events("confirm_resolved")] == [
        "confirmed",
        "denied",
    ]
    assert len(chat.events("confirm_required")) == 2
    assert "not today" in model.requests[1]["messages"][-1]["content"]
    assert "running_workflow" in [event["step"] for event in chat.events("activity")]


def test_confirms_that_race_from_two_processes_apply_once(on_both_databases, mapped, prod_api):
    chat = Chat().say(MIGRATE)

    racers = [cli.start("confirm", chat.pending.id, "--json") for _ in range(2)]

    assert sorted(cli.finish(racer).returncode for racer in racers) == [0, 1]
    actions = [entry.action for entry in audit.of_conversation(chat.id)]
    assert actions == ["message_sent", "tool_called", "confirmed", "applying", "applied"]
    assert titles(prod_api) == ["USA Births Names"]


def test_a_stale_plan_is_made_again_and_asked_again(mapped, prod_api, dev_api):
    Chat().say(MIGRATE).decide()
    for api, css in [(dev_api, "a {}"), (prod_api, "b {}")]:
        births = next(r["id"] for r in api.list("dashboard") if "Births" in r["dashboard_title"])
        if api is prod_api:
            chat = Chat().say(MIGRATE)
        api.put(f"dashboard/{births}", json={"css": css})
    first = chat.pending

    chat.decide()

    assert ledger.get(first.id).state == "stale"
    assert prod_api.get(f"dashboard/{births}")["result"]["css"] == "b {}"
    assert chat.decide().states == ["done"]
    assert prod_api.get(f"dashboard/{births}")["result"]["css"] == "a {}"


def test_a_request_for_another_person_outlasts_new_messages(mapped, model, prod_api):
    environments.save("admin", "prod", protected=True)
    model.will(calls(migration("USA Births Names")), says("Hello."), says("It is live."))
    chat = Chat("operator").say("ship it, would you")
    chat.say("hello")

    chat.decide(by="admin")

    assert chat.texts == ["ship it, would you", "hello", "Hello.", "It is live."]
    assert titles(prod_api) == ["USA Births Names"]


def test_a_new_message_withdraws_the_request(on_both_databases, gated):
    chat = Chat().say("help")
    request = chat.pending

    chat.say("list environments")

    assert chat.states == ["refused", "done"]
    with pytest.raises(AlreadyClosed, match="withdrawn"):
        turns.decide("admin", request.id, approve=True)


def test_an_expired_request_says_so_and_ends_its_turn(gated, monkeypatch):
    chat = Chat().say("help")
    request = chat.pending
    later = request.expires_at + timedelta(seconds=1)
    monkeypatch.setattr(ledger, "now", lambda: later)

    with pytest.raises(AlreadyClosed, match=r"expired.*Plan it again"):
        turns.decide("admin", request.id, approve=True)
    worker.wake(chat.id)
    chat.rest()

    assert (chat.error, chat.states) == ("CONFIRMATION_EXPIRED", ["refused"])


def test_a_lost_checkpoint_says_so_and_runs_nothing(on_both_databases, gated):
    chat = Chat().say("help")
    checkpoints.saver().delete_thread(chat.turn.id)

    chat.decide()

    assert (chat.error, chat.states) == ("CHECKPOINT_NOT_FOUND", ["refused"])
    assert "Plan it again" in chat.events("error")[0]["message"]


def test_a_checkpoint_lasts_only_as_long_as_its_turn(on_both_databases, gated):
    chat = Chat().say("help")
    assert list(checkpoints.saver().list(None))

    chat.decide()

    assert list(checkpoints.saver().list(None)) == []


def test_archiving_withdraws_what_is_pending(gated):
    chat = Chat().say("help")

    turns.archive("admin", chat.id)

    assert chat.rest().states == ["refused"]
    assert OpenTurns.of(chat.id).paused == []
