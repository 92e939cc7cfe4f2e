"""A rename in the warehouse, mended everywhere in one plan, and judged by what charts return."""

import json
import random

import pytest

from bench import repair
from core.text import localised
from ops.superset.http.auth import Authenticator
from tests.support.calls import Request, blockers, done, run
from tests.tools.estate import sql_metric, where

REPAIR = {"environment": "dev", "kind": "column", "old": "amount", "new": "net"}
TOTAL = {"expressionType": "SIMPLE", "aggregate": "SUM", "column": {"column_name": "amount"}}
VIEW = "SELECT region, amount -- the amount\nFROM orders WHERE region != 'amount'"


def rows(chart):
    return done("get_chart_data", environment="dev", chart=chart).data["rows"]


def rename_column(site):
    site.warehouse_sql("ALTER TABLE orders RENAME COLUMN amount TO net")


def column(site, dataset, name):
    return {each["column_name"]: each for each in site.get("dataset", dataset)["columns"]}.get(name)


def describe(site, dataset, name, text):
    columns = [
        {"id": each["id"], "column_name": each["column_name"]}
        | ({"description": text} if each["column_name"] == name else {})
        for each in site.get("dataset", dataset)["columns"]
    ]
    site.update("dataset", dataset, columns=columns)


def add_rule(site, name, clause, *datasets):
    body = {"name": name, "filter_type": "Regular", "clause": clause, "roles": [site.role("Gamma")]}
    body["tables"] = [site.id("dataset", dataset) for dataset in datasets]
    site.api.post("rowlevelsecurity/", json=body)


def add_alert(site, sql):
    body = {"type": "Alert", "name": "Low", "crontab": "0 9 * * 1", "database": 1, "sql": sql}
    body |= {"validator_type": "not null", "validator_config_json": {}}
    site.api.post("report/", json=body | {"chart": site.id("chart", "Revenue")})


def texts(site):
    rules = site.sql("SELECT clause FROM row_level_security_filters ORDER BY name")
    return [text for (text,) in rules + site.sql('SELECT "sql" FROM report_schedule')]


def test_a_renamed_column_is_mended_everywhere_and_undo_takes_that_back(shop, source):
    source.add_table("refunds")
    source.add_dataset("refunds", back="SUM(amount)")
    source.add_dataset("view", sql=VIEW, most="MAX(amount)")
    describe(source, "orders", "amount", "Before tax")
    source.add_chart("Own", "orders", metrics=[TOTAL], adhoc_filters=where("amount", 1))
    source.add_chart("Virtual", "view", metrics=["most", sql_metric("MIN(amount)")])
    source.add_chart("Namesake", "refunds", metrics=[TOTAL], groupby=["amount"])
    target = {"datasetId": source.id("dataset", "orders"), "column": {"name": "amount"}}
    default = {"extraFormData": {"filters": [{"col": "amount", "op": "IN", "val": [1]}]}}
    control = {
        "id": "NATIVE_FILTER-1",
        "name": "Size",
        "targets": [target],
        "defaultDataMask": default,
    }
    charts = ["Revenue", "Own", "Virtual", "Namesake"]
    source.arrange("Shop", charts, native_filter_configuration=[control])
    add_rule(source, "big", "amount > 0 /* amount */", "orders")
    add_rule(source, "both", "amount > 0", "orders", "refunds")
    add_alert(source, "SELECT SUM(amount) FROM orders")
    numbers, written, namesake = list(map(rows, charts)), texts(source), source.params("Namesake")
    rename_column(source)

    check = localised(done("check_dashboard", environment="dev", dashboards=["Shop"]).data)
    [cause] = check["causes"]
    assert cause["cause"] == "The column amount is gone from main.orders. The table now has net."
    assert cause["charts"] == ["Own", "Revenue", "Size", "Virtual"]
    [offer] = check["offers"]
    request = Request(offer["tool"], **offer["arguments"])
    assert [(row["name"], row["kind"]) for row in request.plan["by_hand"]] == [
        ("Shop", "dashboard"),
        ("both", "row_rule"),
    ]
    assert {row["change"] for row in request.numbers} == {"fails → 1"}
    request.apply()

    assert list(map(rows, charts)) == numbers
    assert source.params("Namesake") == namesake
    assert source.get("dataset", "view")["sql"] == VIEW.replace("amount --", "net --")
    kept = column(source, "orders", "net")
    assert (kept["description"], kept["verbose_name"]) == ("Before tax", "amount")
    assert source.params("Own")["metrics"][0]["label"] == "SUM(amount)"
    assert "amount" not in json.dumps(source.metadata("Shop"))
    assert texts(source) == ["net > 0 /* amount */", "amount > 0", "SELECT SUM(net) FROM orders"]
    assert len(source.sql("SELECT * FROM rls_filter_tables")) == 3

    done("undo_change")
    assert texts(source) == written
    assert source.get("dataset", "view")["sql"] == VIEW
    assert column(source, "orders", "amount")["description"] == "Before tax"
    assert column(source, "orders", "net") is None


