"""Promoting some charts or datasets, and comparing what charts show."""

from core.text import localised
from tests.support.calls import done, run
from tools.spec import Context

PAIR = {"source": "dev", "target": "prod"}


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
