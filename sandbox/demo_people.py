"""People, a role, a rule, a report and some weeks of views, for a newcomer to manage."""

import json
from datetime import timedelta
from random import Random

from core.clock import now
from ops.superset import Superset
from sandbox.instance import Instance

PEOPLE = {
    "maria": ("Maria", "Sample", "Gamma"),
    "greg": ("Greg", "Sample", "Alpha"),
    "ann": ("Ann", "Sample", "Alpha"),
}
ROLE, DASHBOARD, DATASET = "Sales France", "Sales Dashboard", "cleaned_sales_data"
DAYS_OF_VIEWS = 100


def add(site: Instance) -> None:
    """They sign in with the admin's password."""
    with Superset(site.connection) as api:
        roles = {row["name"]: row["id"] for row in api.list("security/roles")}
        if ROLE in roles:
            return
        people = {name: _add_user(api, name, roles, site.password) for name in PEOPLE}
        role = api.post("security/roles/", json={"name": ROLE})["id"]
        boards = {row["dashboard_title"]: row["id"] for row in api.list("dashboard")}
        if DASHBOARD in boards:
            _restrict(api, role)
            api.put(f"dashboard/{boards[DASHBOARD]}", json={"owners": [people["greg"]]})
            _add_report(api, boards[DASHBOARD], people["greg"])
            _add_views(site, boards[DASHBOARD], list(people.values()))


def _add_user(api: Superset, name: str, roles: dict[str, int], password: str) -> int:
    first, last, role = PEOPLE[name]
    person = {"first_name": first, "last_name": last, "email": f"{name}@example.com"}
    account = {"username": name, "password": password, "active": True, "roles": [roles[role]]}
    return int(api.post("security/users/", json=person | account)["id"])


def _restrict(api: Superset, role: int) -> None:
    [dataset] = [row["id"] for row in api.list("dataset") if row["table_name"] == DATASET]
    grants = [
        row["id"]
        for row in api.list("security/permissions-resources")
        if row["view_menu"]["name"].endswith(f"[{DATASET}](id:{dataset})")
    ]
    api.post(f"security/roles/{role}/permissions", json={"permission_view_menu_ids": grants})
    rule = {"name": "France only", "filter_type": "Regular", "clause": "country = 'France'"}
    api.post("rowlevelsecurity/", json=rule | {"tables": [dataset], "roles": [role]})


def _add_report(api: Superset, dashboard: int, owner: int) -> None:
    """The sandbox has no scheduler, so it comes to be overdue."""
    recipient = {"type": "Email", "recipient_config_json": {"target": "board@example.com"}}
    report = {"type": "Report", "name": "Board Weekly", "crontab": "0 9 * * 1", "timezone": "UTC"}
    api.post(
        "report/",
        json=report | {"dashboard": dashboard, "owners": [owner], "recipients": [recipient]},
    )


def _add_views(site: Instance, dashboard: int, people: list[int]) -> None:
    dice, event = Random(0), json.dumps({"event_name": "mount_dashboard"})
    for day in (now() - timedelta(days) for days in range(DAYS_OF_VIEWS, 0, -1)):
        for second in range(dice.randint(1, 6) if day.weekday() < 5 else 0):
            site.metadata_store.sql(
                "INSERT INTO logs (action, json, user_id, dashboard_id, dttm) "
                "VALUES ('log', ?, ?, ?, ?)",
                *(event, dice.choice(people), dashboard),
                f"{day + timedelta(seconds=second):%Y-%m-%d %H:%M:%S.%f}",
            )
