"""Users, roles, row-level rules and reports as kinds."""

import json

import pytest

from core.text import localised
from ops import environments
from tests.support.calls import Request, blockers, done, run
from tests.support.people import (
    add_report,
    add_role,
    roles_of,
    security,
    sees,
    user_id,
)
from tests.support.viewers import add_rule
from tests.support.waiting import eventually
from tools.jobs import records
from tools.spec import Context
from tools.status import reports

DEV = {"environment": "dev"}


@pytest.fixture
def site(shop, source):
    source.add_user("greg")
    source.add_user("ann")
    return source


def applied(tool, **arguments):
    request = Request(tool, **arguments)
    request.apply()
    return request.id


def update(kind, name, /, **values):
    return DEV | {"kind": kind, "names": [name], "set": values}


def test_offboarding_is_one_plan_and_can_be_undone(site):
    site.update("dashboard", "Shop", owners=[user_id(site, "greg")])
    report = add_report(site, "Board daily", "greg")
    before = security(site)

    request = Request("transfer_ownership", **DEV, from_user="Greg", to_user="ann", deactivate=True)
    assert request.actions.keys() == {"Shop", "Board daily", "greg"}
    assert "will run as ann Doe" in request.warnings
    assert "saved queries stay with the account of" in request.warnings
    request.apply()

    assert sees(site, "greg") is None
    assert [o["first_name"] for o in site.api.get(f"report/{report}")["result"]["owners"]] == [
        "ann"
    ]
    done("undo_change")
    assert (security(site), site.owners("dashboard", "Shop")) == (before, ["greg"])


def test_handing_over_one_dashboard_warns_of_what_others_share(site):
    site.add_dashboard("Outlet", ["Revenue"])
    site.update("chart", "Revenue", owners=[user_id(site, "greg")])

    warnings = Request("transfer_ownership", **DEV, to_user="ann", dashboards=["Shop"]).warnings

    assert (
        "“Revenue” is taken from greg Doe, although these dashboards use it too: Outlet" in warnings
    )
    assert "Regions" not in warnings


def test_what_is_switched_off_needs_no_kind(site):
    add_report(site, "Weekly", "admin")

    for name in ("greg", "Weekly"):
        done("update_assets", **DEV, names=[name], set={"active": False})

    assert site.sql("SELECT active FROM ab_user WHERE username = 'greg'") == [(False,)]
    assert site.sql("SELECT active FROM report_schedule WHERE name = 'Weekly'") == [(False,)]


def test_neither_our_account_nor_a_password_is_touched(site):
    for values in ({"active": False}, {"roles": ["Gamma"]}):
        assert "will not deactivate or demote" in blockers(
            "update_assets", **update("user", "admin", **values)
        )
    refused = run("update_assets", **update("user", "greg", password="hunter2"))
    assert str(refused.summary) == "Dashwarden never handles passwords. Set it in Superset."
    assert "not deleted" in str(run("delete_assets", **DEV, kind="user", names=["greg"]).summary)


def test_the_last_admin_stays(site):
    site.add_user("service", "Alpha")
    for permission in ("get on User", "put on User", "get on Role", "get on Group"):
        site.grant("Alpha", f"can_{permission}")
    site.grant("Alpha", "can_list_role_permissions on Role")
    environments.save("admin", "dev", username="service", password=site.instance.password)

    assert "no active admin" in blockers("update_assets", **update("user", "admin", active=False))


def test_a_first_name_finds_one_person_or_gives_candidates(site):
    site.sql("UPDATE ab_user SET first_name = 'Maria', last_name = 'Lopez' WHERE username = 'ann'")
    assert done("get_asset", **DEV, kind="user", name="maria").data["name"] == "ann"

    site.sql("UPDATE ab_user SET first_name = 'Maria' WHERE username = 'greg'")
    doubt = run("get_asset", **DEV, kind="user", name="maria")
    assert "greg (Maria Doe), ann (Maria Lopez)" in str(doubt.summary)


