"""Numeric ids differ between instances, and Superset's import translates only some of them."""

import json

import pytest

from ops.live import Instance
from tests.support.calls import Request, blockers, differences, done, migrate, migration


def scope(*excluded):
    return {"rootPath": ["ROOT_ID"], "excluded": list(excluded)}


def settings(site, with_controls):
    """A dashboard's metadata that mentions the site's ids in every way there is."""
    revenue, regions = site.id("chart", "Revenue"), site.id("chart", "Regions")
    control = {
        "id": "NATIVE_FILTER-1",
        "name": "Region",
        "targets": [{"datasetId": site.id("dataset", "areas"), "column": {"name": "region"}}],
        "scope": scope(regions),
        "chartsInScope": [revenue],
    }
    return {
        "native_filter_configuration": [control],
        "global_chart_configuration": {"scope": scope(revenue), "chartsInScope": [regions]},
        "chart_configuration": {
            str(regions): {
                "id": regions,
                "crossFilters": {"scope": scope(regions), "chartsInScope": [revenue]},
            },
            str(revenue): {
                "id": revenue,
                "crossFilters": {"scope": "global", "chartsInScope": [regions]},
            },
        },
        "expanded_slices": {str(revenue): True},
        "timed_refresh_immune_slices": [regions],
        **({"chart_customization_config": [control | {"id": "C-1"}]} if with_controls else {}),
    }


def annotation(name, source_type, value, kind="EVENT"):
    return {"name": name, "annotationType": kind, "sourceType": source_type, "value": value}


# https://github.com/apache/superset/issues/26338 https://github.com/apache/superset/issues/19944
def test_filters_and_their_scopes_get_the_targets_ids(shop, source, target):
    with_controls = min(source.version, target.version) >= (6, 1)
    source.add_dataset("areas", sql="SELECT region FROM orders")
    source.arrange("Shop", ["Revenue", "Regions"], **settings(source, with_controls))

    migrate()

    expected, metadata = settings(target, with_controls), target.metadata("Shop")
    assert expected != settings(source, with_controls)
    assert {key: metadata[key] for key in expected} == expected
    assert differences() == []


# https://github.com/apache/superset/issues/16830
def test_a_maps_layers_come_along_and_keep_their_order(shop, source, target):
    layers = [source.add_chart(name, "orders") for name in ("Roads", "Cities")]
    source.add_chart("Map", "orders", viz_type="deck_multi", deck_slices=layers)
    source.arrange("Shop", ["Map"])

    migrate()

    expected = [target.id("chart", "Roads"), target.id("chart", "Cities")]
    assert target.params("Map")["deck_slices"] == expected
    assert target.charts_on("Shop") == ["Map"]


@pytest.fixture
def annotated(shop, source):
    layers = [
        annotation("Goal", "", "2 * x", kind="FORMULA"),
        annotation("Holidays", "NATIVE", source.add_layer("Holidays")),
        annotation("Last year", "line", source.add_chart("Last year", "orders")),
    ]
    source.set_params("Revenue", annotation_layers=layers)
    context = {
        "datasource": {"id": source.id("dataset", "orders"), "type": "table"},
        "form_data": source.params("Revenue") | {"slice_id": source.id("chart", "Revenue")},
        "queries": [{"annotation_layers": layers}],
    }
    source.update("chart", "Revenue", query_context=json.dumps(context))


# https://github.com/apache/superset/issues/32722
def test_annotation_layers_are_matched_by_name_also_in_the_saved_query(annotated, target):
    target.add_layer("Outages")
    holidays = target.add_layer("Holidays")

    migrate()

    layers = target.params("Revenue")["annotation_layers"]
    assert [layer["value"] for layer in layers] == [
        "2 * x",
        holidays,
        target.id("chart", "Last year"),
    ]
    context = json.loads(target.get("chart", "Revenue")["query_context"])
    assert context["queries"][0]["annotation_layers"] == layers
    assert context["form_data"]["annotation_layers"] == layers
    assert context["form_data"]["slice_id"] == target.id("chart", "Revenue")
    assert context["datasource"]["id"] == target.id("dataset", "orders")
    assert migrate().change_id is None


def test_an_annotation_layer_that_the_target_lacks_blocks(annotated):
    assert "annotation layer “Holidays”" in blockers("execute_migration", **migration())


def test_a_theme_is_matched_by_name(shop, source, target):
    if min(source.version, target.version) < (6, 0):
        pytest.skip("Themes came with Superset 6.")

    def add_theme(site, name):
        return site.api.post("theme/", json={"theme_name": name, "json_data": '{"token": {}}'})[
            "id"
        ]

    source.update("dashboard", "Shop", theme_id=add_theme(source, "Brand"))
    assert "lacks these themes" in Request().warnings

    add_theme(target, "Other")
    brand = add_theme(target, "Brand")
    migrate()
    assert target.get("dashboard", "Shop")["theme"]["id"] == brand


def test_a_chart_that_lost_its_dataset_blocks_unless_it_is_left_out(shop, source, target):
    source.add_chart("Lost", source.add_dataset("gone", sql="SELECT 1 AS one"))
    source.arrange("Shop", ["Revenue", "Lost"])
    source.delete("dataset", "gone")

    assert "“Leave out broken charts”" in blockers("execute_migration", **migration())
    migrate(skip_broken_charts=True)

    assert target.charts_on("Shop") == ["Revenue"]


@pytest.mark.parametrize("key", ["native_filter_configuration", "chart_customization_config"])
@pytest.mark.parametrize("export_is_exact", [True, False])
def test_a_leftover_dataset_uuid_does_not_redirect_a_control(
    shop, source, target, key, export_is_exact
):
    if key == "chart_customization_config" and min(source.version, target.version) < (6, 1):
        pytest.skip("Older releases have no display controls.")
    areas = source.add_dataset("areas", sql="SELECT region FROM orders")
    orders = Instance.of("dev").find_one("dataset", "orders")[0]
    aim = {"datasetId": areas, "datasetUuid": orders, "column": {"name": "region"}}
    position = source.position("Shop")
    if not export_is_exact:
        del position["CHART-Regions"]
    source.sql(
        "UPDATE dashboards SET json_metadata = ?, position_json = ? WHERE slug = 'shop'",
        json.dumps({key: [{"id": "NATIVE_FILTER-1", "name": "Region", "targets": [aim]}]}),
        json.dumps(position),
    )

    migrate()

    [arrived] = target.metadata("Shop")[key][0]["targets"]
    assert arrived == {"datasetId": target.id("dataset", "areas"), "column": {"name": "region"}}
    assert differences() == []


def test_what_uses_a_chart_includes_the_dashboard_that_shows_its_user(shop, source):
    layer = source.add_chart("Layer", "orders")
    source.set_params("Revenue", deck_slices=[layer])

    shown = done("get_asset", environment="dev", kind="chart", name="Layer")

    assert [each["name"] for each in shown.data["used_by"]] == ["Shop", "Revenue"]
