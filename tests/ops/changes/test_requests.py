"""How many requests the main jobs make. Time is noisy, so these counts guard their speed."""

import re
from collections import Counter

import httpx
import pytest

from tests.support.calls import done, migrate

SIGNING_IN = re.compile(r"/login/?$|/me/$|csrf_token|/refresh")
VERSION_BEFORE_6_1 = "/static/version_info.json"


@pytest.fixture
def estate(shop, source, target):
    """Five dashboards beside the examples, each with a dataset of its own."""
    if min(source.version, target.version) < (6, 0):
        pytest.skip("Older releases tell UUIDs only in exports, or cannot filter by them.")
    for name in ("north", "south", "east", "west"):
        source.add_chart(name, source.add_dataset(name, sql="SELECT 1 AS one"))
        source.add_dashboard(name.title(), [name])


@pytest.fixture
def sent(monkeypatch):
    sent, send = Counter(), httpx.Client.send

    def note(client, request, **options):
        if not SIGNING_IN.search(request.url.path) and request.url.path != VERSION_BEFORE_6_1:
            path = re.sub(r"/\d+", "/N", request.url.path.removeprefix("/api/v1/"))
            sent[f"{request.method} {path}"] += 1
        return send(client, request, **options)

    monkeypatch.setattr(httpx.Client, "send", note)
    return sent


@pytest.fixture
def requests_to_migrate(sent):
    def count():
        sent.clear()
        migrate("*")
        return sent.copy()

    return count


def test_a_first_migration_imports_each_kind_once(estate, target, requests_to_migrate):
    sent = requests_to_migrate()

    imports = {path: count for path, count in sent.items() if path.startswith("POST")}
    assert imports == {f"POST {kind}/import/": 1 for kind in ("dataset", "chart", "dashboard")}
    assert sent["GET dashboard/export/"] == 2
    about_catalogs = 4 if target.instance.engine == "postgresql" else 0
    assert sent.total() <= 91 + about_catalogs, sent


def test_a_repeat_fetches_no_asset_singly(estate, requests_to_migrate):
    migrate("*")

    sent = requests_to_migrate()

    assert [path for path in sent if "/N" in path or not path.startswith("GET")] == []
    assert sent["GET dashboard/export/"] == 2
    assert sent.total() <= 16, sent


def test_one_changed_chart_is_all_that_is_written_and_read_in_full(
    estate, source, requests_to_migrate
):
    migrate("*")
    source.update("chart", "Revenue", description="Net")

    sent = requests_to_migrate()

    assert {path: n for path, n in sent.items() if "/N" in path} == {
        "PUT chart/N": 1,
        "GET dataset/N": 1,
    }
    assert sent.total() <= 36, sent


def test_dashboards_that_link_to_new_ones_are_read_together(estate, source, requests_to_migrate):
    link = f"[Shop](/superset/dashboard/{source.id('dashboard', 'Shop')}/)"
    for title in ("North", "South", "East", "West"):
        source.sql("UPDATE dashboards SET description = ? WHERE dashboard_title = ?", link, title)

    assert requests_to_migrate()["GET dashboard/export/"] == 3


def test_describing_a_dashboard_lists_no_more_than_a_search_does(shop, sent):
    def lists(tool, **arguments):
        sent.clear()
        done(tool, environment="dev", **arguments)
        return sent["GET dashboard/"]

    lists("get_dashboard", dashboard="Shop")

    assert lists("get_dashboard", dashboard="Shop") == lists("search_dashboards")
