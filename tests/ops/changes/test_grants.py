"""Each grant is judged by signing in as the people concerned."""

import pytest

from core.text import Text, localised
from ops import environments
from ops.changes import ledger
from ops.superset import Rejected, Superset
from tests.support.calls import Request, as_model, blockers, done, run
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.people import (
    add_role,
    regions_shown,
    roles_of,
    security,
    sees,
)
from tests.support.viewers import add_rule, answer
from tools import approvals, gate
from tools.spec import Context

SHOP = {"environment": "dev", "dashboards": ["Shop"]}


@pytest.fixture
def site(shop, source):
    source.warehouse_sql("INSERT INTO orders VALUES ('EU', 2), ('US', 3)")
    source.add_user("maria", "Gamma")
    source.add_user("alf", "Alpha")
    return source


def effects(request):
    return {who: (row["gain"], row["lose"]) for row in request.plan["people"] for who in row["who"]}


def test_a_user_gets_some_rows_nobody_loses_anything_and_undo_leaves_no_trace(site):
    site.add_dashboard("Outlet", ["Revenue"])
    before = security(site)

    request = Request("grant_access", **SHOP, user="Maria", row_filter="region = 'EU'")
    assert effects(request) == {
        "maria": (
            [
                "dashboards: Outlet, Shop",
                "querying the datasets: orders",
                "in orders, only rows where region = 'EU'",
            ],
            [],
        )
    }
    assert "also opens a dashboard that you did not name: Outlet" in request.warnings
    request.apply()

    assert sees(site, "maria") == ["Outlet", "Shop"]
    assert regions_shown(site, "maria") == ["EU"]
    assert regions_shown(site, "alf") == ["EU", "US", "dev"]
    assert site.get("dashboard", "Shop")["roles"] == []
    done("undo_change")
    assert security(site) == before


def test_a_second_filter_adds_rows_and_the_audit_tells_them(site):
    for region in ("EU", "US"):
        done("grant_access", **SHOP, user="maria", row_filter=f"region = '{region}'")

    assert regions_shown(site, "maria") == ["EU", "US"]
    audit = done("audit_permissions", environment="dev", dashboard="Shop", user="maria")
    assert audit.data["row_filters"] == [
        {"dataset": "orders", "row_filter": "(region = 'EU') OR (region = 'US')"}
    ]
    again = done("grant_access", **SHOP, user="maria", row_filter="region = 'EU'")
    assert "nothing to change" in str(again.summary)


def test_a_dashboard_with_roles_gets_one_more_and_undo_keeps_a_later_one(site):
    sales, later = add_role(site, "Sales"), add_role(site, "Later")
    site.update("dashboard", "Shop", roles=[sales])
    [offer] = done("audit_permissions", environment="dev", dashboard="Shop", user="alf").data[
        "offers"
    ]
    assert (offer["tool"], offer["arguments"]) == ("grant_access", SHOP | {"user": "alf"})
    site.grant("Sales", "can_read on Log")  # So it gives more than the dashboard.

    done("grant_access", **SHOP, user="maria")

    assert roles_of(site, "maria") == ["Gamma", "Viewers of Shop"]
    assert (sees(site, "maria"), regions_shown(site, "maria")) == (["Shop"], ["EU", "US", "dev"])
    site.update("dashboard", "Shop", roles=[sales, later, site.role("Viewers of Shop")])
    done("undo_change")
    assert sorted(role["name"] for role in site.get("dashboard", "Shop")["roles"]) == [
        "Later",
        "Sales",
    ]
    assert sees(site, "maria") == []
    done("undo_change", change_id=ledger.undo_of(ledger.last_applied("admin")).id)
    assert sees(site, "maria") == ["Shop"]


