"""A release that is approved now and runs later."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from access import users
from agent.conversation.context import tool_context
from agent.turn import turns
from core.clock import now
from db.models import Role
from ops.changes import change_log, ledger
from ops.execution import releasing
from ops.maintenance import times
from tests.support.calls import Request, done, migration, run
from tests.support.waiting import eventually
from tools.jobs import engine, later
from tools.spec import Context

STEPS = [{"tool": "execute_migration", "args": migration()}]


@pytest.fixture
def scheduled(migrated, source):
    source.set_params("Revenue", row_limit=20)
    outcome = done("apply_release", steps=STEPS, at="2h", context=Context("admin2"))
    assert outcome.data["status"] == "scheduled"
    return outcome.change_id


@pytest.fixture
def in_hours(monkeypatch):
    def run_what_is_due(hours):
        monkeypatch.setattr(later, "now", lambda: now() + timedelta(hours=hours))
        for change in later.due():
            later.run(change.id)

    return run_what_is_due


def status(change_id):
    outcome = done("get_task_status", task_id=change_id)
    return outcome.data["status"], str(outcome.summary)


def test_what_was_approved_ships_at_its_time(scheduled, in_hours, source, target):
    source.set_params("Revenue", row_limit=30)
    in_hours(1.9)
    assert status(scheduled)[0] == "scheduled" and target.params("Revenue")["row_limit"] == 10

    in_hours(2.1)

    assert status(scheduled)[0] == "applied" and target.params("Revenue")["row_limit"] == 20


def test_a_console_that_starts_later_runs_it(migrated, source, target):
    source.set_params("Revenue", row_limit=20)
    change_id = done("apply_release", steps=STEPS, at="0s").change_id

    with engine.running(tool_context, turns.deliver):
        engine.start_due_releases()
        eventually(lambda: ledger.get(change_id).state == "applied")

    assert target.params("Revenue")["row_limit"] == 20


@pytest.mark.parametrize(
    ("meanwhile", "hours", "told"),
    [
        (lambda prod: prod.set_params("Revenue", row_limit=10, note=1), 2.1, "prod has changed"),
        (lambda _: users.set_role("admin", "admin2", Role.VIEWER), 2.1, "has the role viewer"),
        (lambda _: None, 2.3, "no console was up"),
    ],
)
def test_it_does_not_run_and_says_why(scheduled, in_hours, target, meanwhile, hours, told):
    meanwhile(target)

    in_hours(hours)

    assert told in status(scheduled)[1] and target.params("Revenue")["row_limit"] == 10
    assert [each.id for each in change_log.missed()] == [scheduled]
    assert change_log.pending_for("admin") == []


@pytest.mark.parametrize(
    "withdraw",
    [
        lambda change_id: done("undo_change", change_id=change_id),
        lambda change_id: turns.decide("admin", change_id, approve=False),
    ],
)
def test_it_can_be_withdrawn(scheduled, in_hours, target, withdraw):
    withdraw(scheduled)

    in_hours(2.1)

    assert status(scheduled)[0] == "withdrawn" and target.params("Revenue")["row_limit"] == 10


def test_one_whose_target_moved_before_its_approval_is_planned_again(migrated, source, target):
    source.set_params("Revenue", row_limit=20)
    request = Request("apply_release", steps=STEPS, at="2h")
    target.set_params("Revenue", row_limit=5)

    again = request.confirm()

    assert again.confirmation_id not in (None, request.id) and change_log.scheduled() == []


def test_one_that_is_approved_after_its_time_is_refused(shop, monkeypatch):
    request = Request("apply_release", steps=STEPS, at="2h")
    monkeypatch.setattr(releasing, "now", lambda: now() + timedelta(hours=3))

    outcome = request.confirm()

    assert "Its time had passed" in str(outcome.summary) and change_log.scheduled() == []


def test_a_change_that_would_stop_it_says_so(scheduled):
    edit = {"names": ["Revenue"], "set": {"params.row_limit": 5}}

    assert scheduled in Request("update_assets", environment="prod", **edit).warnings
    assert scheduled not in Request("update_assets", environment="dev", **edit).warnings


def test_a_time_in_the_past_is_refused(shop):
    assert "in the past" in str(run("apply_release", steps=STEPS, at="2020-01-01T10:00Z").summary)


@pytest.mark.parametrize(
    ("text", "day"), [("Friday 18:00", 1), ("пятницу 9:00", 8), ("sun 18:00", 3)]
)
def test_a_weekday_means_its_next_coming(text, day):
    friday_noon = datetime(2027, 1, 1, 11, tzinfo=UTC)

    moment, _ = times.later(text, friday_noon, ZoneInfo("Europe/Berlin"))

    assert moment.day == day
