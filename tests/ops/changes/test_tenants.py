"""What the users of variants get from Superset."""

import sqlite3
from contextlib import closing

import pytest

from core.text import localised
from ops.superset import Rejected
from tests.support.calls import done

AMOUNTS = {"Acme": 10, "Globex": 20}
SHOP = {"environment": "dev", "dashboard": "Shop"}


@pytest.fixture
def tenants(shop, source, tmp_path):
    for name, amount in AMOUNTS.items():
        with closing(sqlite3.connect(tmp_path / name)) as database, database:
            database.execute("CREATE TABLE orders (region TEXT, amount REAL)")
            database.execute("INSERT INTO orders VALUES ('open', ?), ('secret', 1000)", [amount])
        body = {"database_name": name, "sqlalchemy_uri": f"sqlite:///{tmp_path / name}"}
        source.api.post("database/", json=body)
    return [{"name": name, "database": name, "role": name} for name in AMOUNTS]


def hide_secrets(site):
    rule = {
        "name": "No secrets",
        "filter_type": "Base",
        "clause": "region <> 'secret'",
        "roles": [],
    }
    [(table,)] = site.sql("SELECT id FROM tables WHERE table_name = 'orders' AND database_id = 1")
    site.api.post("rowlevelsecurity/", json=rule | {"tables": [table]})


def revenue(site, user, tenant):
    chart = site.get("chart", f"Revenue ({tenant})")
    [(table,)] = site.sql("SELECT datasource_id FROM slices WHERE id = ?", chart["id"])
    request = {
        "datasource": {"id": table, "type": "table"},
        "queries": [{"metrics": ["revenue"]}],
        "form_data": {
            "slice_id": chart["id"],
            "dashboardId": site.id("dashboard", f"Shop ({tenant})"),
        },
    }
    with site.used_by(user) as theirs:
        return theirs.api.post("chart/data", json=request)["result"][0]["data"][0]["revenue"]


def add_users(site):
    for name in AMOUNTS:
        site.insert(
            "ab_user_role", user_id=site.add_user(name.lower(), "Gamma"), role_id=site.role(name)
        )


def test_each_tenant_gets_its_own_numbers_under_the_templates_rules(tenants, source):
    hide_secrets(source)

    done("sync_variants", **SHOP, variants=tenants)

    add_users(source)
    assert {name: revenue(source, name.lower(), name) for name in AMOUNTS} == AMOUNTS
    with source.used_by("acme") as acme:
        assert [row["dashboard_title"] for row in acme.api.list("dashboard")] == ["Shop (Acme)"]
    with pytest.raises(Rejected):
        revenue(source, "acme", "Globex")
    assert done("sync_variants", **SHOP).change_id is None


def test_a_rule_that_the_template_gets_later_comes_with_the_next_sync(tenants, source):
    created = done("sync_variants", **SHOP, variants=tenants).change_id
    add_users(source)
    hide_secrets(source)

    ruled = done("sync_variants", **SHOP).change_id

    assert revenue(source, "acme", "Acme") == AMOUNTS["Acme"]
    for change_id in (ruled, created):
        done("undo_change", change_id=change_id)
    assert "Shop (Acme)" not in source.names("dashboard")


def test_undo_removes_the_roles_that_came_with_the_variants(tenants, source):
    done("sync_variants", **SHOP, variants=tenants)

    outcome = done("undo_change")

    assert not outcome.data.get("warnings")
    assert source.sql("SELECT name FROM ab_role WHERE name IN ('Acme', 'Globex')") == []


def test_a_role_that_was_given_by_mistake_keeps_nothing(tenants, source):
    def granted(role):
        held = source.sql(
            "SELECT subject.name FROM ab_view_menu subject "
            "JOIN ab_permission_view pair ON pair.view_menu_id = subject.id "
            "JOIN ab_permission_view_role held ON held.permission_view_id = pair.id "
            "WHERE held.role_id = ?",
            source.role(role),
        )
        return [name.split(".")[0] for (name,) in held]

    sql = f"SELECT * FROM {{{{ dataset({source.id('dataset', 'orders')}) }}}}"
    source.add_dataset("view", sql=sql, count="COUNT(*)")
    source.add_chart("View", "view", metrics=["count"])
    source.arrange("Shop", ["View"])
    done("sync_variants", **SHOP, variants=[tenants[0] | {"role": "Globex"}])
    assert granted("Globex") == ["[Acme]"]

    done("sync_variants", **SHOP, variants=tenants)

    assert [granted(name) for name in AMOUNTS] == [["[Acme]"], ["[Globex]"]]
    source.update("dashboard", "Shop (Acme)", roles=[source.role(name) for name in AMOUNTS])
    unroled = done("sync_variants", **SHOP, variants=[{"name": "Acme", "database": "Acme"}])
    assert "other roles than its own, and stays so: Globex" in str(localised(unroled.data))
