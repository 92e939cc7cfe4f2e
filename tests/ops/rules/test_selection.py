"""Which assets a promotion of some charts or datasets brings, and which it leaves."""

from tests.support.calls import Request


def test_one_chart_brings_the_metric_it_needs_and_leaves_hotfixes(migrated, source, target):
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount)", most="MAX(amount)")
    source.set_params("Revenue", metrics=["most"])
    source.set_params("Regions", row_limit=1)
    target.set_params("Regions", row_limit=77)
    target.set_metrics("orders", count="COUNT(1)", revenue="SUM(amount)")

    request = Request(dashboards=None, charts=["Revenue"])
    request.apply()

    assert "lost" not in request.warnings
    assert target.params("Revenue")["metrics"] == ["most"]
    assert target.params("Regions")["row_limit"] == 77
    assert target.metrics("orders") == {
        "count": "COUNT(1)",
        "revenue": "SUM(amount)",
        "most": "MAX(amount)",
    }
    assert "will be lost: Regions, orders" in Request().warnings


def test_a_dashboard_goes_without_a_new_chart_that_is_left_out(shop, source, target):
    whole = Request()
    [handle] = [each["handle"] for each in whole.plan["optional"] if each["name"] == "Regions"]

    request = Request(exclude=[handle, "orders"])
    request.apply()

    assert "as the rest needs them: orders" in request.warnings
    assert target.charts_on("Shop") == target.names("chart") == ["Revenue"]
