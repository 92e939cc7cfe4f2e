import pytest

from access.preferences import save_preferences
from core.errors import Refused
from ops import environments
from tests.support.calls import done, migration, run
from tests.support.waiting import free_port
from tools.policy import ToolPolicy


def add_dead_environment():
    url = f"http://127.0.0.1:{free_port()}"
    environments.save("admin", "dead", url=url, username="u", password="p")


def test_environments_are_listed_with_versions_even_if_one_is_down(connected, dev):
    add_dead_environment()

    rows = done("list_environments").data["environments"]

    assert [(row["name"], row["reachable"]) for row in rows] == [
        ("dev", True),
        ("prod", True),
        ("dead", False),
    ]
    assert rows[0]["version"] == dev.version


def test_the_health_summary_names_what_is_down(connected):
    add_dead_environment()

    outcome = done("get_health_summary")

    statuses = {str(check["name"]): check["status"] for check in outcome.data["checks"]}
    assert statuses.items() >= {"dev": "ok", "prod:warehouse": "ok", "Model": "warning"}.items()
    assert str(outcome.summary) == "Not working: dead."


def test_search_ignores_letter_case_in_any_script_and_treats_wildcards_as_text(connected, dev_api):
    dev_api.post("dashboard/", json={"dashboard_title": "Отчёт по Продажам"})

    def titles(query):
        rows = done("search_dashboards", environment="dev", query=query).data["dashboards"]
        return [row["title"] for row in rows]

    assert titles("продажам ОТЧЕТ") == ["Отчёт по Продажам"]
    assert titles("%") == []


def test_a_dashboard_is_described_with_its_charts_datasets_and_link(connected, dev):
    data = done("get_dashboard", environment="dev", dashboard="sales dashboard").data

    assert "Total Revenue" in [chart["name"] for chart in data["charts"]]
    assert [(d["name"], d["database"]) for d in data["datasets"]] == [
        ("cleaned_sales_data", "examples")
    ]
    assert data["links"][0]["url"] == f"{dev.url}/superset/dashboard/{data['id']}/"


def test_an_unmapped_database_blocks_the_plan_and_says_how_to_map_it(connected, prod_api):
    outcome = run("execute_migration", **migration("USA Births Names"))

    assert outcome.status == "refused"
    assert "dashwarden env map dev:examples prod:warehouse" in str(outcome.summary)
    assert prod_api.list("dashboard") == []


def test_an_admin_can_switch_a_tool_off_or_have_it_confirmed(team):
    policy = ToolPolicy(disabled=["list_environments"], confirmed=["list_backups"])
    with pytest.raises(Refused):
        save_preferences("operator", policy)
    save_preferences("admin", policy)

    offered = [row["tool"] for row in done("show_capabilities").data["tools"]]
    assert "list_environments" not in offered
    assert run("list_environments").status == "refused"
    assert run("list_backups", confirmed=False).status == "needs_confirmation"
    assert run("list_backups", confirmed=True).status == "done"
