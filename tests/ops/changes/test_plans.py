"""What a plan tells its approver, and for how long it holds."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from ops.changes import ledger
from tests.support.calls import Request, migration
from tools.calls import Status

UUID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-")


def test_a_first_plan_lists_what_it_creates_and_writes_nothing(shop, target):
    before = target.rows()

    request = Request()

    assert request.plan["title"] == "Migrate “Shop” from dev to prod"
    assert request.actions == dict.fromkeys(["Shop", "Regions", "Revenue", "orders"], "create")
    assert request.changes("orders")["database"] == (None, "warehouse")
    assert request.plan["warnings"] == []
    assert target.rows() == before


def test_a_plan_reads_by_name_and_field_and_calls_out_the_risks(migrated, source, target):
    target.add_dashboard("Board", ["Regions"])
    target.set_params("Revenue", row_limit=5)
    source.add_chart("Trend", "orders")
    region = {
        "id": "NATIVE_FILTER-1",
        "name": "Area",
        "targets": [{"datasetId": source.id("dataset", "orders"), "column": {"name": "region"}}],
    }
    source.arrange("Shop", ["Trend", "Revenue"], native_filter_configuration=[region])
    north = {"expressionType": "SIMPLE", "subject": "region", "operator": "IN", "comparator": ["N"]}
    source.set_params("Revenue", adhoc_filters=[north])
    source.set_metrics("orders", revenue="SUM(amount)")
    kept = source.get("dataset", "orders")["columns"][0]
    sql = "WITH o AS (SELECT * FROM orders)\nSELECT region FROM o"
    source.update(
        "dataset", "orders", sql=sql, columns=[{"id": kept["id"], "column_name": "region"}]
    )

    request = Request()

    assert request.changes("Shop") == {
        "filters.Area": (None, "region"),
        "layout.added": (None, "Trend"),
        "layout.removed": ("Regions", None),
    }
    assert request.changes("Revenue") == {
        "params.adhoc_filters": (None, "region IN N"),
        "params.row_limit": (5, 10),
    }
    assert request.changes("orders")["metrics.count"] == ("COUNT(*)", None)
    assert "\n+SELECT region FROM o" in request.fields("orders")["sql"]["diff"]
    assert request.plan["warnings"] == [
        "This was edited on prod since the last migration, and those edits will be lost: Revenue.",
        "The dataset orders loses columns: amount.",
        "The dataset orders loses metrics: count.",
        "These use what it loses, and would break: metrics.revenue, Regions, Revenue.",
        "This works now, and would fail: Regions.",
    ]
    assert request.plan["affected"] == ["Board"]
    assert [link["title"] for link in request.plan["links"]] == ["Shop"]
    assert not UUID.search(json.dumps([entry["fields"] for entry in request.plan["objects"]]))


@pytest.mark.parametrize(("schema", "prefix"), [("main", "main."), (None, "")])
def test_tables_that_the_target_lacks_are_named(shop, source, schema, prefix):
    for table in ("refunds", "returns"):
        source.add_table(table)
    source.add_chart("Refunds", source.add_dataset("refunds", schema=schema))
    sql = "SELECT 1 AS one FROM orders JOIN returns"
    source.add_chart("Net", source.add_dataset("net", sql=sql, schema=schema))
    source.arrange("Shop", ["Revenue", "Refunds", "Net"])

    assert Request().warnings.endswith(f"will fail: {prefix}refunds, {prefix}returns.")


def test_a_plan_goes_stale_however_the_target_moves(migrated, source, target):
    ann = target.add_user("ann")
    source.set_params("Revenue", row_limit=99)
    request = Request()
    moves = [
        lambda: target.set_params("Revenue", row_limit=5),
        lambda: target.update("chart", "Revenue", owners=[ann]),
        lambda: target.add_dashboard("Board", ["Revenue"]),
        lambda: target.update("dashboard", "Shop", css="a {}"),
    ]
    for move in moves:
        move()
        before = target.rows()

        outcome = request.confirm()

        assert outcome.status is Status.NEEDS_CONFIRMATION
        assert ledger.get(request.id).state == "stale"
        assert target.rows() == before
        request.id = outcome.confirmation_id

    request.apply()
    assert target.params("Revenue")["row_limit"] == 99


def test_saving_something_unchanged_does_not_make_a_plan_stale(migrated, source, target):
    source.set_params("Revenue", row_limit=99)
    request = Request()
    target.set_params("Revenue")
    target.set_params("Regions")

    request.apply()

    assert target.params("Revenue")["row_limit"] == 99


def test_two_changes_to_one_environment_never_interleave(shop, source, relay):
    source.add_chart("Stock", source.add_dataset("stock", sql="SELECT 1 AS one"))
    source.add_dashboard("Depot", ["Stock"], slug="depot")
    requests = [Request(**migration(title)) for title in ("Shop", "Depot")]
    applying = []

    def watch(_number, forward):
        applying.append([change.id for change in ledger.in_state(ledger.ChangeState.APPLYING)])
        return forward()

    relay.on_write(watch)
    with ThreadPoolExecutor() as pool:
        list(pool.map(Request.apply, requests))

    first, second = applying[0], applying[-1]
    assert sorted(first + second) == sorted(request.id for request in requests)
    assert applying == [first] * applying.count(first) + [second] * applying.count(second)
