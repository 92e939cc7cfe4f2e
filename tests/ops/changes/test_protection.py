"""A protected environment's charts are run around each change."""

from core.text import localised
from ops import environments
from tests.support.calls import Request, as_model, migration, run


def test_a_change_that_breaks_a_chart_on_another_dashboard_is_rolled_back(migrated, source, target):
    target.add_chart("Takings", "orders", metrics=["revenue"])
    target.add_dashboard("Finance", ["Takings"])
    environments.save("admin", "prod", protected=True)
    source.set_params("Revenue", metrics=["count"])
    source.set_metrics("orders", count="COUNT(*)")
    before = target.contents()

    request = Request()
    outcome = request.confirm()

    assert "run before and after" in request.notes
    assert outcome.code == "ROLLED_BACK"
    assert "“Takings” on “Finance”" in str(outcome.summary) and "revenue" in str(outcome.summary)
    assert target.metrics("orders")["revenue"] == "SUM(amount)"
    assert target.params("Revenue")["metrics"] == ["revenue"]
    assert target.contents()["links"] == before["links"]


def test_a_chart_that_was_broken_before_stops_nothing_and_a_new_one_does(migrated, source, target):
    target.add_chart("Old wreck", "orders", metrics=["gone"])
    target.add_dashboard("Finance", ["Old wreck"])
    environments.save("admin", "prod", protected=True)
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount) * 2")

    Request().apply()

    source.add_chart("New wreck", "orders", metrics=["gone"])
    source.arrange("Shop", ["Revenue", "Regions", "New wreck"])
    assert run("execute_migration", **migration()).code == "ROLLED_BACK"
    assert "New wreck" not in target.names("chart")


def test_a_chart_whose_new_type_finds_no_metric_is_warned_of_and_rolled_back(migrated, target):
    environments.save("admin", "prod", protected=True)
    edit = {"environment": "prod", "names": ["Revenue"]}

    request = Request("update_assets", **edit, set={"viz_type": "pie"})

    assert "“Revenue” will not draw: its type needs a metric in params.metric." in request.warnings
    assert request.changes("Revenue") == {"viz_type": ("table", "pie")}
    assert request.confirm().code == "ROLLED_BACK"
    assert target.get("chart", "Revenue")["viz_type"] == "table"

    request = Request("update_assets", **edit, set={"viz_type": "pie", "params.metric": "revenue"})
    request.apply()

    assert "will not draw" not in request.warnings and "reads other settings" in request.warnings


def test_a_plan_warns_that_a_models_sql_was_not_tried(migrated):
    environments.save("admin", "prod", protected=True)
    values = {"metrics.revenue.expression": "SUM(gone)"}

    request = as_model("update_assets", environment="prod", names=["orders"], set=values)

    assert any("it is not tried" in each for each in localised(request.plan["warnings"]))
