"""Reading a definition, and a chart's numbers."""

import pytest

from tests.support.calls import run
from tests.tools.estate import data, names, where
from tools.spec import Context


@pytest.fixture
def sales(site):
    site.warehouse_sql("CREATE TABLE sales (day DATE, region TEXT, amount REAL)")
    for row in [("2026-01-05", "N", 1), ("2026-01-20", "S", 2), ("2026-02-10", "N", 4)]:
        site.warehouse_sql("INSERT INTO sales VALUES (?, ?, ?)", *row)
    site.add_dataset("sales", total="SUM(amount)")
    axis = {"x_axis": "day", "time_grain_sqla": "P1M", "adhoc_filters": []}
    site.add_chart("Trend", "sales", viz_type="echarts_timeseries_line", metrics=["total"], **axis)
    site.add_chart("Top", "sales", viz_type="pie", metric="total", groupby=["region"], row_limit=1)
    return site


def rows(chart, **arguments):
    return data("get_chart_data", chart=chart, **arguments)["rows"]


def test_a_chart_is_explained_in_words_with_its_sql_and_its_users(site):
    site.set_params("Revenue", adhoc_filters=where("region", "dev"))

    found = data("get_asset", name="Revenue")

    assert found["in_words"]["metrics"] == ["revenue = SUM(amount)"]
    assert found["in_words"]["filters"] == ["region == dev"]
    assert "region = 'dev'" in found["sql"]
    assert (names(found["needs"]), names(found["used_by"])) == ({"orders"}, {"Shop"})
    assert names(data("get_asset", kind="dataset", name="orders")["used_by"]) == {
        "Revenue",
        "Regions",
        "Shop",
    }


def test_a_typed_name_with_by_in_it_is_that_chart_and_a_programs_grouping_is_kept(sales):
    sales.add_chart("Top by Region", "sales", viz_type="pie", metric="total", groupby=["day"])
    asked = {"environment": "dev", "chart": "Top", "group_by": ["Region"]}

    typed = run("get_chart_data", context=Context("admin", conversation_id="c"), **asked)

    assert str(typed.summary).startswith("“Top by Region”")
    assert str(run("get_chart_data", **asked).summary).startswith("“Top”")


def test_numbers_follow_the_grain_the_limit_and_what_is_asked(sales):
    january, february = "2026-01-01", "2026-02-01"

    assert rows("Trend") == [[january, 3], [february, 4]]
    assert rows("Top") == [["N", 5, 1]]
    assert rows("Trend", filters={"region": ["N"]}) == [[january, 1], [february, 4]]
    assert rows("Trend", filters=[{"column": "amount", "op": ">", "value": 2}]) == [[february, 4]]
    assert rows("Top", group_by=["REGION"], time_range="2026-01-02 : 2026-01-31") == [
        ["S", 2],
        ["N", 1],
    ]
    assert rows("Trend", time_range="2026-02") == [[february, 4]]
    assert (
        run("get_chart_data", environment="dev", chart="Top", time_range="soon").code
        == "INVALID_INPUT"
    )
    outcome = run("get_chart_data", environment="dev", chart="Top", group_by=["SUM(amount)"])
    assert "no such column in sales" in str(outcome.summary)
    assert (
        run("get_chart_data", context=Context("viewer"), environment="dev", chart="Top").code
        == "REFUSED"
    )


def test_a_dashboards_default_filters_reach_the_charts_in_their_scope(sales):
    default = {"extraFormData": {"filters": [{"col": "region", "op": "IN", "val": ["S"]}]}}
    control = {"id": "NATIVE_FILTER-1", "name": "Region", "targets": [{}]}
    control["defaultDataMask"] = default | {"filterState": {"value": ["S"]}}
    control["scope"] = {"rootPath": ["ROOT_ID"], "excluded": [sales.id("chart", "Top")]}
    sales.arrange("Shop", ["Trend", "Top"], native_filter_configuration=[control])

    assert [total for _, total in rows("Trend", dashboard="Shop")] == [2]
    assert rows("Top", dashboard="Shop") == rows("Top")
    assert data("get_dashboard", dashboard="Shop")["filters"][0]["default"] == "S"


def test_a_chart_of_an_unknown_type_says_that_it_is_approximate(site):
    site.add_chart("Odd", "orders", viz_type="our_plugin", metric="revenue")

    found = data("get_chart_data", chart="Odd")

    assert (found["rows"], found["approximate"]) == ([[1]], True)
