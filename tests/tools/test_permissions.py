"""Each verdict is compared with what Superset shows that user."""

from dataclasses import replace

import pytest

from ops import environments
from ops.superset import Forbidden, Superset
from tests.conftest import PASSWORD
from tests.support.calls import done, run
from tests.tools.estate import data, id_of, names

pytestmark = pytest.mark.usefixtures("connected")

BIRTHS = "USA Births Names"


def role_id(api, name):
    return next(role["id"] for role in api.list("security/roles") if role["name"] == name)


def grant(api, role, *wanted):
    ids = [
        row["id"]
        for row in api.list("security/permissions-resources")
        for permission, target in wanted
        if row["permission"]["name"] == permission and target in row["view_menu"]["name"]
    ]
    assert ids
    api.post(f"security/roles/{role}/permissions", json={"permission_view_menu_ids": ids})


def add_role(api, name, *wanted):
    role = api.post("security/roles/", json={"name": name})["id"]
    if wanted:
        grant(api, role, *wanted)
    return role


def add_user(api, name, *roles):
    person = {"first_name": name, "last_name": "Test", "email": f"{name}@example.com"}
    account = {"username": name, "password": PASSWORD, "active": True, "roles": list(roles)}
    return api.post("security/users/", json=person | account)["id"]


def shown_to(dev, name):
    with Superset(replace(dev.connection, username=name, password=PASSWORD)) as api:
        try:
            return names(api.list("dashboard", columns=["dashboard_title"]), "dashboard_title")
        except Forbidden:
            return set()


def test_verdicts_agree_with_superset_and_name_the_way_in(dev, dev_api):
    gamma = role_id(dev_api, "Gamma")
    births = add_role(dev_api, "births", ("datasource_access", "[birth_names]"))
    sellers = add_role(dev_api, "sellers")
    add_user(dev_api, "dana", gamma, births)
    add_user(dev_api, "sam", gamma, add_role(dev_api, "main", ("schema_access", "[main]")))
    add_user(dev_api, "keyless", births)
    member, owner = add_user(dev_api, "greta", gamma), add_user(dev_api, "olga", gamma)
    dev_api.post("security/groups/", json={"name": "Sales", "roles": [sellers], "users": [member]})
    for title, change in {
        "Sales Dashboard": {"roles": [sellers]},
        "Video Game Sales": {"published": False, "owners": [owner]},
    }.items():
        dev_api.put(f"dashboard/{id_of(dev_api, 'dashboard', title)}", json=change)

    reasons = {}
    for user in ("dana", "sam", "keyless", "greta", "olga"):
        opened = data("audit_permissions", user=user)["dashboards"]
        assert names(opened) == shown_to(dev, user)
        reasons[user] = {row["name"]: row["reason"] for row in opened}

    assert reasons["dana"] == {BIRTHS: ["role births has access to the dataset birth_names"]}
    assert reasons["sam"][BIRTHS] == ["role main has access to the schema main"]
    assert reasons["keyless"] == {}
    assert reasons["olga"] == {"Video Game Sales": ["owner"]}
    assert reasons["greta"] == {
        "Sales Dashboard": ["role sellers of group Sales is one of the dashboard's roles"]
    }
    admitted = data("audit_permissions", dashboard=BIRTHS)["users"]
    assert names(admitted, "user") == {"admin", "dana", "sam"}
    refusal = done("audit_permissions", environment="dev", dashboard="Sales Dashboard", user="sam")
    assert "limited to these roles: sellers" in str(refusal.summary)


def test_a_dashboard_that_the_public_can_open_is_pointed_out(dev_api):
    wanted = [("can_read", "Dashboard"), ("datasource_access", "[birth_names]")]
    grant(dev_api, role_id(dev_api, "Public"), *wanted)

    rows = data("audit_permissions")["dashboards"]

    assert [row["name"] for row in rows if row["public"]] == [BIRTHS]


def test_without_the_security_api_it_says_what_it_cannot_see(dev_api):
    add_user(dev_api, "alpha", role_id(dev_api, "Alpha"))
    environments.save("admin", "dev", username="alpha", password=PASSWORD)

    outcome = done("audit_permissions", environment="dev", dashboard=BIRTHS)

    assert outcome.data["complete"] is False
    assert names(outcome.data["dashboards"]) == {BIRTHS}
    assert "cannot be seen" in str(outcome.summary)
    assert "can get on User" in str(outcome.summary)


def test_an_unknown_user_gets_near_matches():
    outcome = run("audit_permissions", environment="dev", user="admn")

    assert "Did you mean: admin" in str(outcome.summary)
