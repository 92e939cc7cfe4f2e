"""What a running sandbox holds, and that a reset brings it back."""

import json
import stat

import httpx
import pytest

from core.errors import Refused
from sandbox import Sandbox


def titles(api):
    return {row["dashboard_title"] for row in api.list("dashboard", columns=["dashboard_title"])}


def count_sales(api):
    [database] = api.list("database", columns=["id"])
    sql = "SELECT COUNT(*) AS sales FROM cleaned_sales_data"
    reply = api.post("sqllab/execute/", json={"database_id": database["id"], "sql": sql})
    return reply["data"][0]["sales"]


def delete_sales(instance):
    instance.warehouse_store.sql("DELETE FROM cleaned_sales_data")


def test_dev_holds_example_dashboards_with_and_without_tabs(dev_api):
    tabbed = {}
    for row in dev_api.list("dashboard", columns=["id"]):
        dashboard = dev_api.get(f"dashboard/{row['id']}")["result"]
        layout = json.loads(dashboard["position_json"])
        tabbed[dashboard["dashboard_title"]] = any(key.startswith("TABS-") for key in layout)
        assert dashboard["charts"]
    assert tabbed == {
        "Featured Charts": False,
        "Sales Dashboard": True,
        "USA Births Names": False,
        "Video Game Sales": True,
    }


def test_prod_holds_only_a_connection_with_another_name_and_uuid(dev_api, prod_api, dev, prod):
    [theirs], [ours] = dev_api.list("database"), prod_api.list("database")
    assert theirs["database_name"] == dev.database == "examples"
    assert ours["database_name"] == prod.database == "warehouse"
    assert theirs["uuid"] != ours["uuid"]
    assert prod_api.list("dashboard") == prod_api.list("chart") == prod_api.list("dataset") == []


def test_each_instance_queries_its_own_warehouse(dev_api, prod_api, dev):
    assert count_sales(dev_api) == count_sales(prod_api) > 0
    delete_sales(dev)
    assert count_sales(dev_api) == 0 < count_sales(prod_api)


def test_a_reset_undoes_changes_under_a_running_server(dev_api, dev):
    before = titles(dev_api), count_sales(dev_api)
    dev_api.delete("dashboard/1")
    dev_api.post("dashboard/", json={"dashboard_title": "Draft"})
    delete_sales(dev)

    dev.reset()

    assert (titles(dev_api), count_sales(dev_api)) == before


def test_secrets_are_private_to_each_instance(dev, prod):
    assert dev.password != prod.password
    assert dev.secret_key != prod.secret_key
    assert {stat.S_IMODE(instance.folder.stat().st_mode) for instance in (dev, prod)} == {0o700}


def test_a_browser_keeps_two_cookies_and_may_load_nothing_from_elsewhere(dev, prod):
    with httpx.Client(trust_env=False) as browser:
        pages = [browser.get(f"{instance.url}/login/") for instance in (dev, prod)]
        assert sorted(browser.cookies) == ["superset_dev", "superset_prod"]
    for page in pages:
        policy = page.headers["Content-Security-Policy"]
        assert policy == "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"


def test_a_second_start_is_refused_and_harms_nothing(sandbox, dev_api):
    with pytest.raises(Refused, match="already running"), Sandbox(sandbox.folder):
        pass
    assert Sandbox.attach(sandbox.folder).dev == sandbox.dev
    assert "Sales Dashboard" in titles(dev_api)
