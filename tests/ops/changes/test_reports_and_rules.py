"""Reports, alerts and rules hang on assets, and every change to those sees them."""

import json

import pytest

from core.text import localised
from ops import environments
from ops.superset.inventory import Inventory
from tests.ops.changes.test_repair import add_rule
from tests.support.calls import Request, blockers, done, migrate, migration
from tests.support.people import add_report

FILTER = "NATIVE_FILTER-1"
REPAIR = {"environment": "dev", "kind": "column", "old": "region", "new": "country"}
NORWAY = {"environment": "dev", "kind": "report", "names": ["Norway"]}
CHARTS = ["Revenue", "Regions"]


def set_filter(site, column="region", **fields):
    control = {
        "id": FILTER,
        "name": "Where",
        "filterType": "filter_select",
        "targets": [{"datasetId": site.id("dataset", "orders"), "column": {"name": column}}],
        "scope": {"rootPath": ["ROOT_ID"], "excluded": []},
    }
    site.arrange("Shop", CHARTS, native_filter_configuration=[control | fields])


def add_pinned(site, name, **view):
    """Written to the store, since releases before 6.1 differ in what they accept."""
    number, extra = add_report(site, name), json.dumps({"dashboard": view})
    site.sql("UPDATE report_schedule SET extra_json = ? WHERE id = ?", extra, number)


def add_norway(site):
    entry = {"nativeFilterId": FILTER, "filterType": "filter_select", "columnName": "region"}
    add_pinned(site, "Norway", nativeFilters=[entry | {"filterValues": ["Norway"]}])


def add_alert(site, name, sql):
    condition = {"validator_type": "not null", "validator_config_json": {}}
    add_report(site, name, type="Alert", database=1, sql=sql, dashboard="Other", **condition)


def stored(site, name="Norway"):
    query = "SELECT active, extra_json FROM report_schedule WHERE name = ?"
    [(active, extra)] = site.sql(query, name)
    entries = json.loads(extra).get("dashboard", {}).get("nativeFilters", [])
    return bool(active), [entry["columnName"] for entry in entries]


def dependents(table, column=None):
    data = localised(done("find_dependents", environment="dev", table=table, column=column).data)
    return {row["name"]: row["reason"] for row in data["reports"] + data["rules"]}


@pytest.fixture
def filtered(shop, source):
    set_filter(source)
    add_norway(source)


@pytest.fixture
def promoted(shop, source, target):
    set_filter(source)
    migrate()
    add_norway(target)
    add_report(target, "Everything")


def test_a_reports_filter_follows_a_repair_and_its_undo(filtered, source):
    source.warehouse_sql("ALTER TABLE orders RENAME COLUMN region TO country")

    done("replace_references", **REPAIR)
    assert stored(source) == (True, ["country"])

    done("undo_change")
    assert stored(source) == (True, ["region"])


def test_a_report_that_a_repair_cannot_save_is_paused(filtered, source):
    source.sql(
        "UPDATE report_schedule SET extra_json = REPLACE(extra_json, ?, ?)",
        '"nativeFilters"',
        '"anchor": "TAB-gone", "nativeFilters"',
    )
    source.warehouse_sql("ALTER TABLE orders RENAME COLUMN region TO country")

    done("replace_references", **REPAIR)

    assert stored(source) == (False, ["region"])


@pytest.mark.parametrize(
    "change",
    [
        lambda site: site.arrange("Shop", CHARTS, native_filter_configuration=[]),
        lambda site: set_filter(site, id="NATIVE_FILTER-2"),
        lambda site: set_filter(site, "amount"),
        lambda site: set_filter(
            site, scope={"rootPath": ["ROOT_ID"], "excluded": [site.id("chart", "Revenue")]}
        ),
    ],
    ids=["removed", "made anew", "on another column", "off a chart"],
)
def test_a_report_that_loses_its_filter_is_paused_until_an_undo(promoted, source, target, change):
    change(source)

    request = Request()
    request.apply()
    assert "“Norway” is paused, because it loses the filter “Where”" in request.warnings
    assert dict(target.sql("SELECT name, active FROM report_schedule")) == {
        "Norway": False,
        "Everything": True,
    }

    done("undo_change")
    assert stored(target) == (True, ["region"])


