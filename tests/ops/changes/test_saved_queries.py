"""What API clients and reports in CSV get from a chart follows every change to it."""

import json

import pytest

from tests.support.calls import Request, differences, done, migrate
from tests.support.people import add_report
from tests.tools.estate import where

EDIT = {"environment": "dev", "kind": "chart", "names": ["Regions"]}
QUERY = {"columns": ["region"], "metrics": ["count"], "row_limit": 100}


def save_query(site, *queries):
    context = {
        "datasource": {"id": site.id("dataset", "orders"), "type": "table"},
        "queries": queries or [QUERY],
        "form_data": site.params("Regions")
        | {"viz_type": site.get("chart", "Regions")["viz_type"]},
    }
    site.update("chart", "Regions", query_context=json.dumps(context))


def data(site):
    return site.api.get(f"chart/{site.id('chart', 'Regions')}/data/")["result"][0]["data"]


def saved(site):
    return json.loads(site.get("chart", "Regions")["query_context"] or "null")


@pytest.fixture
def five_rows(shop, source, target):
    for site in (source, target):
        for number in range(2, 6):
            site.warehouse_sql("INSERT INTO orders VALUES (?, ?)", f"r{number}", number)
    source.set_params("Regions", row_limit=100)
    save_query(source)


def test_the_saved_query_follows_an_edit_and_its_undo(five_rows, source):
    done("update_assets", **EDIT, set={"params.row_limit": 3})
    assert len(data(source)) == 3

    done("undo_change")
    assert len(data(source)) == 5
    assert saved(source)["queries"] == [QUERY | {"annotation_layers": []}]

    done("update_assets", **EDIT, set={"params.adhoc_filters": where("amount", 5)})
    assert [row["region"] for row in data(source)] == ["r5"]


def test_it_follows_a_new_type_and_a_new_dataset(five_rows, source):
    source.add_dataset("two", sql="SELECT * FROM orders LIMIT 2", count="COUNT(*)")

    done("update_assets", **EDIT, set={"dataset": "two"})
    assert len(data(source)) == 2

    done("update_assets", **EDIT, set={"viz_type": "big_number_total", "params.metric": "count"})
    assert data(source) == [{"count": 2}]


def test_a_migration_neither_drops_the_targets_nor_carries_a_stale_one(five_rows, source, target):
    source.set_params("Regions", row_limit=2)
    migrate()
    assert len(data(target)) == 2
    assert differences() == []
    assert migrate().change_id is None

    source.update("chart", "Regions", query_context=None)
    source.set_params("Regions", row_limit=4)
    migrate()
    assert len(data(target)) == 4


def test_one_that_cannot_be_built_outlives_new_looks_and_else_goes_with_a_word(five_rows, source):
    source.set_params("Regions", show_totals=True)
    save_query(source)
    add_report(source, "Sheet", chart=source.id("chart", "Regions"), report_format="CSV")

    done("update_assets", **EDIT, set={"params.color_scheme": "bnbColors"})
    assert len(data(source)) == 5

    request = Request("update_assets", **EDIT, set={"params.row_limit": 3})
    request.apply()
    assert "API clients get no data" in request.warnings
    assert "may fail until then: Sheet" in request.warnings
    assert saved(source) is None


def test_a_copy_and_a_repair_keep_it_working(five_rows, source):
    source.warehouse_sql("ALTER TABLE orders RENAME COLUMN region TO area")
    done("replace_references", environment="dev", kind="column", old="region", new="area")
    assert "r5" in [row["area"] for row in data(source)]

    done("copy_dashboard", environment="dev", dashboard="Shop", title="Two", duplicate_charts=True)
    [(copy,)] = source.sql("SELECT MAX(id) FROM slices WHERE slice_name = 'Regions'")
    assert len(source.api.get(f"chart/{copy}/data/")["result"][0]["data"]) == 5
