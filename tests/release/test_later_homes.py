"""What homes hold since 0.2.0 still works: changes to access, the mirror, usage and deliveries."""

import json

import pytest

from core.clock import now
from db import actions
from db.models import Role
from ops.changes import ledger
from tests.release.homes import RELEASES, from_now, sql
from tests.support.calls import Request, done, run
from tests.support.cli import dashwarden
from tests.support.pages import show, visit, words
from tests.support.people import security, sees
from tests.support.relay import Relay
from tests.support.viewers import answer, rules
from tools import approvals, gate
from tools.spec import Context

pytestmark = [
    pytest.mark.usefixtures("on_both_databases"),
    pytest.mark.parametrize("release", RELEASES[1:], ids=lambda release: release.name),
]

EU, US = 1, 2
"""The amounts in those regions' rows."""


def confirm(change):
    [answered] = dashwarden("confirm", change, "--json", "--user", "admin").lines
    assert (answered["status"], answered.get("change_id")) == ("done", change), answered


def row_limit(site, chart):
    [(params,)] = site.sql("SELECT params FROM slices WHERE slice_name = ?", chart)
    return json.loads(params)["row_limit"]


def roles_on(site, dashboard):
    query = (
        "SELECT name FROM dashboard_roles JOIN ab_role r ON r.id = role_id WHERE dashboard_id = ?"
    )
    return sorted(name for (name,) in site.sql(query, site.id("dashboard", dashboard)))


def test_a_migration_with_a_rule_is_undone(old, target):
    assert (rules(target), answer(target, "pay", user="ann")) == ({"EU pay": ["pay"]}, [EU])

    done("undo_change", change_id=old.ruled_migration)

    assert target.sql("SELECT name FROM row_level_security_filters") == []
    assert "pay" not in target.names("dataset") and "Payroll" not in target.names("dashboard")


def test_a_filtered_grant_is_undone_and_only_by_an_admin(old, source):
    assert (sees(source, "maria"), answer(source, "leads", user="maria")) == (["Leads"], [EU])
    granted = security(source)

    refused = run("undo_change", change_id=old.filtered_grant, context=Context(user="olga"))
    assert refused.status != "done" and security(source) == granted

    done("undo_change", change_id=old.filtered_grant)
    assert sees(source, "maria") == []
    assert rules(source).keys() == {"EU pay", "EU bonuses", "EU budget"}
    assert source.sql("SELECT name FROM ab_role WHERE name LIKE '%Leads%'") == []


def test_updates_of_a_chart_and_of_a_report_are_undone(old, source):
    def stored():
        return row_limit(source, "Memo total"), source.sql("SELECT crontab FROM report_schedule")

    assert stored() == (5, [("0 7 * * *",)])

    done("undo_change", change_id=old.chart_update)
    done("undo_change", change_id=old.report_update)

    assert stored() == (10, [("0 9 * * *",)])


def test_a_deleted_dataset_comes_back_with_its_grant(old, source):
    assert "archive" not in source.names("dataset")

    done("undo_change", change_id=old.dataset_deletion)

    assert source.metrics("archive") == {"count": "COUNT(*)", "total": "SUM(amount)"}
    assert answer(source, "archive", user="otto") == [EU, US]


def test_waiting_changes_open(old):
    said = {
        old.waiting_ruled_migration: "EU bonuses",
        old.waiting_filtered_grant: "nils",
        old.waiting_restoration: "Finance",
        old.waiting_repointing: "Budget total",
    }

    page = words(show(visit("changes"), **{f"change-{change}": True for change in said}))

    for change, word in said.items():
        assert ledger.get(change).state == "pending"
        assert str(ledger.plan_of(ledger.get(change)).title) in page
        assert word in page


def test_an_operators_requests_that_widen_access_now_need_an_admin(old, source):
    for change in (old.waiting_restoration, old.waiting_repointing):
        again = gate.finish(approvals.decide("olga", change, approve=True))
        assert ledger.get(again.confirmation_id).least_role is Role.ADMIN

    assert roles_on(source, "Board") == ["Directors"]
    assert source.get("chart", "Budget total")["datasource_id"] == source.id("dataset", "budget")


def test_an_admin_confirms_such_a_request_as_it_is(old, source):
    confirm(old.waiting_restoration)
    assert roles_on(source, "Board") == ["Directors", "Finance"]

    done("undo_change", change_id=old.waiting_restoration)
    assert roles_on(source, "Board") == ["Directors"]


def test_a_waiting_migration_with_a_rule_is_confirmed_and_undone(old, target):
    before = target.contents(), security(target)

    confirm(old.waiting_ruled_migration)
    assert target.charts_on("Bonuses") == ["Bonuses total"]
    assert answer(target, "bonuses", user="ann") == [EU]

    done("undo_change", change_id=old.waiting_ruled_migration)
    assert (target.contents(), security(target)) == before


def test_a_waiting_filtered_grant_is_confirmed_and_undone(old, source):
    before = security(source)

    confirm(old.waiting_filtered_grant)
    assert (sees(source, "nils"), answer(source, "deals", user="nils")) == (["Deals"], [US])

    done("undo_change", change_id=old.waiting_filtered_grant)
    assert security(source) == before


def test_a_commit_holds_its_rule_and_a_backup_its_roles_and_former_name(old, source, target):
    done("deploy_dashboard", ref=old.commit_with_rule, target="prod", dashboards=["Bonuses"])
    assert answer(target, "bonuses", user="ann") == [EU]

    [backup] = done("list_backups", environment="dev").data["backups"]
    assert backup["backup_id"] == old.backup_with_roles
    Request("restore_backup", backup_id=old.backup_with_roles, environment="dev").apply()
    assert roles_on(source, "Board") == ["Directors", "Finance"]


def test_a_version_that_only_the_mirror_has_is_restored(old, source):
    assert row_limit(source, "Diary total") == 11

    done("restore_version", environment="dev", kind="chart", name="Diary total")

    assert row_limit(source, "Diary total") == 10


def test_views_and_loads_outlive_supersets_log(old, source):
    for table in ("dashboard_views", "chart_loads"):
        sql(f"UPDATE {table} SET day = ?", f"{now():%Y-%m-%d}")
    source.instance.keep_event_log()

    usage = done("get_usage", environment="dev").data

    assert {row["name"]: row["views"] for row in usage["dashboards"] if row["views"]} == {
        "Diary": 1
    }
    assert [(row["name"], row["average_seconds"]) for row in usage["charts"]] == [
        ("Diary total", 3)
    ]


def test_a_lost_write_that_lands_is_taken_back(old, source):
    sql("UPDATE changes SET watched_until = ? WHERE id = ?", from_now(hours=23), old.watched_change)
    source.set_params("Late total", row_limit=99)

    dashwarden("doctor", "--json")

    assert row_limit(source, "Late total") == 10
    assert "took effect later, and was taken back" in str(ledger.get(old.watched_change).result)


def test_headers_are_sent_a_failed_delivery_is_told_and_a_press_counts_once(old, source):
    with Relay(source.instance.url) as relay:
        sql("UPDATE environments SET url = ? WHERE name = 'dev'", relay.url)
        [doctor] = dashwarden("doctor", "--json").lines

    assert {headers.get("X-Gateway") for headers in relay.heard} == {"open sesame"}
    assert "The webhook did not take the message" in str(doctor["checks"])
    assert not actions.claim(old.action)