def test_a_report_goes_on_while_its_filter_does(promoted, source, target):
    set_filter(source, name="Country")

    migrate()

    assert stored(target) == (True, ["region"])


@pytest.mark.parametrize("is_resumed", [False, True], ids=["created", "resumed"])
def test_a_report_that_comes_while_the_plan_waits_is_paused_too(shop, source, target, is_resumed):
    set_filter(source)
    migrate()
    source.arrange("Shop", CHARTS, native_filter_configuration=[])
    if is_resumed:
        add_norway(target)
        target.sql("UPDATE report_schedule SET active = ?", False)
    request = Request()
    if not is_resumed:
        add_norway(target)
    target.sql("UPDATE report_schedule SET active = ?", True)

    assert "“Norway” is paused" in str(localised(request.confirm().data["plan"]["warnings"]))
    assert target.metadata("Shop")["native_filter_configuration"]

    migrate()
    assert stored(target) == (False, ["region"])


def test_a_chart_on_another_dataset_pauses_a_report_only_if_the_column_is_missing(filtered, source):
    source.add_dataset("wide", sql="SELECT * FROM orders", revenue="SUM(amount)")
    source.add_dataset("thin", sql="SELECT amount FROM orders", revenue="SUM(amount)")

    for dataset, is_active in (("wide", True), ("thin", False)):
        done("update_assets", environment="dev", names=["Revenue"], set={"dataset": dataset})
        assert stored(source) == (is_active, ["region"])


def test_a_filtered_report_gets_another_subject_only_if_it_is_paused(filtered, source):
    source.add_dashboard("Other", ["Revenue"])

    for subject in ({"dashboard": "Other"}, {"chart": "Revenue"}):
        assert "would go out unfiltered" in blockers("update_assets", **NORWAY, set=subject)
    done("update_assets", **NORWAY, set={"dashboard": "Other", "active": False})
    assert stored(source) == (False, [])

    done("undo_change")
    assert stored(source) == (True, ["region"])


@pytest.mark.parametrize("change", [(FILTER, "NATIVE_FILTER-2"), ('"region"', '"amount"')])
def test_a_report_without_its_filter_is_at_risk_and_is_not_resumed(filtered, source, change):
    def status():
        return done("check_reports", environment="dev").data["reports"][0]["status"]

    assert status() == "ok"
    # Written to the store, as by an import. The editor would pause the report and mail its owners.
    source.sql("UPDATE dashboards SET json_metadata = REPLACE(json_metadata, ?, ?)", *change)
    assert status() == "at_risk"

    done("update_assets", **NORWAY, set={"active": False})
    assert "would go out unfiltered" in blockers("update_assets", **NORWAY, set={"active": True})

    set_filter(source)
    done("update_assets", **NORWAY, set={"active": True})
    assert stored(source) == (True, ["region"])


def test_a_filter_stays_unless_the_account_may_pause_its_report(promoted, source, target):
    robot = target.add_user("robot")
    target.update("dashboard", "Shop", owners=[robot])
    environments.save("admin", "prod", username="robot")
    source.arrange("Shop", CHARTS, native_filter_configuration=[])

    assert "Only its owners can pause it" in blockers("execute_migration", **migration())

    target.sql("UPDATE report_schedule_user SET user_id = ?", robot)
    migrate()
    assert stored(target) == (False, ["region"])


def test_a_filter_stays_where_reports_cannot_be_read(promoted, source, monkeypatch):
    source.arrange("Shop", CHARTS, native_filter_configuration=[])
    is_open = Inventory.is_open
    monkeypatch.setattr(Inventory, "is_open", lambda it, k: k != "report" and is_open(it, k))

    assert "may not list the reports of prod" in blockers("execute_migration", **migration())


