"""Setting fields and deleting, and what a plan says of the numbers."""

import json

import pytest

from access.preferences import save_preferences
from core.text import localised
from ops import environments
from ops.results.privacy import ModelPrivacy
from tests.support.calls import Request, as_model, blockers, done, run


def edit(kind, name, /, **values):
    return {"environment": "dev", "kind": kind, "names": [name], "set": values}


def test_fields_are_set_and_cleared_and_undo_takes_that_back(shop, source):
    values = {"published": False, "title": "Store", "slug": None, "tags": ["finance"]}
    values |= {"certified_by": "Finance", "metadata.refresh_frequency": "60"}

    done("update_assets", **edit("dashboard", "Shop", **values))

    shown = source.get("dashboard", "Store")
    assert (shown["published"], shown["slug"], shown["certified_by"]) == (False, None, "Finance")
    assert source.tags("dashboard", "Store") == ["finance"]
    assert source.metadata("Store")["refresh_frequency"] == 60
    done("undo_change")
    assert source.get("dashboard", "Shop")["slug"] == "shop"
    assert source.tags("dashboard", "Shop") == []


def test_one_tag_is_added_or_removed_and_the_others_stay(shop, source):
    done("update_assets", **edit("dashboard", "Shop", tags=["finance", "old"]))

    done("update_assets", **edit("dashboard", "Shop", **{"tags.add": "q4", "tags.remove": ["old"]}))

    assert sorted(source.tags("dashboard", "Shop")) == ["finance", "q4"]


def test_an_unknown_path_or_a_wrong_type_gets_the_valid_ones(shop, source):
    before = source.rows()

    for arguments, said in [
        (edit("dashboard", "Shop", publishd=True), "Similar names: published. These can be set"),
        (edit("dashboard", "Shop", published="maybe"), "must be true or false"),
        (edit("dashboard", "Shop", name=None), "cannot be cleared"),
        (edit("chart", "Revenue", **{"params.row_limit": "many"}), "a whole number"),
        (edit("chart", "Revenue", **{"params.row_limt": 1}), "params.row_limit"),
        (edit("dataset", "orders", **{"metrics.revenu.d3format": "$"}), "metrics.revenue"),
        (edit("dataset", "orders", **{"metrics.revenue.colour": "red"}), "revenue.expression"),
        (edit("dataset", "orders", sql="DELETE FROM orders"), "SELECT"),
    ]:
        assert said in str(run("update_assets", **arguments).summary)
    assert source.rows() == before


def test_a_plan_foresees_the_numbers_and_a_protected_target_measures_them(shop, source):
    environments.save("admin", "dev", protected=True)
    source.warehouse_sql("UPDATE orders SET amount = 10030000")
    values = {"columns.net": "amount * 0.9", "metrics.revenue.expression": "SUM(amount) - 620000"}
    before = source.rows()

    request = Request("update_assets", **edit("dataset", "orders", **values))

    assert source.rows() == before
    changes = [(row["name"], row["total_of"], row["change"]) for row in request.numbers]
    assert changes == [
        (name, "revenue", "10.03M → 9.41M") for name in ("Revenue", "orders.revenue")
    ]
    measured = request.apply().data["numbers"]
    assert [(row["old"], row["new"]) for row in measured] == [(10030000, 9410000)] * 2
    logged = json.dumps(localised(done("search_audit_log").data))
    assert "9410000" not in logged and "9.41M" not in logged


def test_new_sql_is_tried_for_its_columns_and_its_numbers(shop, source):
    source.add_dataset("view", sql="SELECT amount FROM orders", total="SUM(amount)")
    source.add_chart("Virtual", "view", metrics=["total"])
    sql = "SELECT amount * 3 AS amount, region FROM orders"

    request = Request("update_assets", **edit("dataset", "view", sql=sql))
    request.apply()

    assert request.numbers[0]["change"] == "1 → 3"
    columns = source.get("dataset", "view")["columns"]
    assert sorted(each["column_name"] for each in columns) == ["amount", "region"]


def test_a_models_sql_does_not_run_unconfirmed_and_it_gets_no_withheld_numbers(shop, source):
    arguments = edit("dataset", "orders", **{"metrics.revenue": "SUM(amount) + 4241"})
    save_preferences("admin", ModelPrivacy(withhold_rows=True))

    outcome = as_model("update_assets", **arguments)

    assert "4,242" not in json.dumps(localised(outcome.data))
    assert "4,242" in json.dumps(localised(outcome.for_people().data))
    environments.save("admin", "dev", protected=True)
    assert "numbers" not in as_model("update_assets", **arguments).for_people().data


def test_deleting_is_blocked_by_whatever_needs_the_object(shop, source):
    assert "needed by: Shop" in blockers("delete_assets", environment="dev", names=["Revenue"])
    said = blockers("delete_assets", environment="dev", kind="dataset", names=["orders"])
    assert "needed by: Regions, Revenue" in said


def test_an_undone_deletion_has_its_owners_rules_and_links_again(shop, source):
    owner = source.add_user("olga")
    source.update("dashboard", "Shop", owners=[owner], roles=[source.role("Gamma")])
    link = f"/superset/dashboard/{source.id('dashboard', 'Shop')}/"
    source.add_chart("Guide", "birth_names", metrics=["count"])
    source.update("chart", "Guide", description=f"[Shop]({link})")
    rule = {"name": "few", "filter_type": "Regular", "clause": "amount > 0"}
    rule |= {"roles": [source.role("Gamma")], "tables": [source.id("dataset", "orders")]}
    source.api.post("rowlevelsecurity/", json=rule)
    source.add_dashboard("Later")

    request = Request(
        "delete_assets", environment="dev", names=["Shop", "Revenue", "Regions", "orders"]
    )
    request.apply()
    assert "lead nowhere: Guide" in request.warnings
    assert "orders" not in source.names("dataset") and "Shop" not in source.names("dashboard")
    done("undo_change")

    assert source.owners("dashboard", "Shop") == ["olga"]
    assert source.charts_on("Shop") == ["Regions", "Revenue"]
    assert source.sql("SELECT table_id FROM rls_filter_tables") == [
        (source.id("dataset", "orders"),)
    ]
    assert f"/{source.id('dashboard', 'Shop')}/" in source.get("chart", "Guide")["description"]


@pytest.mark.parametrize("expression", [None, "SUM(nope)"])
def test_a_plan_says_what_would_fail(shop, expression):
    request = Request(
        "update_assets", **edit("dataset", "orders", **{"metrics.revenue": expression})
    )

    assert request.numbers[0]["change"] == "1 → fails"
    assert "would fail: Revenue" in request.warnings
