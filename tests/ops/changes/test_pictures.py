"""Pictures by real Chromium, judged by their pixels and by Superset's own store."""

import json
from datetime import timedelta

import pytest
from PIL import Image
from playwright.sync_api import expect

from core import identity
from core.errors import Refused, Unavailable
from core.settings import settings
from core.text import localised
from ops import environments
from ops.changes import ledger
from ops.environments import own_accounts
from ops.pictures import store, taking
from tests.conftest import PASSWORD
from tests.support.browser import button, serving, sign_in
from tests.support.calls import Request, done, migration, run
from tests.support.waiting import eventually
from tools import change_pictures
from tools.change_pictures import Side
from tools.spec import Context

ORANGE = (0xF7, 0x6B, 0x15)
SHOP = {"environment": "dev", "dashboard": "Shop"}


@pytest.fixture
def use_chromium(monkeypatch):
    def use(program):
        monkeypatch.setenv("DASHWARDEN_CHROMIUM", program)
        settings.cache_clear()

    return use


@pytest.fixture
def drawing(chromium, use_chromium):
    use_chromium("")


def node(kind, *children, **meta):
    return {"type": kind, "children": list(children), "meta": meta}


def colours(path):
    with Image.open(path) as image:
        return {colour for _count, colour in image.getcolors(2**24)}


def test_each_innermost_tab_is_a_view():
    position = {
        "ROOT_ID": node("ROOT", "tabs"),
        "tabs": node("TABS", "a", "b"),
        "a": node("TAB", "inner", text="A"),
        "inner": node("TABS", "c", "d"),
        **{key: node("TAB", text=key.upper()) for key in "bcd"},
    }

    assert [view.title for view in taking.views_of(position)] == ["A / C", "A / D", "B"]
    assert taking.views_of({}) == [([], [])]


def test_a_picture_covers_tabs_tells_of_errors_and_leaves_no_trace(shop, source, drawing):
    bars = {"x_axis": "region", "metrics": ["revenue"], "groupby": ["amount"]}
    good = source.add_chart("Bars", "orders", viz_type="echarts_timeseries_bar", **bars)
    bad = source.add_chart("Broken", "orders", viz_type="big_number_total", metric="gone")
    size = {"width": 6, "height": 50}
    position = {
        "ROOT_ID": node("ROOT", "TABS-1"),
        "TABS-1": node("TABS", "TAB-1", "TAB-2"),
        "TAB-1": node("TAB", "ROW-1", text="First"),
        "TAB-2": node("TAB", "ROW-2", text="Second"),
        "ROW-1": node("ROW", "CHART-1"),
        "ROW-2": node("ROW", "CHART-2"),
        "CHART-1": node("CHART", chartId=good, **size),
        "CHART-2": node("CHART", chartId=bad, **size),
    }
    position = {key: each | {"id": key} for key, each in position.items()}
    metadata = {"positions": position, "color_scheme": "supersetColors"}
    source.update("dashboard", "Shop", json_metadata=json.dumps(metadata))
    source.instance.keep_event_log()
    before = source.rows()

    outcome = done("screenshot_dashboard", **SHOP)

    data = localised(outcome.data)
    [problem] = data["problems"]
    assert (data["tabs"], problem["chart"]) == (["First", "Second"], "Broken")
    assert "gone" in problem["cause"] and outcome.layout.is_trouble
    assert (0x1F, 0xA8, 0xC9) in colours(data["path"]), "the bar is in Superset's first colour"
    assert source.rows() == before
    logged = {action for (action,) in source.sql("SELECT action FROM logs")}
    assert "ChartDataRestApi.data" in logged and "log" not in logged
    assert "First, Second" in str(run("screenshot_dashboard", **SHOP, tab="Third").summary)


