"""Layouts with tabs, and how a change to a layout reads."""

import pytest

from ops.kinds import banners, dashboards, layout
from ops.objects import Asset, diff
from tests.support.site import grid

CHARTS = {1: "uuid-a", 2: "uuid-b", 3: "uuid-c"}
NAMES = {"uuid-a": "Apples", "uuid-b": "Beans", "uuid-c": "Corn"}


def dashboard(position, charts=CHARTS, metadata=None):
    shown = {"dashboard_title": "Farm", "position_json": position, "json_metadata": metadata}
    return Asset(kind="dashboard", uuid="d", content=dashboards.canonical(shown, charts, None))


def for_import(asset, present=None):
    ids = {uuid: number * 10 for number, uuid in CHARTS.items()}
    return dashboards.for_import(asset.content, lambda _, key: ids[key], present or {})


def tabbed():
    position = grid({"a": 1, "b": 2})
    position["GRID_ID"]["children"] = []
    position["ROOT_ID"]["children"] = ["TABS"]
    position["TABS"] = {"type": "TABS", "children": ["TAB-a", "TAB-b"]}
    for key in "ab":
        position[f"TAB-{key}"] = {"type": "TAB", "children": [f"ROW-{key}"], "meta": {"text": key}}
    return position


def changes(old, new):
    return {field.path: (field.old, field.new) for field in diff.between(old, new, NAMES)}


def test_a_chart_without_a_place_goes_to_the_end_of_the_first_tab():
    tree = dashboard(tabbed()).content["layout"]

    [path] = [path for path in layout.walk(tree) if path[-1] == "CHART-uuid-c"]
    assert path[:3] == ("ROOT_ID", "TABS", "TAB-a")


def test_a_filter_on_one_tab_has_that_tabs_charts_in_scope():
    control = {"id": "F", "scope": {"rootPath": ["TAB-b"], "excluded": []}, "chartsInScope": [1]}

    config = for_import(dashboard(tabbed(), metadata={"native_filter_configuration": [control]}))

    assert config["metadata"]["native_filter_configuration"][0]["chartsInScope"] == [20]


def test_a_banner_is_no_content_and_goes_to_every_tab_of_a_new_layout():
    down = {"b1": banners.saying("Down")}
    plain = grid({"a": 1, "b": 2})
    present = banners.showing(plain, down)
    assert dashboard(present).content == dashboard(plain).content

    position = for_import(dashboard(tabbed()), present)["position"]

    assert banners.of(position) == down
    assert [len(position[key]["children"]) for key in ("GRID_ID", "TAB-b")] == [0, 2]
    assert banners.is_on_every_tab(position, "b1")


@pytest.mark.parametrize("position", [{}, grid({}), grid({"a": 1}), tabbed()])
def test_banners_leave_no_trace(position):
    shown = banners.showing(position, {"b1": banners.saying("x"), "b2": banners.saying("y")})

    assert list(banners.of(shown)) == ["b1", "b2"]
    assert banners.showing(shown, {}) == position


def test_a_chart_dragged_into_a_banner_outlives_it():
    shown = banners.showing(grid({"a": 1}), {"b1": banners.saying("x")})
    shown[shown["GRID_ID"]["children"][0]]["children"].append(shown["ROW-a"]["children"].pop())

    after = banners.showing(shown, {})

    assert "CHART-a" in {path[-1] for path in layout.walk(after)}
    assert not banners.has_trace(after, "b1")


def test_only_the_chart_that_moved_is_said_to_have():
    old, new = grid({"a": 1, "b": 2, "c": 3}), grid({"c": 3, "a": 1, "b": 2})
    new["CHART-b"]["meta"]["width"] = 12

    assert changes(dashboard(old), dashboard(new)) == {
        "layout.moved": (None, "Corn"),
        "layout.resized": (None, "Beans"),
    }


def test_a_renamed_tab_reads_as_such():
    new = tabbed()
    new["TAB-b"]["meta"]["text"] = "Legumes"

    assert changes(dashboard(tabbed()), dashboard(new)) == {"layout.b.text": ("b", "Legumes")}


def test_a_switch_at_its_default_reads_as_yes_or_no_and_not_as_blank():
    draft = dashboard(tabbed())
    published = draft.model_copy(update={"content": draft.content | {"published": True}})

    assert changes(draft, published) == {"published": (False, True)}


def test_a_chart_returns_to_its_place_or_else_to_the_end():
    whole = dashboard(tabbed())
    earlier, bereft = whole.content["layout"], whole.lacking(["uuid-b"]).content["layout"]
    assert layout.rejoined(bereft, earlier, ["uuid-b"]) == earlier

    bereft["TAB-b"]["children"].remove(bereft.pop("ROW-b")["id"])
    tree = layout.rejoined(bereft, earlier, ["uuid-b"])

    [path] = [path for path in layout.walk(tree) if path[-1] == "CHART-uuid-b"]
    assert path[:3] == ("ROOT_ID", "TABS", "TAB-a")