def test_a_report_that_loses_its_tab_is_paused(migrated, target):
    position = target.position("Shop")
    position["ROOT_ID"]["children"] = ["TABS-1"]
    rows, position["GRID_ID"]["children"] = position["GRID_ID"]["children"], []
    position["TABS-1"] = {"id": "TABS-1", "type": "TABS", "children": ["TAB-1"], "meta": {}}
    position["TAB-1"] = {"id": "TAB-1", "type": "TAB", "children": rows, "meta": {"text": "One"}}
    target.update("dashboard", "Shop", position_json=json.dumps(position))
    views = {"a": {"anchor": "TAB-1"}, "b": {"anchor": '["TAB-1"]'}, "c": {"activeTabs": ["TAB-1"]}}
    for name, view in views.items():
        add_pinned(target, name, **view)

    migrate()
    assert [stored(target, name)[0] for name in views] == [False] * 3

    done("undo_change")
    assert [stored(target, name)[0] for name in views] == [True] * 3


def test_a_deleted_report_whose_filter_has_gone_comes_back_paused(filtered, source):
    change = done("delete_assets", environment="dev", kind="report", names=["Norway"]).change_id
    source.arrange("Shop", CHARTS, native_filter_configuration=[])

    done("undo_change", change_id=change)

    assert stored(source) == (False, [])


@pytest.fixture
def watched(filtered, source):
    for table in ("refunds", "allowed"):
        source.add_table(table)
    source.add_dataset("refunds")
    source.add_dashboard("Other")
    add_alert(source, "By region", "SELECT COUNT(region) FROM main.orders")
    add_alert(source, "Anybody", "SELECT COUNT(*) FROM allowed")
    add_rule(source, "north", "region = 'north'", "orders")
    add_rule(source, "big", "amount > 1 /* region */", "orders")
    add_rule(source, "ordered", "region IN (SELECT o.region FROM orders o)", "refunds")
    add_rule(source, "listed", "region IN (SELECT region FROM allowed)", "refunds")


def test_dependents_include_alerts_rules_and_filtered_reports(watched):
    assert dependents("allowed").keys() == {"Anybody", "listed"}
    assert dependents("allowed", "amount") == {}
    assert dependents("orders").keys() == {"Norway", "By region", "north", "big", "ordered"}
    assert dependents("orders", "region") == {
        "Norway": "It uses region of orders.",
        "By region": "Its own SQL reads it.",
        "north": "It uses region of orders.",
        "ordered": "Its own SQL reads it.",
    }


def test_dropping_a_column_names_them_and_pauses_the_filtered_report(watched, source):
    source.warehouse_sql("ALTER TABLE orders DROP COLUMN region")

    request = Request("refresh_datasets", environment="dev", datasets=["orders"])
    request.apply()

    [line] = [each for each in request.plan["warnings"] if "would break" in each]
    names = line.removesuffix(".").partition(": ")[2].split(", ")
    assert {*names} == {"Regions", "Shop / Where", "Norway", "By region", "north", "ordered"}
    assert stored(source) == (False, ["region"])


def test_dropping_a_metric_names_the_alert_and_the_report_that_rely_on_it(watched, source):
    number = source.id("dataset", "orders")
    add_alert(source, "Low", f"SELECT {{{{ metric('revenue', {number}) }}}} FROM orders")
    add_report(source, "Sums", chart=source.id("chart", "Revenue"))

    edit = {"environment": "dev", "names": ["dataset orders"], "set": {"metrics.revenue": None}}
    [line] = [w for w in Request("update_assets", **edit).plan["warnings"] if "would break" in w]

    assert {*line.removesuffix(".").partition(": ")[2].split(", ")} == {"Revenue", "Low", "Sums"}


def test_a_dataset_that_a_rule_filters_is_not_unused(watched, source):
    source.add_dataset("allowed")

    unused = {row["name"] for row in done("find_unused_assets", environment="dev").data["datasets"]}

    assert unused & {"allowed", "refunds"} == {"allowed"}