def test_each_kind_is_found_and_described_and_people_are_for_operators(site):
    add_role(site, "Sales", "orders", users=["ann"])
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    add_report(site, "Board daily", "greg")

    def found(kind, query, **more):
        return [
            item["name"]
            for item in done("search_assets", **DEV, kind=kind, query=query, **more).data["items"]
        ]

    assert found("user", "sales") == ["ann"]
    assert found("role", "orders") == ["Sales"]
    assert found("row_rule", "region") == ["EU only"]
    assert found("report", "board@example.com", owner="greg") == ["Board daily"]
    role = done("get_asset", **DEV, kind="role", name="sales").data
    assert (role["in_words"]["users"], role["used_by"][0]["name"]) == (["ann"], "EU only")
    viewer = Context("viewer")
    assert run("search_assets", **DEV, kind="user", context=viewer).code == "REFUSED"
    shown = run("get_asset", **DEV, kind="report", name="Board daily", context=viewer)
    assert shown.data["in_words"]["runs_as"] == ["greg Doe"]
    assert "board@" not in str(shown.data)
    for job in records.newest():
        seen = run("get_task_status", task_id=job.id, context=viewer)
        assert "@example.com" not in str(localised(seen.data))


def test_edits_keep_the_rest_of_each_set_and_are_undone(site):
    add_role(site, "Sales", "orders", users=["ann"])
    rule = add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    report = add_report(site, "Board daily", "greg", "admin")
    before = security(site)
    changes = [
        update("row_rule", "EU only", clause="region = 'US'", name="US only"),
        update("role", "Sales", **{"users.add": "greg", "permissions.add": "can read on Log"}),
        update(
            "report", "Board daily", crontab="0 7 * * 1", **{"recipients.add": "cfo@example.com"}
        ),
    ]

    ids = [applied("update_assets", **each) for each in changes]

    stored = site.api.get(f"rowlevelsecurity/{rule}")["result"]
    assert (stored["clause"], len(stored["roles"]), len(stored["tables"])) == (
        "region = 'US'",
        1,
        1,
    )
    assert roles_of(site, "greg") == roles_of(site, "ann") == ["Alpha", "Sales"]
    [recipient] = site.api.get(f"report/{report}")["result"]["recipients"]
    assert "board@example.com, cfo@example.com" in recipient["recipient_config_json"]
    for change in ids:
        done("undo_change", change_id=change)
    assert security(site) == before


def test_deletions_are_blocked_by_what_needs_them_and_come_back_whole(site):
    add_role(site, "Sales", "orders", users=["ann"])
    add_rule(site, "EU only", "orders", "region = 'EU'", role="Sales")
    add_report(site, "Twin", "greg")
    condition = {"validator_type": "operator", "validator_config_json": {"op": ">", "threshold": 0}}
    alert = add_report(site, "Twin", type="Alert", database=1, sql="SELECT 1", **condition)
    before = security(site)
    assert "needed by: EU only" in blockers("delete_assets", **DEV, kind="role", names=["Sales"])

    doomed = [("report", alert), ("row_rule", "EU only"), ("role", "Sales")]
    ids = [applied("delete_assets", **DEV, kind=kind, names=[name]) for kind, name in doomed]

    assert roles_of(site, "ann") == ["Alpha"]
    assert site.sql("SELECT type FROM report_schedule") == [("Report",)]
    for change in reversed(ids):
        done("undo_change", change_id=change)
    assert security(site) == before


def test_a_deleted_dataset_comes_back_with_its_grants(site):
    site.add_table("stock")
    site.add_dataset("stock")
    add_role(site, "Sales", "stock", "orders")

    done("delete_assets", **DEV, kind="dataset", names=["stock"])
    done("undo_change")

    held = site.api.get(f"security/roles/{site.role('Sales')}/permissions/")["result"]
    assert sorted(each["view_menu_name"] for each in held) == [
        f"[examples].[{name}](id:{site.id('dataset', name)})" for name in ("orders", "stock")
    ]


