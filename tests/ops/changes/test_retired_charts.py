"""Charts of the types that Superset no longer draws."""

from uuid import uuid4

from core.text import localised
from ops import environments
from ops.kinds import retired_charts
from ops.live import Instance
from ops.superset.writing import requests
from tests.ops.changes.test_saved_queries import data, save_query
from tests.support.calls import Request, blockers, differences, done, migrate, migration

COMMON = {"granularity_sqla": "ds", "time_range": "Last year", "row_limit": 7, "limit": 3}
AXES = {"x_axis_label": "When", "y_axis_label": "Sum", "x_ticks_layout": "45°", "y_log_scale": True}
SERIES = AXES | {"metrics": ["count"], "groupby": ["name", "state"], "contribution": True}
OLD = {
    "line": SERIES | {"line_interpolation": "step-after", "time_compare": ["1 year"]},
    "area": SERIES | {"stacked_style": "expand", "comparison_type": "absolute"},
    "bar": SERIES | {"bar_stacked": True, "show_bar_value": True, "show_brush": "yes"},
    "dist_bar": SERIES | {"columns": ["gender"]},
    "dual_line": {"metric": "count", "metric_2": "sum__num", "y_axis_2_format": ".1f"},
    "pivot_table": {"groupby": ["a"], "columns": ["b"], "pandas_aggfunc": "mean"}
    | {"pivot_margins": True},
    "treemap": {"metrics": ["count"], "order_desc": False},
    "sunburst": {"groupby": ["a", "b"]},
    "bubble": AXES | {"x_axis_showminmax": True, "x_log_scale": True},
    "heatmap": {"all_columns_x": "a", "all_columns_y": "b", "show_perc": True},
    "histogram": {"all_columns_x": ["num"], "link_length": "25", "normalized": True},
    "sankey": {"groupby": ["a", "b"]},
}


def test_each_conversion_is_what_supersets_own_import_stores(source):
    dev = Instance.of("dev")
    dataset = dev.inventory.by_id("dataset")[source.id("dataset", "birth_names")]["uuid"]
    forms = {kind: COMMON | params | {"viz_type": kind} for kind, params in OLD.items()}
    configs = {
        str(uuid4()): {
            "slice_name": f"Old {k}",
            "viz_type": k,
            "params": v,
            "dataset_uuid": dataset,
        }
        for k, v in forms.items()
    }
    requests.import_all(dev.superset, "chart", configs)

    assert OLD.keys() == retired_charts.CONVERSIONS.keys()
    for kind, form in forms.items():
        ours = retired_charts.converted({"viz_type": kind}, form)
        theirs = source.params(f"Old {kind}")
        assert ours["viz_type"] == source.get("chart", f"Old {kind}")["viz_type"]
        assert ours["params"] == {
            key: theirs[key] for key in theirs.keys() - {"datasource", "annotation_layers"}
        }


def test_it_is_broken_where_it_is_and_arrives_converted(shop, source, target):
    source.update("chart", "Regions", viz_type="treemap")

    def check(environment):
        found = done("check_dashboard", environment=environment, dashboards=["Shop"]).data
        return localised(found["charts"][0])

    done("update_assets", environment="dev", names=["Regions"], set={"description": "Old"})
    migrate()

    assert check("dev")["status"] == "broken" and "treemap, is retired" in check("dev")["message"]
    assert target.get("chart", "Regions")["viz_type"] == "treemap_v2"
    assert (target.params("Regions")["metric"], check("prod")["status"]) == ("count", "ok")
    assert "already up to date" in str(migrate().summary)

    done("delete_assets", environment="dev", kind="dashboard", names=["Shop"])
    done("delete_assets", environment="dev", kind="chart", names=["Regions"])
    done("undo_change")
    assert source.get("chart", "Regions")["viz_type"] == "treemap"


def test_one_without_a_successor_blocks_the_plan_or_is_left_out(shop, source, target):
    source.update("chart", "Regions", viz_type="filter_box")

    assert "has no successor: Regions" in blockers("execute_migration", **migration())
    migrate(skip_broken_charts=True)

    assert target.charts_on("Shop") == ["Revenue"]


def test_a_converted_chart_is_no_drift_and_has_its_successors_query(shop, source, target):
    source.update("chart", "Regions", viz_type="treemap")
    source.set_params("Regions", metrics=["revenue", "count"])
    save_query(source, {"columns": ["region"], "metrics": ["revenue", "count"]})

    migrate()
    assert differences() == []
    assert data(target) == [{"region": "prod", "revenue": 1}]
    assert migrate().change_id is None
    back = done("compare_environments", **migration(source="prod", target="dev")).data
    assert "viz_type" in [row["field"] for row in back["differences"]]

    source.set_params("Regions", row_limit=3)
    assert [row["field"] for row in differences()] == ["params.row_limit"]


def test_an_undo_brings_one_back_on_a_protected_environment(shop, source):
    source.update("chart", "Regions", viz_type="treemap")
    environments.save("admin", "dev", protected=True)
    done("delete_assets", environment="dev", names=["Shop", "Regions"])

    request = Request("undo_change")
    request.apply()

    assert "which dev cannot draw: Regions" in request.warnings
    assert source.charts_on("Shop") == ["Regions", "Revenue"]
    assert source.get("chart", "Regions")["viz_type"] == "treemap"
