"""A change is applied once, and the ledger says how it ended."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from core import runtime
from core.errors import Refused
from core.text import verbatim
from db import leases
from db.models import ChangeState, LeaseRecord
from db.session import transaction
from ops.changes import ledger
from ops.execution import applying
from ops.plan import Plan
from tests.support.calls import Request, done, run
from tools import approvals, gate

pytestmark = pytest.mark.usefixtures("fake_target")


def request(value="new"):
    return Request("set_value", place="prod", value=value)


def test_a_change_is_applied_once_however_many_finish_it(on_both_databases, fake_target):
    change = approvals.decide("admin", request().id, approve=True)

    with ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(gate.finish, [change] * 4))

    assert {(outcome.status, outcome.change_id) for outcome in outcomes} == {("done", change.id)}
    assert fake_target.writes == [(change.id, "new")]


def test_a_denial_is_final_and_gives_its_reason(fake_target):
    change = approvals.decide("admin2", request().id, approve=False, reason="Not today")

    with pytest.raises(approvals.AlreadyClosed, match="Not today"):
        approvals.decide("admin", change.id, approve=True)
    assert (gate.finish(change).code, fake_target.writes) == ("DENIED", [])


def test_an_approval_expires(fake_target, monkeypatch):
    change = approvals.decide("admin", request().id, approve=True)
    later = ledger.now() + timedelta(minutes=31)
    monkeypatch.setattr(ledger, "now", lambda: later)

    assert (gate.finish(change).code, fake_target.writes) == ("EXPIRED", [])


def test_a_stale_plan_is_replaced_by_one_that_needs_its_own_approval(fake_target):
    first = request()
    fake_target.value = "edited"

    outcome = first.confirm()

    assert (outcome.status, ledger.get(first.id).state) == ("needs_confirmation", "stale")
    assert outcome.plan["objects"][0]["fields"][0]["old"] == "edited"
    assert fake_target.writes == []


def test_a_plan_with_nothing_to_do_asks_nobody():
    outcome = run("set_value", confirmed=False, place="prod", value="old")

    assert (outcome.status, ledger.in_state(*ledger.UNDECIDED)) == ("done", [])


@pytest.mark.parametrize(
    ("writes", "state", "value"),
    [
        (["garbled", "old"], "rolled_back", "old"),
        (["garbled", "garbled"], "failed", "garbled"),
    ],
)
def test_the_read_back_decides_how_a_change_ended(fake_target, writes, state, value):
    landing = iter(writes)
    fake_target.write = lambda _change, _value: setattr(fake_target, "value", next(landing))
    waiting = request()

    assert waiting.confirm().status == "failed"
    assert (ledger.get(waiting.id).state, fake_target.value) == (state, value)


def test_a_change_that_cannot_be_read_back_waits_and_is_settled_later(fake_target):
    def write_and_go_down(_change, value):
        fake_target.value, fake_target.is_down = value, True

    fake_target.write = write_and_go_down
    waiting = request()

    assert "It is not known yet" in str(waiting.confirm().summary)
    assert run("undo_change", change_id=waiting.id).status == "refused"
    with pytest.raises(Refused):
        applying.abandon("operator", waiting.id)

    fake_target.is_down = False
    applying.recover()
    assert ledger.get(waiting.id).state == "applied"


def test_an_undo_is_planned_by_the_executor_and_can_be_undone_in_its_turn(fake_target):
    change = request().apply().change_id

    undo = done("undo_change").change_id
    assert fake_target.value == "old"
    assert f"already undone by admin, in change {undo}" in str(run("undo_change").summary)

    redo = done("undo_change", change_id=undo).change_id
    assert fake_target.writes == [(change, "new"), (undo, "old"), (redo, "new")]


def test_a_holder_that_lost_its_lease_leaves_the_ledger_to_its_successor(
    on_both_databases, fake_target
):
    def doze(_change, _value):
        with transaction() as session:
            session.execute(update(LeaseRecord).values(expires_at=ledger.now()))
        runtime.spawn("replica", applying.recover).result()
        with pytest.raises(leases.LeaseLost), transaction() as session:
            leases.confirm(session)

    fake_target.write = doze

    assert request().confirm().code == "ROLLED_BACK"


def test_a_confirmed_read_whose_process_died_ends_as_failed():
    plan = Plan(title=verbatim("Read"))
    change = ledger.propose(plan, call_id="1", tool="run_sql", arguments={}, requester="admin")
    ledger.move(change, ledger.UNDECIDED, ChangeState.APPLYING)

    applying.recover()

    assert "interrupted" in str(gate.finish(change).summary)
    assert ledger.get(change.id).state == "failed"
