"""Who may run and approve what. Every way in shares these rules."""

import pytest
from sqlalchemy import update

from access.preferences import save_preferences
from core.errors import Refused
from db.models import Change, Role, User
from db.session import transaction
from ops import environments
from ops.changes import ledger
from tests.support.calls import done, migration, run
from tools import approvals, gate
from tools.calls import Call
from tools.policy import ToolPolicy
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("team")


def ask(user, *, confirmed=False):
    arguments = migration("USA Births Names")
    return run("execute_migration", confirmed=confirmed, context=Context(user), **arguments)


def change_row(model, key, **columns):
    with transaction() as session:
        session.execute(update(model).where(key).values(columns))


def test_an_unmapped_database_blocks_the_plan_and_says_how_to_map_it(connected, prod_api):
    outcome = ask("admin", confirmed=True)

    assert outcome.status == "refused"
    assert "dashwarden env map dev:examples prod:warehouse" in str(outcome.summary)
    assert prod_api.list("dashboard") == []


def test_a_viewer_reads_and_cannot_even_plan(mapped):
    assert run("search_dashboards", context=Context("viewer"), environment="dev").status == "done"
    assert ask("viewer").status == "refused"


@pytest.mark.parametrize(
    ("rules", "requester", "entitled"),
    [
        ({}, "operator", {"operator", "admin", "admin2"}),
        ({"protected": True}, "operator", {"admin", "admin2"}),
        ({"four_eyes": True}, "admin", {"operator", "admin2"}),
        ({"protected": True, "four_eyes": True}, "admin", {"admin2"}),
    ],
)
def test_an_environments_rules_decide_who_confirms(mapped, prod_api, rules, requester, entitled):
    environments.save("admin", "prod", **rules)

    outcome = ask(requester, confirmed=requester not in entitled)

    assert outcome.status == "needs_confirmation"
    change = ledger.get(outcome.confirmation_id)
    assert (change.expires_at - change.created_at).total_seconds() == pytest.approx(
        30 * 60 if requester in entitled else 24 * 3600, abs=5
    )
    for user in {"viewer", "operator", "admin", "admin2"} - entitled:
        with pytest.raises(Refused):
            approvals.decide(user, change.id, approve=True)
    assert all(approvals.objection(user, change) is None for user in entitled)
    assert prod_api.list("dashboard") == []


def test_executing_without_an_approval_writes_nothing(mapped, prod_api):
    change = ledger.get(ask("admin").confirmation_id)

    assert gate.finish(change).status == "needs_confirmation"
    assert gate.execute(Context("admin"), Call(tool=change.tool, arguments=change.arguments)).code
    assert prod_api.list("dashboard") == []


def test_a_requester_demoted_meanwhile_has_nothing_applied(mapped, prod_api):
    request = ask("operator").confirmation_id
    change_row(User, User.name == "operator", role=Role.VIEWER)

    assert gate.finish(approvals.decide("admin", request, approve=True)).status == "refused"
    assert prod_api.list("dashboard") == []


def test_an_approval_covers_only_the_plan_that_was_shown(mapped, prod_api):
    change = approvals.decide("admin", ask("admin").confirmation_id, approve=True)
    altered = ledger.plan_of(change).model_copy(update={"objects": []})
    change_row(Change, Change.id == change.id, plan=altered.model_dump(mode="json"))

    assert "altered" in str(gate.finish(change).summary)
    assert prod_api.list("dashboard") == []


def test_an_admin_can_switch_a_tool_off_or_have_it_confirmed():
    policy = ToolPolicy(disabled=["list_backups"], confirmed=["list_environments"])
    with pytest.raises(Refused):
        save_preferences("operator", policy)
    save_preferences("admin", policy)

    assert run("list_backups").status == "refused"
    assert "list_backups" not in [row["tool"] for row in done("show_capabilities").data["tools"]]
    assert run("list_environments", confirmed=False).status == "needs_confirmation"
    assert run("list_environments", confirmed=True).status == "done"


@pytest.mark.parametrize(
    ("tool", "arguments", "advice"),
    [
        ("search_dashbaords", {}, "Try search_dashboards"),
        ("search_dashboards", {"env": "dev"}, "It takes: environment, query"),
        ("search_dashboards", {"environment": ["dev"]}, "environment of search_dashboards"),
        ("search_dashboards", {"environment": "qa"}, "Use one of: dev, prod"),
        ("get_dashboard", {"environment": "dev", "dashboard": "Sales Dashbord"}, "Sales Dashboard"),
        ("get_dashboard", {"environment": "dev", "dashboard": "*"}, "Name just one"),
    ],
)
def test_bad_arguments_name_the_next_step(connected, tool, arguments, advice):
    outcome = run(tool, **arguments)

    assert outcome.status == "failed"
    assert advice in str(outcome.summary)