def test_a_role_keeps_what_it_has_and_a_set_that_moved_makes_the_plan_stale(site):
    add_role(site, "Sales", "birth_names", users=["maria"])
    request = Request("grant_access", **SHOP, role="sales")
    assert effects(request).keys() == {"role Sales", "maria"}
    site.grant("Sales", "can_read on Log")

    replanned = request.confirm()
    assert "this is a new plan" in str(localised(replanned.data["plan"]["warnings"]))
    request.id = replanned.confirmation_id
    request.apply()

    assert sees(site, "maria") == ["Shop", "USA Births Names"]
    held = site.api.get(f"security/roles/{site.role('Sales')}/permissions/")["result"]
    assert "Log" in [each["view_menu_name"] for each in held]


@pytest.mark.parametrize(
    "blank", [{"row_filter": " "}, {"also": [{"user": "bob", "row_filter": ""}]}]
)
def test_a_blank_filter_does_not_pass_for_all_rows(connected, blank):
    outcome = run("grant_access", **SHOP, user="maria", **blank)

    assert outcome.code == "INVALID_INPUT" and "row filter is blank" in str(outcome.summary)


def test_a_bad_clause_and_a_draft_block_the_plan(site):
    before = security(site)
    grant = SHOP | {"user": "maria"}

    assert "does not work on orders" in blockers("grant_access", **grant, row_filter="nope = 1")
    assert "does not work on orders" in blockers(
        "grant_access", **grant, row_filter="region = = 'EU"
    )
    site.update("dashboard", "Shop", published=False)
    assert run("grant_access", **grant).data["ways_out"][0]["argument"] == "publish"
    assert security(site) == before


def test_a_clause_may_have_a_sub_query(site):
    clause = "amount > (SELECT MIN(amount) FROM orders)"
    assert "no_table" in blockers(
        "grant_access", **SHOP, user="maria", row_filter=clause.replace("orders", "no_table")
    )

    done("grant_access", **SHOP, user="maria", row_filter=clause)

    assert regions_shown(site, "maria") == ["EU", "US"]


def test_a_models_clause_waits_for_confirmation_on_a_protected_environment(site):
    environments.save("admin", "dev", protected=True)
    before = security(site)
    asked = as_model("grant_access", **SHOP, user="maria", row_filter="nope = 1")

    approvals.decide("admin", asked.confirmation_id, approve=True)
    outcome = gate.finish(ledger.get(asked.confirmation_id))

    assert "does not work on orders" in str(outcome.summary)
    assert security(site) == before


def test_a_revoke_names_what_else_is_lost_and_the_ways_that_remain(site):
    site.add_dashboard("Outlet", ["Revenue"])
    add_role(site, "Sales", "orders", "birth_names", users=["maria", "alf"])

    request = Request("revoke_access", **SHOP, role="Sales")
    assert effects(request)["maria"][1][0] == "dashboards: Outlet, Shop"
    assert "alf can still open “Shop”: role Alpha has access to all data" in request.warnings
    request.apply()

    assert sees(site, "maria") == ["USA Births Names"]
    assert "can still open" in blockers("revoke_access", **SHOP, user="alf")


def test_revoking_the_last_role_opens_the_dashboard_to_nobody(site):
    site.update("dashboard", "Shop", roles=[add_role(site, "Sales", users=["maria"])])

    done("revoke_access", **SHOP, role="Sales")

    assert "Shop" not in sees(site, "maria") + sees(site, "alf")


def test_only_an_admin_approves_it_on_any_environment(site):
    outcome = run("grant_access", **SHOP, user="maria", context=Context("operator"))

    assert ledger.get(outcome.confirmation_id).waits_for_another
    assert sees(site, "maria") == []


def test_a_failure_half_way_takes_the_new_role_and_rule_back(site, monkeypatch):
    def refuse(self, path, **_):
        raise Rejected(Text("No."), status=422, detail="")

    before = security(site)
    monkeypatch.setattr(Superset, "put", refuse)

    outcome = run("grant_access", **SHOP, user="maria", row_filter="region = 'EU'")

    assert "rolled back" in str(outcome.summary)
    assert security(site) == before


