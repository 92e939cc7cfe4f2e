"""Long calls under real DBOS."""

import threading

import pytest
from dbos import DBOS

from agent.conversation.context import tool_context
from agent.turn import turns
from core import parallel
from core.errors import Refused
from core.text import localised
from db.models import Job
from tests.support.browser import serving
from tests.support.calls import done
from tests.support.chat import Chat
from tests.support.waiting import eventually
from tools.jobs import engine, records, steps

BIRTHS = "USA Births Names"
CHECK = {"environment": "dev", "dashboards": [BIRTHS]}


def test_the_chat_stays_usable_and_receives_the_result_once(on_both_databases, server, hold):
    chat = Chat().say(f"check {BIRTHS} on dev")
    (job,) = records.open_in(chat.id)
    eventually(hold.reached.is_set)
    assert chat.say("list jobs").texts[-1] == "There is 1 job, of which 1 is still running."

    hold.release.set()

    eventually(lambda: ": 0 broken" in chat.texts[-1])
    turns.deliver(records.get(job.id))
    assert sum(": 0 broken" in text for text in chat.rest().texts) == 1
    assert [message.role for message in chat.messages].count("user") == 2
    assert records.get(job.id).done == len(chat.calls[-1].outcome["data"]["charts"])


def test_a_quick_job_answers_in_its_own_turn(server):
    assert done("compare_environments", source="dev", target="prod", dashboards=[BIRTHS]).data[
        "differences"
    ]


def test_a_job_is_cancelled_by_its_owner_or_an_admin_and_stops_querying(
    server, hold, dev_api, monkeypatch
):
    ended, perform = threading.Event(), steps.perform
    monkeypatch.setattr(steps, "perform", lambda *given: (perform(*given), ended.set()))
    chat = Chat("operator").say("check all dashboards on dev")
    (job,) = records.open_in(chat.id)
    eventually(lambda: len(hold.writes) == parallel.WORKERS)
    with pytest.raises(Refused):
        records.cancel("viewer", job.id)

    records.cancel("admin", job.id)
    hold.release.set()

    eventually(ended.is_set)
    assert localised(done("get_task_status", task_id=job.id).data)["status"] == "cancelled"
    assert DBOS.get_workflow_status(job.id).status == "CANCELLED"
    # A worker may take up a few more before the first of the answers has been noted.
    assert len(hold.writes) <= 3 * parallel.WORKERS < len(dev_api.list("chart")) / 4


def test_a_killed_servers_job_is_taken_over(on_both_databases, hold):
    job = records.add(Job(tool="check_dashboard", arguments=CHECK, user="admin"))
    with serving():
        eventually(hold.reached.is_set)
    hold.release.set()
    assert records.get(job.id).state == "running"

    with engine.running(tool_context, turns.deliver):
        engine.reconcile()
        outcome = eventually(lambda: records.outcome_of(job.id))

    assert {chart["status"] for chart in outcome.data["charts"]} == {"ok"}


def test_with_no_server_a_job_runs_inline_and_is_on_record(connected):
    done("run_backup", **CHECK)

    assert [
        (row["status"], row["environment"]) for row in done("get_task_status").data["jobs"]
    ] == [("done", ["dev"])]