def test_a_description_that_a_refresh_lost_comes_back_from_the_history(shop, source):
    describe(source, "orders", "amount", "Before tax")
    done("get_asset", environment="dev", kind="dataset", name="orders")
    rename_column(source)
    source.api.put(f"dataset/{source.id('dataset', 'orders')}/refresh", json={})

    done("replace_references", **REPAIR)

    assert column(source, "orders", "net")["description"] == "Before tax"
    assert rows("Revenue") == [[1]]


def test_a_table_and_a_metric_are_renamed(shop, source):
    source.add_dataset("view", sql="SELECT orders.amount FROM main.orders", most="MAX(amount)")
    source.add_chart("Virtual", "view", metrics=["most"])
    source.warehouse_sql("ALTER TABLE orders RENAME TO facts")

    [offer] = done("check_dashboard", environment="dev", dashboards=["Shop"]).data["offers"]
    done(offer["tool"], **offer["arguments"])
    done("replace_references", environment="dev", kind="metric", old="revenue", new="income")

    assert source.get("dataset", "view")["sql"] == "SELECT facts.amount FROM main.facts"
    assert source.metrics("facts") == {"count": "COUNT(*)", "income": "SUM(amount)"}
    assert source.params("Revenue")["metrics"] == ["income"]
    assert rows("Revenue") == rows("Virtual") == [[1]]


def test_a_new_name_that_is_not_there_or_an_old_one_of_two_tables_is_not_guessed_at(shop, source):
    source.add_table("refunds")
    source.add_dataset("refunds")
    before = source.rows()

    assert "main.orders (examples), main.refunds" in str(
        run("replace_references", **REPAIR).summary
    )
    rename_column(source)
    typo = REPAIR | {"new": "nett", "table": "orders"}
    assert "has no column nett. Similar names: net." in blockers("replace_references", **typo)
    assert source.rows() == before


def test_a_rule_that_was_edited_after_the_plan_makes_it_stale(shop, source):
    add_rule(source, "big", "amount > 0", "orders")
    rename_column(source)
    request = Request("replace_references", **REPAIR)
    source.sql("UPDATE row_level_security_filters SET clause = 'amount > 5'")

    assert request.confirm().confirmation_id not in (None, request.id)
    assert texts(source) == ["amount > 5"]


def test_a_refresh_keeps_what_people_wrote_and_names_what_would_break(shop, source):
    describe(source, "orders", "region", "Of the buyer")
    rename_column(source)

    request = Request("refresh_datasets", environment="dev", datasets=["orders"])
    request.apply()

    assert "would break: metrics.revenue, Revenue." in request.warnings
    assert "only renamed to net" in request.warnings
    assert column(source, "orders", "region")["description"] == "Of the buyer"
    assert column(source, "orders", "net") and not column(source, "orders", "amount")


def test_a_refresh_without_the_login_forms_cookie_keeps_types(shop, source, monkeypatch):
    monkeypatch.setattr(Authenticator, "_submit_login_form", lambda *_: None)
    source.sql("UPDATE table_columns SET type = 'VARCHAR(9)' WHERE column_name = 'region'")
    rename_column(source)

    request = Request("refresh_datasets", environment="dev", datasets=["orders"])
    request.apply()

    assert "column types of orders are not checked" in request.warnings
    assert column(source, "orders", "region")["type"] == "VARCHAR(9)"
    assert column(source, "orders", "net")


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_example_charts_give_the_same_numbers_after_a_rename_and_its_repair(source, seed):
    table, column = random.Random(seed).choice(list(repair.used_columns()))

    charts, differing = repair.rename_and_repair(source.instance, table, column, "renamed")

    assert charts > 0
    assert differing == []
