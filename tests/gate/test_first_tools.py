from ops import environments
from tests.support.calls import done
from tests.support.waiting import free_port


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
