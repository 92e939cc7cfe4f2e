import re
from urllib.parse import parse_qsl, urlsplit

from ops import mirror
from ops.results import DataRows
from tests.support.calls import done, migrate
from tests.support.pages import keys, press, show, visit, words
from tests.support.waiting import eventually
from ui.results import grid

BIRTHS = "USA Births Names"


def rows(app):
    return {row["name"]: row for row in app.dataframe[0].value.to_dict("records")}


def tick(app, name, **state):
    selection = {"selection": {"rows": [list(rows(app)).index(name)], "columns": [], "cells": []}}
    key = next(key for key in app.session_state if key.startswith("assets-dashboard-"))
    app.session_state[key] = selection
    return show(app, **state)


def test_the_table_tells_each_environment_and_a_version_can_be_restored(mapped, prod_api):
    migrate(BIRTHS)
    mirror.with_history("dev").read()
    done("update_assets", environment="dev", names=[BIRTHS], set={"css": "a {}"})
    done("check_dashboard", environment="dev", dashboards=[BIRTHS])
    for name in ("dev", "prod"):
        mirror.with_history(name).read()

    app = visit("assets")
    births, sales = rows(app)[BIRTHS], rows(app)["Sales Dashboard"]
    assert (births["prod "], births["health"], births["views"]) == ("≠ differs", "✓ ok", None)
    assert (sales["prod "], sales["health"]) == ("– missing", "? unchecked")
    assert list(rows(app.text_input("assets-words").set_value("differs").run())) == [BIRTHS]

    assert "a {}" in words(tick(app, BIRTHS, **{"asset-tab-dashboard": "Versions"}))
    next(each for each in app.button if each.key == "restore-1").click()
    tick(app, BIRTHS, **{"asset-tab-dashboard": "Versions"})
    eventually(lambda: "confirm" in keys(app.run()))


def test_a_dashboard_is_found_by_its_title_in_any_environment(mapped, prod_api):
    migrate(BIRTHS)
    done("update_assets", environment="prod", names=[BIRTHS], set={"name": "Newborns"})
    for name in ("dev", "prod"):
        mirror.with_history(name).read()

    app = visit("assets").text_input("assets-words").set_value("newborns").run()

    assert list(rows(app)) == [f"{BIRTHS} · prod: Newborns"]


def test_a_viewer_browses_and_can_only_check(connected):
    mirror.listed("dev")

    app = visit("assets", "viewer")

    assert rows(app)[BIRTHS]["prod "] == "? not known"
    assert [each.label for each in app.button if each.key.startswith("act-")] == ["Check"]


def test_a_deleted_dashboard_shows_its_versions_and_can_be_restored(mapped, prod_api):
    migrate(BIRTHS)
    done("delete_assets", environment="prod", kind="dashboard", names=[BIRTHS])
    for name in ("dev", "prod"):
        mirror.with_history(name).read()

    app = tick(visit("assets").selectbox("assets-environment").select("prod").run(), BIRTHS)

    assert "deleted" in words(app) and "restore" in keys(app)


def test_a_rows_link_opens_its_lineage_as_a_graph(connected):
    mirror.with_history("dev").read()
    row = rows(visit("assets", "viewer"))[BIRTHS]

    app = visit("assets", "viewer")
    app.query_params.update(parse_qsl(urlsplit(row["Lineage"]).query))
    [drawing] = app.run().get("graphviz_chart")

    boxes = dict(re.findall(r'(\d+) \[label="([^"]*)"', drawing.proto.spec))
    edges = {(boxes[a], boxes[b]) for a, b in re.findall(r"(\d+) -> (\d+)", drawing.proto.spec)}
    assert {("birth_names", "Genders"), ("Genders", BIRTHS)} <= edges
    assert "Sales Dashboard" not in boxes.values()
    assert "/superset/dashboard/" in row["url"]
    next(each for each in app.button if each.label == "All assets").click().run()
    assert not app.exception and BIRTHS in rows(app)


def test_signing_out_works_with_a_tab_in_the_address(connected):
    app = visit("changes")
    app.query_params["changes-tab"] = "Backups"

    assert not press(app.run(), "sign-out").exception


def test_a_pin_on_any_environment_shows_in_the_table(mapped):
    migrate(BIRTHS)
    done("update_assets", environment="prod", names=[BIRTHS], set={"css": "a {}"}, pin=True)
    for name in ("dev", "prod"):
        mirror.with_history(name).read()

    pinned = {name: row["pins"] for name, row in rows(visit("assets")).items() if row["pins"]}

    assert pinned == {BIRTHS: "prod: css"}


def test_a_large_fraction_is_rounded_for_the_reader_and_a_year_is_not():
    shown = grid.as_html(DataRows(columns=["a", "b", "c"], rows=[[3627982.8257, 2004.0, 48.85661]]))

    assert re.findall(">([^<>]+)</div></td>", shown) == ["3,627,982.83", "2004.0", "48.85661"]