def test_a_picture_is_only_for_those_who_may_see_its_rows_and_expires(
    shop, source, drawing, monkeypatch
):
    assert run("screenshot_dashboard", **SHOP, context=Context("viewer")).status == "refused"
    environments.save("admin", "dev", own_sign_in=True)
    assert "your own Superset sign-in" in str(run("screenshot_dashboard", **SHOP).summary)
    source.add_user("ann")
    source.instance.keep_event_log()
    own_accounts.save("admin", "dev", "ann", source.instance.password)

    path = done("screenshot_dashboard", **SHOP).data["path"]

    asked = "SELECT DISTINCT username FROM logs JOIN ab_user u ON u.id = user_id WHERE action = ?"
    assert source.sql(asked, "ChartDataRestApi.data") == [("ann",)]
    for user in ("admin2", "viewer", "admin"):
        with identity.acting_for(user):
            assert bool(store.find(path)) == (user == "admin")
    monkeypatch.setattr(store, "KEPT_FOR", timedelta(0))
    with identity.acting_for("admin"):
        assert store.find(path) is None
    store.prune()
    assert list(settings().folder(store.FOLDER).iterdir()) == []


def test_without_chromium_a_change_goes_on_and_nothing_later_passes_for_its_before(
    migrated, source, target, use_chromium
):
    use_chromium("no-such-browser")
    assert "-m playwright install" in str(run("screenshot_dashboard", **SHOP).summary)
    source.set_params("Revenue", row_limit=20)
    request = Request()
    as_it_waited = ledger.get(request.id)
    with identity.acting_for("admin"):
        [dashboard] = eventually(lambda: change_pictures.subjects(as_it_waited)).dashboards
        with pytest.raises(Unavailable, match="playwright install"):
            eventually(lambda: change_pictures.picture(as_it_waited, Side.BEFORE, dashboard))
        change_pictures.forget(as_it_waited, Side.BEFORE, dashboard)

    change = ledger.get(request.apply().change_id)

    assert target.params("Revenue")["row_limit"] == 20
    assert not change_pictures.are_offered("viewer", change)
    with identity.acting_for("admin"):
        with pytest.raises(Refused, match="too late"):
            change_pictures.picture(change, Side.BEFORE, dashboard)
        with pytest.raises(Refused, match="too late"):
            eventually(lambda: change_pictures.picture(as_it_waited, Side.BEFORE, dashboard))


def test_a_release_is_drawn_unasked_while_it_waits_for_its_time(migrated, source, home, drawing):
    source.set_params("Revenue", row_limit=20)
    steps = [{"tool": "execute_migration", "args": migration()}]
    request = Request("apply_release", steps=steps, at="2h")
    request.confirm()
    change = ledger.get(request.id)
    assert change.state == "scheduled"

    def taken():
        change_pictures.take_due()  # As the chore does, since each call starts only one.
        return list(home.glob(f"pictures/{change.id}-before-*.png"))

    [before] = eventually(taken)

    places = [change_pictures.place_of(change, side) for side in change_pictures.sides(change)]
    assert places == ["dev", "prod"]
    assert ORANGE in colours(before)


def test_a_card_has_source_and_target_and_the_change_has_before_and_after(
    migrated, source, home, drawing, new_window
):
    source.update("chart", "Revenue", slice_name="Income")
    request = Request()
    with serving() as console:
        sign_in(page := new_window(), f"{console.url}/changes", "admin", PASSWORD)
        page.get_by_text("Show pictures").click()
        expect(page.locator("[data-testid=stImage] img")).to_have_count(2)
        [before] = home.glob(f"pictures/{request.id}-before-*.png")
        as_taken = before.read_bytes()

        button(page, "Confirm").click()
        [after] = eventually(lambda: list(home.glob(f"pictures/{request.id}-after-*.png")))
        page.get_by_test_id("stExpander").first.locator("summary").first.click()
        page.get_by_text("Show pictures").click()
        expect(page.locator("[data-testid=stImage] img")).to_have_count(2)
        expect(page.locator("strong", has_text="After")).to_be_visible()

    assert before.read_bytes() == as_taken != after.read_bytes()
    assert ORANGE in colours(before) & colours(after)
    change = ledger.get(request.id)
    with identity.acting_for("admin"):
        taken = store.find(after.name)
    late = taken.model_copy(update={"taken_at": taken.taken_at + timedelta(hours=1)})
    assert change_pictures.is_late(change, late)