def test_environments_are_compared_by_grants_and_rules_only_on_request(site, target, migrated):
    add_role(site, "Sales", "orders")
    add_role(target, "Sales")
    add_rule(target, "EU only", "orders", "region = 'EU'")
    pair = {"source": "dev", "target": "prod", "dashboards": ["Shop"]}

    assert "access" not in done("compare_environments", **pair).data
    rows = done("compare_environments", **pair, access=True).data["access"]

    told = {(row["name"], row["field"]): (row["source"], row["target"]) for row in rows}
    assert told["Sales", "datasets"] == (["orders"], [])
    assert told["EU only", "clause"] == (None, "region = 'EU'")
    assert {row["name"] for row in rows} == {"Sales", "EU only"}


def test_a_recipient_is_removed_in_any_letter_case_and_from_the_copies_too(site):
    addresses = {"target": "a@example.com, b@example.com", "ccTarget": "cc@example.com"}
    recipient = {"type": "Email", "recipient_config_json": addresses}
    add_report(site, "Daily", recipients=[recipient])
    gone = {"recipients.remove": ["A@example.com", "cc@example.com"]}

    applied("update_assets", **update("report", "Daily", **gone))

    [(stored,)] = site.sql("SELECT recipient_config_json FROM report_recipient")
    assert json.loads(stored) == {"target": "b@example.com", "ccTarget": ""}


def test_a_report_loses_its_tab_with_its_dashboard_and_comes_back_without_one_that_is_gone(site):
    for name, dashboard in [("Daily", "Shop"), ("Weekly", "Featured Charts")]:
        add_report(site, name, dashboard=dashboard)
    pinned = json.dumps({"dashboard": {"anchor": "TAB-gone"}})
    site.sql("UPDATE report_schedule SET extra_json = ?", pinned)

    applied("update_assets", **update("report", "Weekly", dashboard="Sales Dashboard"))
    applied("delete_assets", **DEV, kind="report", names=["Daily"])
    undo = Request("undo_change")
    assert "The tab that “Daily” sent is gone" in undo.warnings
    undo.apply()

    stored = site.sql("SELECT name, extra_json FROM report_schedule ORDER BY name")
    assert stored == [("Daily", "{}"), ("Weekly", "{}")]


def test_what_superset_would_store_and_then_fail_on_is_told_first(site):
    site.add_user("bob", "Gamma")
    add_report(site, "Daily", "greg")
    condition = {"validator_type": "not null", "validator_config_json": {}}
    add_report(site, "Low", type="Alert", database=1, sql="SELECT 1", **condition)
    before = security(site)

    for edit, cause in [
        (update("report", "Daily", report_format="CSV"), "must be PNG or PDF"),
        (update("report", "Low", sql="DELETE FROM orders"), "SELECT"),
        (update("user", "ann", email="not an address"), "not e-mail addresses"),
        (update("user", "ann", email="Greg@example.com"), "Only one user"),
    ]:
        assert cause in str(run("update_assets", **edit).summary)
    assert security(site) == before
    leaving = Request("update_assets", **update("user", "greg", active=False))
    assert "which may stop: Daily" in leaving.warnings
    handover = Request("update_assets", **update("report", "Daily", owners=["bob"]))
    assert "It runs as bob, who cannot open “Shop”" in handover.warnings
    handover.apply()
    assert done("check_reports", **DEV).data["reports"][0]["status"] == "at_risk"
    assert [row["name"] for row in eventually(lambda: reports.of("dev")).troubled] == ["Daily"]


def test_admins_who_lose_their_exemption_from_a_rule_are_named_and_can_get_it_back(site):
    add_rule(site, "Home", "orders", "region = 'EU'", role="Admin", filter_type="Base")

    request = Request("update_assets", **update("row_rule", "Home", roles=["Alpha"]))

    [row] = [row for row in localised(request.plan["people"]) if "admin" in row["who"]]
    assert "in orders, all rows but those where region = 'EU'" in str(row["lose"])
    request.apply()
    done("undo_change")
