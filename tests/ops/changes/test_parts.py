"""Promoting some charts or datasets, and comparing what charts show."""

from core.text import localised
from tests.support.calls import Request, done, run
from tools.spec import Context

PAIR = {"source": "dev", "target": "prod"}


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


def test_a_dataset_alone_is_deployed_from_git(migrated, source, target):
    source.set_metrics("orders", revenue="SUM(amount) * 2", count="COUNT(*)")
    source.set_params("Revenue", row_limit=3)
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Twice")

    done("deploy_dashboard", ref="main", target="prod", datasets=["orders"])

    assert target.metrics("orders")["revenue"] == "SUM(amount) * 2"
    assert target.params("Revenue")["row_limit"] == 10


def test_charts_whose_results_differ_are_found_for_those_who_may_see_rows(migrated, target):
    target.warehouse_sql("UPDATE orders SET amount = 5, region = 'dev'")
    arguments = PAIR | {"dashboards": ["Shop"], "numbers": True}

    found = localised(done("compare_environments", **arguments).data["numbers"])

    assert [(row["name"], row["same"], row["difference"]) for row in found] == [
        ("Revenue", False, "revenue: 1 on dev, 5 on prod"),
        ("Regions", True, None),
    ]
    viewer = Context("viewer")
    assert run("compare_environments", context=viewer, **arguments).code == "REFUSED"
    job = done("get_task_status").data["jobs"][-1]["task_id"]
    assert "numbers" not in run("get_task_status", context=viewer, task_id=job).data
