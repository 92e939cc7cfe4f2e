import pytest

from ops import mirror
from ops.lineage import find_unused
from tests.support.calls import done
from tests.support.site import Site
from tests.tools.estate import (
    add_chart,
    add_dashboard,
    add_dataset,
    data,
    id_of,
    names,
    sql_metric,
    where,
    with_filter,
)

pytestmark = pytest.mark.usefixtures("connected")


def test_a_table_leads_through_virtual_datasets_to_dashboards_and_owners(dev_api):
    view = add_dataset(dev_api, "girls", "SELECT name FROM birth_names WHERE gender = 'girl'")
    add_dataset(dev_api, "decoy", "SELECT 'birth_names' AS a")
    add_chart(dev_api, "Girls' names", view, [add_dashboard(dev_api, "Girls")])

    found = data("find_dependents", table="main.birth_names")

    assert names(found["datasets"]) == {"birth_names", "girls"}
    assert names(found["dashboards"]) == {"USA Births Names", "Girls"}
    assert found["dashboards"][-1]["owners"] == ["Sandbox Admin"]
    nodes = ["table"] + [row["name"] for table in found["graph"]["tables"] for row in found[table]]
    edges = {(nodes[source], nodes[target]) for source, target in found["graph"]["edges"]}
    assert {("table", "girls"), ("girls", "Girls' names"), ("Girls' names", "Girls")} <= edges


def test_a_column_leads_only_to_what_uses_it(dev_api):
    view = add_dataset(dev_api, "all_games", "SELECT * FROM video_game_sales")
    columns = [
        {"column_name": "eu_sales"},
        {"column_name": "genre"},
        {"column_name": "doubled", "expression": "eu_sales * 2"},
    ]
    metrics = [{"metric_name": "europe", "expression": "SUM(eu_sales)"}]
    dev_api.put(f"dataset/{view}?override_columns=true", json={"columns": columns})
    dev_api.put(f"dataset/{view}", json={"metrics": metrics})
    renamed = add_dataset(dev_api, "renamed", "SELECT eu_sales AS eu, genre FROM video_game_sales")
    add_dataset(dev_api, "genres", "SELECT genre FROM video_game_sales")
    users = {
        "by column": {"groupby": ["eu_sales"]},
        "by calculated column": {"groupby": ["doubled"]},
        "by saved metric": {"metrics": ["europe"]},
        "by own metric": {"metrics": [sql_metric("MAX(eu_sales)")]},
        "by filter": {"adhoc_filters": where("eu_sales", 1)},
    }
    for name, params in (users | {"by none": {"groupby": ["genre"]}}).items():
        add_chart(dev_api, name, view, **params)
    add_chart(dev_api, "by its dataset", renamed, groupby=["genre"])
    add_dashboard(dev_api, "Filtered", json_metadata=with_filter("Europe", view, "doubled"))
    add_dashboard(dev_api, "Safe", json_metadata=with_filter("Genre", view, "genre"))

    found = data("find_dependents", table="video_game_sales", column="eu_sales")

    assert names(found["datasets"]) == {"video_game_sales", "all_games", "renamed"}
    ours = {name for name in names(found["charts"]) if name.startswith("by ")}
    assert ours == {*users, "by its dataset"}
    assert names(found["filters"]) == {"Europe"}
    assert names(found["dashboards"]) & {"Filtered", "Safe"} == {"Filtered"}


def test_a_column_is_followed_from_one_dataset_into_the_next(dev_api):
    inner = add_dataset(dev_api, "inner", "SELECT * FROM birth_names")
    outer = add_dataset(dev_api, "outer", "SELECT 1 AS num")
    dev_api.put(f"dataset/{outer}", json={"sql": f"SELECT num FROM {{{{ dataset({inner}) }}}}"})

    def reached(column):
        return names(data("find_dependents", table="birth_names", column=column)["datasets"])

    assert reached("num") == {"birth_names", "inner", "outer"}
    assert reached("state") == {"birth_names", "inner"}


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ({"table": "brith_names"}, "birth_names"),
        ({"table": "birth_names", "column": "gendre"}, "gender"),
    ],
)
def test_a_name_that_nothing_uses_gets_near_matches(slip, meant):
    outcome = done("find_dependents", environment="dev", **slip)

    assert outcome.data["datasets"] == []
    assert f"Similar names: {meant}" in str(outcome.summary)


def test_unused_assets_leave_out_what_filters_controls_and_layers_use(dev, dev_api):
    before = data("find_unused_assets")
    births = id_of(dev_api, "dataset", "birth_names")
    add_dataset(dev_api, "idle", "SELECT 1 AS a")
    choices = add_dataset(dev_api, "choices", "SELECT 1 AS a")
    add_dashboard(dev_api, "Bare", json_metadata=with_filter("A", choices, "a"))
    controlled = add_dataset(dev_api, "controlled", "SELECT 1 AS a")
    has_controls = Site(dev, dev_api).version >= (6, 1)
    under = "chart_customization_config" if has_controls else "native_filter_configuration"
    control = with_filter("A", controlled, "a", under=under)
    add_dashboard(dev_api, "Controlled", json_metadata=control)
    layer = add_chart(dev_api, "Layer", births)
    note = {"sourceType": "table", "value": {"value": add_chart(dev_api, "Notes", births)}}
    add_chart(dev_api, "Map", births, viz_type="deck_multi", deck_slices=[layer])
    add_chart(dev_api, "Annotated", births, annotation_layers=[note])

    after = data("find_unused_assets")

    added = {kind: names(after[kind]) - names(before[kind]) for kind in after if kind != "offers"}
    assert added == {
        "charts": {"Map", "Annotated"},
        "datasets": {"idle"},
        "dashboards": {"Bare", "Controlled"},
    }


def test_a_dashboard_is_stale_once_its_last_edit_is_old_enough(connected, dev_api):
    dev_api.put(f"dashboard/{id_of(dev_api, 'dashboard', 'Sales Dashboard')}", json={"css": " "})

    def stale(days):
        with mirror.looking("dev") as view:
            return names(find_unused(view, stale_days=-days).dashboards)

    assert "Sales Dashboard" in stale(2) - stale(-2)
