"""Row-level rules, judged by the rows that a person gets."""

import pytest

from db.models import Role
from ops import environments
from ops.changes import change_log, ledger
from ops.superset.writing import journal
from tests.support.calls import Request, blockers, differences, done, migrate, migration, run
from tests.support.viewers import add_rule, answer, rules

BOTH = "SELECT 1 AS amount UNION ALL SELECT 2"


@pytest.fixture
def ruled(source, target, mapped):
    """Ann gets one of two rows on dev."""
    source.add_dataset("pay", sql=BOTH)
    source.add_chart("Pay", "pay", all_columns=["amount"])
    source.add_dashboard("Shop", ["Pay"])
    for site in (source, target):
        site.add_user("ann")
    return add_rule(source, "low", "pay", "amount < 2", description="Why", group_key="pay")


def test_a_new_dataset_never_shows_a_row_that_its_rule_hides(ruled, target, monkeypatch):
    seen, send = set(), journal.send

    def look_after(*request):
        send(*request)
        if "pay" in target.names("dataset") and target.get("dataset", "pay")["columns"]:
            seen.update(answer(target, "pay", user="ann"))

    monkeypatch.setattr(journal, "send", look_after)
    request = Request()
    request.apply()

    assert request.changes("low")["clause"] == (None, "amount < 2")
    assert (seen, answer(target, "pay")) == ({1}, [1, 2])
    assert target.api.list("rowlevelsecurity")[0]["description"] == "Why"
    assert differences() == []

    done("undo_change")
    assert rules(target) == {}
    done("undo_change", change_id=ledger.undo_of(ledger.get(request.id)).id)
    assert (seen, rules(target)) == ({1}, {"low": ["pay"]})


def test_backups_and_commits_hold_rules(ruled, source, target):
    backup = done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Pay")
    for kind, name in (("dashboard", "Shop"), ("chart", "Pay"), ("dataset", "pay")):
        source.delete(kind, name)

    restoration = Request("restore_backup", environment="dev", backup_id=backup)
    restoration.apply()
    done("deploy_dashboard", target="prod", dashboards=["Shop"], ref="main")

    assert ledger.get(restoration.id).least_role is Role.ADMIN
    assert [answer(site, "pay", user="ann") for site in (source, target)] == [[1], [1]]


def test_an_existing_dataset_keeps_the_targets_rules_also_through_an_undo(ruled, source, target):
    source.api.delete(f"rowlevelsecurity/{ruled}")
    first = Request()
    first.apply()
    add_rule(target, "high", "pay", "amount > 1")
    add_rule(source, "low", "pay", "amount < 2")
    source.update("dataset", "pay", description="New")

    second = Request()
    second.apply()
    undo = Request("undo_change", change_id=first.id)
    undo.apply()

    assert "may lack this rule of its source: low" in second.warnings
    assert "“pay” stays, because these use it by now: high" in undo.warnings
    assert (rules(target), answer(target, "pay", user="ann")) == ({"high": ["pay"]}, [2])


def test_a_rule_that_cannot_come_blocks_with_ways_out(ruled, source, target):
    source.insert("ab_role", name="Sales")
    add_rule(source, "sales", "pay", "amount = 0", role="Sales")
    target.add_dataset("other", sql=BOTH)
    add_rule(target, "low", "other", "amount > 1")

    assert "prod lacks its role: Sales" in blockers("execute_migration", **migration())
    ways_out = run("execute_migration", **migration()).data["ways_out"]
    assert [way["value"] for way in ways_out] == ["reuse", "skip", True, "skip"]
    assert ledger.get(Request(row_rules="skip").id).least_role is Role.ADMIN

    target.insert("ab_role", name="Spare")  # So that the ids differ.
    target.insert("ab_role", name="Sales")
    migrate(row_rules="reuse")

    assert answer(target, "pay", user="ann") == [2]
    assert rules(target) == {"low": ["other", "pay"], "sales": ["pay"]}
    done("undo_change")
    assert (rules(target), answer(target, "other", user="ann")) == ({"low": ["other"]}, [2])


def test_missing_roles_are_created_in_the_same_plan_and_go_with_its_undo(ruled, source, target):
    def roles():
        return {name for (name,) in target.sql("SELECT name FROM ab_role")}

    for name in ("Sales", "Board"):
        source.insert("ab_role", name=name)
    add_rule(source, "sales", "pay", "amount = 0", role="Sales")
    source.update("dashboard", "Shop", roles=[source.role("Board")])
    before = roles()

    request = Request(create_roles=True)
    assert ledger.get(request.id).least_role is Role.ADMIN
    assert "no members: Board, Sales" in request.warnings
    for_a_viewer = change_log.outline_of(ledger.get(request.id), Role.VIEWER)
    assert "Shop" in str(for_a_viewer["title"]) and "'role'" not in str(for_a_viewer["objects"])
    request.apply()

    assert roles() - before == {"Sales", "Board"}
    assert [role["name"] for role in target.get("dashboard", "Shop")["roles"]] == ["Board"]
    assert (target.role("Sales"),) in target.sql("SELECT role_id FROM rls_filter_roles")
    done("undo_change")
    assert (roles(), rules(target)) == (before, {})


def test_a_failed_change_leaves_no_rule_behind(ruled, target, monkeypatch):
    def refuse_charts(instance, request, kind, key):
        if kind == "chart":
            instance.client.put("chart/0", json={})
        send(instance, request, kind, key)

    send = journal.send
    monkeypatch.setattr(journal, "send", refuse_charts)
    request = Request()
    request.confirm()

    assert ledger.get(request.id).state == "rolled_back"
    assert (rules(target), target.names("dataset")) == ({}, [])


def test_a_virtual_dataset_brings_the_rules_that_it_inherits(shop, source, target):
    source.add_dataset("view", sql="SELECT amount FROM orders")
    source.add_chart("View", "view", all_columns=["amount"])
    source.add_dashboard("Views", ["View"])
    add_rule(source, "none", "orders", "amount > 1")
    for site in (source, target):
        site.add_user("ann")
    if source.version >= (6, 0) and target.version < (6, 0):
        assert "show every row there: view" in blockers("execute_migration", **migration("Views"))
        return

    migrate("Views")

    shown = [answer(site, "view", user="ann") for site in (source, target)]
    assert shown == [[] if source.version >= (6, 0) else [1]] * 2
    assert differences("Views") == []


def test_a_new_dataset_whose_rules_could_not_be_read_blocks(ruled, source, target):
    source.add_user("robot")
    environments.save("admin", "dev", username="robot")
    backup = done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Pay")
    calls = {
        "execute_migration": migration(),
        "restore_backup": {"environment": "prod", "backup_id": backup},
        "deploy_dashboard": {"target": "prod", "dashboards": ["Shop"], "ref": "main"},
    }

    for tool, arguments in calls.items():
        assert "their source hides: pay" in blockers(tool, **arguments)
    assert target.names("dataset") == []

    request = Request(row_rules="skip")
    assert ledger.get(request.id).least_role is Role.ADMIN
    request.apply()
    source.update("dataset", "pay", description="New")
    migrate()
    assert target.get("dataset", "pay")["description"] == "New"
