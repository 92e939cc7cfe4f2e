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
    source.set_params("Regions", server_pagination=True)
    save_query(source)
    add_report(source, "Sheet", chart=source.id("chart", "Regions"), report_format="CSV")

    looks = {"params.color_scheme": "bnbColors", "params.include_search": True}
    done("update_assets", **EDIT, set=looks)
    assert len(data(source)) == 5

    request = Request("update_assets", **EDIT, set={"params.metrics": ["revenue"]})
    request.apply()
    assert "API clients get no data" in request.warnings
    assert "may fail until then: Sheet" in request.warnings
    assert saved(source) is None


def test_a_tables_totals_follow_too(five_rows, source):
    source.set_params("Regions", show_totals=True)
    save_query(source)

    done("update_assets", **EDIT, set={"params.row_limit": 3, "params.metrics": ["revenue"]})

    rows, totals = source.api.get(f"chart/{source.id('chart', 'Regions')}/data/")["result"]
    assert [row["revenue"] for row in rows["data"]] == [5, 4, 3]
    assert totals["data"] == [{"revenue": 15}]


@pytest.mark.parametrize(
    ("viz_type", "settings"),
    [("world_map", {}), ("a_plugin", {}), ("table", {"percent_metric_calculation": "all_records"})],
)
def test_one_that_cannot_be_built_takes_a_limit_and_filters(five_rows, source, viz_type, settings):
    source.update("chart", "Regions", viz_type=viz_type)
    source.set_params("Regions", adhoc_filters=where("amount", 5), **settings)
    save_query(source, QUERY | {"filters": [{"col": "amount", "op": "==", "val": 5}]})
    in_sql = {"expressionType": "SQL", "clause": "WHERE", "sqlExpression": "amount > 1"}

    done("update_assets", **EDIT, set={"params.adhoc_filters": where("amount", 4)})
    assert [row["region"] for row in data(source)] == ["r4"]

    done("update_assets", **EDIT, set={"params.adhoc_filters": [in_sql]})
    assert len(data(source)) == 4

    done("update_assets", **EDIT, set={"params.row_limit": 3})
    assert len(data(source)) == 3


def test_a_stale_one_that_cannot_be_built_is_amended_on_its_way(five_rows, source, target):
    source.update("chart", "Regions", viz_type="world_map")
    save_query(source)
    source.set_params("Regions", row_limit=2)

    migrate()

    assert len(data(target)) == 2
    assert differences() == []
    assert migrate().change_id is None


def test_a_time_comparison_outlives_a_new_range(source):
    def span(years):
        entry = {"expressionType": "SIMPLE", "clause": "WHERE", "operator": "TEMPORAL_RANGE"}
        return [entry | {"subject": "ds", "comparator": years}]

    old, new = "1990-01-01 : 1991-01-01", "2000-01-01 : 2001-01-01"
    line = {"viz_type": "echarts_timeseries_line", "x_axis": "ds", "metrics": ["count"]}
    line |= {"time_compare": ["1 year ago"], "adhoc_filters": span(old)}
    number = source.add_chart("Regions", "birth_names", **line)
    axis = {"label": "ds", "sqlExpression": "ds", "columnType": "BASE_AXIS", "timeGrain": "P1Y"}
    query = {"columns": [axis], "metrics": ["count"], "time_offsets": ["1 year ago"]}
    query["filters"] = [{"col": "ds", "op": "TEMPORAL_RANGE", "val": old}]
    datasource = {"id": source.id("dataset", "birth_names"), "type": "table"}
    context = {"datasource": datasource, "queries": [query], "form_data": line}
    source.api.put(f"chart/{number}", json={"query_context": json.dumps(context)})

    done("update_assets", **EDIT, set={"params.adhoc_filters": span(new)})

    counted = "SELECT COUNT(*) FROM birth_names WHERE ds >= ? AND ds < ?"
    [(now,)] = source.warehouse_sql(counted, "2000-01-01", "2001-01-01")
    [(before,)] = source.warehouse_sql(counted, "1999-01-01", "2000-01-01")
    assert [(row["count"], row["count__1 year ago"]) for row in data(source)] == [(now, before)]


def test_a_copy_and_a_repair_keep_it_working(five_rows, source):
    source.warehouse_sql("ALTER TABLE orders RENAME COLUMN region TO area")
    done("replace_references", environment="dev", kind="column", old="region", new="area")
    assert "r5" in [row["area"] for row in data(source)]

    done("copy_dashboard", environment="dev", dashboard="Shop", title="Two", duplicate_charts=True)
    [(copy,)] = source.sql("SELECT MAX(id) FROM slices WHERE slice_name = 'Regions'")
    assert len(source.api.get(f"chart/{copy}/data/")["result"][0]["data"]) == 5