def test_a_plan_is_stale_once_it_would_give_more_than_it_says(site):
    add_role(site, "Sales", "orders")
    rule = add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    request = Request("grant_access", **SHOP, user="maria", role="Sales")
    site.api.delete(f"rowlevelsecurity/{rule}")

    assert "this is a new plan" in str(localised(request.confirm().data["plan"]["warnings"]))
    assert sees(site, "maria") == []


def test_an_undo_does_not_take_back_only_the_filter(site):
    change = done("grant_access", **SHOP, user="maria", row_filter="region = 'EU'").change_id
    site.sql("UPDATE ab_role SET name = 'Shoppers' WHERE name = 'Viewers of Shop'")

    assert "would give more access to: maria" in blockers("undo_change", change_id=change)
    assert regions_shown(site, "maria") == ["EU"]


def test_an_undo_names_a_renamed_role_that_would_not_get_its_dataset_back(site):
    site.add_dataset("pay", sql="SELECT 1 AS amount")
    add_role(site, "Team", "pay", users=["maria"])
    done("delete_assets", environment="dev", kind="dataset", names=["pay"])

    site.sql("UPDATE ab_role SET name = 'Crew' WHERE name = 'Team'")
    preview = localised(done("undo_change", preview=True).data["plan"]["warnings"])
    assert "do not get back what they had: Team" in str(preview)

    site.sql("UPDATE ab_role SET name = 'Team' WHERE name = 'Crew'")
    done("undo_change")
    assert answer(site, "pay", user="maria") == [1]


def test_a_filter_takes_rows_only_from_those_for_whom_it_was_asked(site):
    site.add_user("ann", "Alpha")
    add_role(site, "Sales", "orders", users=["maria"])
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    grant = SHOP | {"row_filter": "region = 'US'"}

    assert "rows that meet both" in blockers("grant_access", **grant, user="maria")
    assert "also take rows from: alf" in blockers("grant_access", **grant, user="ann", role="Alpha")
    assert "only those of the filter: ann" in Request("grant_access", **grant, user="ann").warnings


def test_another_clause_and_another_owner_are_told_as_gains(site):
    add_role(site, "Sales", "orders", users=["maria"])
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    site.add_user("bob", "Gamma")
    wider = {"kind": "row_rule", "names": ["EU only"], "set": {"clause": "1 = 1"}}

    gain, _ = effects(Request("update_assets", environment="dev", **wider))["maria"]
    assert gain == ["in orders, any further rows where 1 = 1"]
    handover = Request("transfer_ownership", **SHOP, to_user="bob")
    assert effects(handover) == {"bob": (["dashboards: Shop", "querying the datasets: orders"], [])}
    handover.apply()
    assert regions_shown(site, "bob") == ["EU", "US", "dev"]


def test_one_plan_holds_several_people_and_a_revoke_keeps_to_its_dashboards(site):
    site.add_user("bob", "Gamma")
    add_role(site, "Births", "birth_names", users=["bob"])

    done("grant_access", **SHOP, user="bob", also=[{"user": "maria", "row_filter": "amount = 2"}])
    assert regions_shown(site, "maria") == ["EU"]
    assert regions_shown(site, "bob") == ["EU", "US", "dev"]

    done("revoke_access", **SHOP, user="maria", also=[{"user": "bob"}])
    assert done("revoke_access", **SHOP, user="bob", role="Births").change_id is None
    assert (sees(site, "maria"), sees(site, "bob")) == ([], ["USA Births Names"])


def test_a_preview_tells_the_model_who_would_gain_access(shop, source, model):
    source.add_user("maria", "Gamma")
    grant = {"environment": "dev", "dashboards": ["Shop"], "user": "maria", "preview": True}
    model.will(calls(("grant_access", grant)), says("She would."))

    Chat().say("hello")

    assert "maria" in str(model.result["data"]["people"]["rows"])
