"""Who may run, approve and undo what. Every way in shares these rules."""

import pytest
from sqlalchemy import select, update

from access.preferences import save_preferences
from core.errors import Refused
from db.models import AuditEntry, Change, Role, User
from db.session import transaction
from ops import environments
from ops.changes import ledger
from tests.support.calls import run
from tools import approvals, gate
from tools.calls import Call, Caller, Outcome
from tools.policy import ToolPolicy
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("fake_target")

SETTING = {"place": "prod", "value": "new"}


def ask(user, *, confirmed=False, **arguments):
    return run("set_value", confirmed=confirmed, context=Context(user), **SETTING | arguments)


def change_row(model, key, **columns):
    with transaction() as session:
        session.execute(update(model).where(key).values(columns))


def audited(action):
    with transaction() as session:
        return list(session.scalars(select(AuditEntry).filter_by(action=action)))


def test_a_viewer_reads_and_cannot_even_plan():
    assert run("list_backups", context=Context("viewer")).status == "done"
    assert ask("viewer").status == "refused"


@pytest.mark.parametrize(
    ("rules", "least_role", "requester", "entitled"),
    [
        ({}, "operator", "operator", {"operator", "admin", "admin2"}),
        ({}, "admin", "operator", {"admin", "admin2"}),
        ({"protected": True}, "operator", "operator", {"admin", "admin2"}),
        ({"four_eyes": True}, "operator", "admin", {"operator", "admin2"}),
        ({"four_eyes": True}, "admin", "admin", {"admin2"}),
        ({"protected": True, "four_eyes": True}, "operator", "admin", {"admin2"}),
    ],
)
def test_the_environment_and_the_plan_decide_who_confirms(
    fake_target, rules, least_role, requester, entitled
):
    environments.save("admin", "prod", **rules)

    outcome = ask(requester, confirmed=requester not in entitled, least_role=least_role)

    assert outcome.status == "needs_confirmation"
    change = ledger.get(outcome.confirmation_id)
    assert (change.expires_at - change.created_at).total_seconds() == pytest.approx(
        30 * 60 if requester in entitled else 24 * 3600, abs=5
    )
    for user in {"viewer", "operator", "admin", "admin2"} - entitled:
        with pytest.raises(Refused):
            approvals.decide(user, change.id, approve=True)
    assert all(approvals.objection(user, change) is None for user in entitled)
    assert fake_target.writes == []


def test_what_only_an_admin_may_approve_only_an_admin_may_undo(fake_target):
    change_id = ask("admin", confirmed=True, least_role="admin").change_id

    refused = run("undo_change", context=Context("operator"), change_id=change_id)
    request = run("undo_change", confirmed=False, change_id=change_id).confirmation_id

    assert (refused.status, fake_target.value) == ("refused", "new")
    assert approvals.objection("operator", ledger.get(request))
    assert gate.finish(approvals.decide("admin2", request, approve=True)).status == "done"
    assert fake_target.value == "old"


@pytest.mark.parametrize("caller", Caller)
@pytest.mark.parametrize(("tool", "arguments"), [("set_value", SETTING), ("list_backups", {})])
def test_nothing_can_be_executed_before_it_is_approved(fake_target, caller, tool, arguments):
    save_preferences("admin", ToolPolicy(confirmed=["list_backups"]))
    context, call = Context("admin"), Call(tool=tool, arguments=arguments)

    attempts = [gate.prepare(context, call, caller) for _ in range(2)]

    assert [type(attempt) for attempt in attempts] == [Outcome, Outcome]
    assert {attempt.status for attempt in attempts} == {"needs_confirmation"}
    assert gate.finish(ledger.of_call(call.id)).status == "needs_confirmation"
    assert (fake_target.writes, len(audited("tool_called"))) == ([], 1)

    approvals.decide("admin", attempts[0].confirmation_id, approve=True)
    assert gate.prepare(context, call, caller).execute().status == "done"


def test_a_call_is_audited_under_the_environment_that_it_writes_to():
    ask("admin")

    assert [entry.environment for entry in audited("tool_called")] == ["prod"]


def test_an_approval_covers_neither_other_arguments_nor_another_user(fake_target):
    call = Call(tool="set_value", arguments=SETTING)
    request = gate.run(Context("operator"), call, Caller.PERSON).confirmation_id
    approvals.decide("operator", request, approve=True)
    altered = call.model_copy(update={"arguments": SETTING | {"value": "other"}})

    assert gate.run(Context("admin"), call, Caller.PERSON).status == "refused"
    assert gate.run(Context("operator"), altered, Caller.PERSON).status == "done"
    assert fake_target.writes == [(request, "new")]


def test_a_requester_demoted_meanwhile_has_nothing_applied(fake_target):
    request = ask("operator").confirmation_id
    change_row(User, User.name == "operator", role=Role.VIEWER)

    assert gate.finish(approvals.decide("admin", request, approve=True)).status == "refused"
    assert (ledger.get(request).state, fake_target.writes) == ("withdrawn", [])


def test_an_approval_covers_only_the_plan_that_was_shown(fake_target):
    change = approvals.decide("admin", ask("admin").confirmation_id, approve=True)
    altered = ledger.plan_of(change).model_copy(update={"payload": {"old": "old", "new": "other"}})
    change_row(Change, Change.id == change.id, plan=altered.model_dump(mode="json"))

    assert "altered" in str(gate.finish(change).summary)
    assert fake_target.writes == []
