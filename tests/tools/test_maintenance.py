import json
import socket
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from access import time_zones
from core.clock import now
from core.errors import InvalidInput
from ops import environments
from ops.changes import ledger
from ops.execution import banner_timer
from ops.kinds import banners, layout
from ops.live import rehearsal
from ops.maintenance import records, times
from tests.support.browser import sign_in_to_superset
from tests.support.calls import Request, done, run
from tests.support.cli import dashwarden
from tests.support.pages import visit, words
from tests.support.site import Site
from tests.tools.estate import data

NOON = datetime(2030, 1, 31, 12, tzinfo=UTC)


def messages(site):
    return list(map(banners.message_of, banners.of(site.position("Shop")).values()))


def statuses():
    return [row["status"] for row in data("list_maintenance")["banners"]]


def test_banners_overlap_and_leave_only_the_edits_made_meanwhile(site):
    original, metadata = site.position("Shop"), site.metadata("Shop")
    request = Request("start_maintenance", environment="dev", tables="orders", message="Reloading")
    assert request.actions == {"Shop": "change"} and messages(site) == []
    request.apply()
    done("start_maintenance", environment="dev", dashboards=["shop"], message="Audit")
    assert messages(site) == ["Reloading", "Audit"]
    assert "Reloading" in words(visit("overview", "viewer"))

    edited = site.position("Shop")
    for position in (original, edited):
        position["CHART-Revenue"]["meta"]["width"] = 9
    site.update("dashboard", "Shop", position_json=json.dumps(edited))
    done("undo_change")
    assert messages(site) == ["Reloading"]

    done("end_maintenance", environment="dev")
    assert (site.position("Shop"), site.metadata("Shop"), statuses()) == (original, metadata, [])
    assert done("end_maintenance", environment="dev").change_id is None

    done("undo_change")
    assert (messages(site), statuses()) == (["Reloading"], ["active"])


def test_a_timed_banner_comes_and_goes_by_itself_even_after_an_outage(site, monkeypatch):
    def run_after(**delay):
        for module in (banner_timer, records):
            monkeypatch.setattr(module, "now", lambda: now() + timedelta(**delay))
        banner_timer.run_due()

    original = site.position("Shop")
    start = done("start_maintenance", environment="dev", dashboards="Shop", starts="1h", until="2h")
    run_after(minutes=59)
    assert (site.position("Shop"), statuses()) == (original, ["scheduled"])

    run_after(minutes=61)
    assert (len(messages(site)), statuses()) == (1, ["active"])

    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        environments.save("admin", "dev", url=f"http://127.0.0.1:{deaf.getsockname()[1]}")
        run_after(hours=4)
    [late] = data("list_maintenance")["banners"]
    assert late["status"] == "overdue" and "dev" in late["reason"]

    environments.save("admin", "dev", url=site.instance.url)
    run_after(hours=5)
    assert (site.position("Shop"), statuses()) == (original, [])
    assert ledger.last_applied("admin").id == start.change_id


def test_a_duration_counts_from_when_the_banner_goes_up(site, monkeypatch):
    monkeypatch.setattr(rehearsal, "now", lambda: now() - timedelta(hours=3))
    request = Request("start_maintenance", environment="dev", dashboards="Shop", until="90m")
    confirmed_at = now()

    request.apply()

    [banner] = records.placements("dev")
    assert banner.starts_at >= confirmed_at
    assert banner.ends_at - banner.starts_at == timedelta(minutes=90)


def test_a_scheduled_banner_that_goes_up_late_stays_its_whole_duration(site, monkeypatch):
    monkeypatch.setattr(rehearsal, "now", lambda: now() - timedelta(hours=2))
    done("start_maintenance", environment="dev", dashboards="Shop", starts="1h", until="2h")
    late = now()

    banner_timer.run_due()

    [banner] = records.placements("dev")
    assert banner.is_shown and banner.ends_at >= late + timedelta(hours=2)


def test_a_time_without_a_zone_is_the_requesters(site):
    time_zones.remember("admin", "Asia/Tokyo")

    done("start_maintenance", environment="dev", dashboards="Shop", until="18:00")

    assert records.placements("dev")[0].ends_at.astimezone(UTC).hour == 9


def test_the_command_line_reads_a_time_in_its_users_zone_too(site):
    time_zones.remember("admin", "Asia/Tokyo")
    arguments = json.dumps({"environment": "dev", "dashboards": ["Shop"], "until": "18:00"})

    dashwarden("tool", "start_maintenance", "--user=admin", "--yes", "--json", "--args", arguments)

    assert records.placements("dev")[0].ends_at.astimezone(UTC).hour == 9


def test_a_duration_is_exact_when_the_clocks_change():
    window = times.window("2030-03-31 01:00", "2h", NOON, ZoneInfo("Europe/Berlin"))

    assert times.spelt(window.ends_at) == "2030-03-31 02:00:00 UTC"
    assert "Europe/Berlin" in str(window.readings[0])


def test_a_banner_needs_a_place(connected):
    assert run("start_maintenance", environment="dev").data == {"missing": ["dashboards"]}
    typo = run("start_maintenance", environment="dev", tables=["birth_name"])
    assert "Did you mean: birth_names" in str(typo.summary)


def test_times_are_read_as_people_write_them():
    def hours(until):
        return (times.window(None, until, NOON).ends_at - NOON) / timedelta(hours=1)

    spellings = ["1h30m", "90 минут", "13:30", "16:30+03:00", "2030-01-31 13:30 UTC"]
    assert set(map(hours, spellings)) == {1.5}
    assert hours("9:00") == 21
    for wrong in ("soon", "25:00", "2020-01-01", "9" * 20 + "d"):
        with pytest.raises(InvalidInput):
            hours(wrong)


def test_viewers_read_the_banner_as_written_on_every_top_level_tab(
    connected, dev, dev_api, new_window
):
    site, message = Site(dev, dev_api), "Reloading <b>raw_orders</b> *today* [1](2)"
    position = layout.empty()
    position["ROOT_ID"]["children"] = ["TABS-1"]
    tabs = {f"TAB-{name}": name for name in ("North", "South", "West")}
    position["TABS-1"] = {"id": "TABS-1", "type": "TABS", "children": [*tabs], "meta": {}}
    for key, name in tabs.items():
        position[key] = {"id": key, "type": "TAB", "children": [], "meta": {"text": name}}
    number = site.add_dashboard("Tabbed")
    site.update("dashboard", "Tabbed", position_json=json.dumps(position))

    done("start_maintenance", environment="dev", dashboards=["Tabbed"], message=message)

    page = new_window()
    sign_in_to_superset(page, dev)
    page.goto(f"{dev.url}/superset/dashboard/{number}/")
    for key, name in tabs.items():
        page.get_by_role("tab", name=name).click()
        banner = page.locator(f"[id$='-TEXT-{key}']")
        expect(banner).to_be_visible()
        expect(banner).to_contain_text(message)
