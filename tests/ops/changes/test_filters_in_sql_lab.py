"""A granted filter holds in SQL Lab too, or the plan is blocked."""

import pytest

from core.text import localised
from ops.superset import SupersetError
from tests.support.calls import Request, blockers, done, run
from tests.support.company import grant_dataset, grant_schema, join, set_roles
from tests.support.people import roles_of, user_id
from tests.support.viewers import add_rule, answer

NORWAY = {"environment": "prod", "dashboards": ["Shop"], "row_filter": "region = 'NO'"}


@pytest.fixture
def site(firm, target):
    join(target, "ann", "sql_lab")
    return target


def in_sql_lab(site, user, table="orders"):
    body = {"database_id": 1, "schema": "main", "sql": f"SELECT amount FROM {table}"}
    with site.used_by(user) as theirs:
        try:
            return sorted(
                r["amount"] for r in theirs.api.post("sqllab/execute/", json=body)["data"]
            )
        except SupersetError:
            return None


def test_a_filter_that_sql_lab_would_pass_by_is_blocked_until_that_is_taken_away(site):
    blocked = run("grant_access", **NORWAY, user="ann")
    assert "could read every row in SQL Lab: ann" in str(blocked.summary)
    [way] = blocked.data["ways_out"]

    done("grant_access", **NORWAY, user="ann", **{way["argument"]: way["value"]})
    assert (answer(site, "orders", user="ann"), in_sql_lab(site, "ann")) == ([2], None)

    done("undo_change")
    assert roles_of(site, "ann") == ["Gamma", "sql_lab"]


def test_it_holds_where_superset_applies_rules_there(site):
    site.instance.apply_rules_in_sql_lab()

    done("grant_access", **NORWAY, user="ann")

    assert answer(site, "orders", user="ann") == in_sql_lab(site, "ann") == [2]
    # On MariaDB, Superset finds the dataset and its rules under any spelling.
    is_found = site.instance.engine == "mariadb"
    assert in_sql_lab(site, "ann", "ORDERS") == ([2] if is_found else None)


def test_a_grant_on_the_schema_passes_it_by_under_another_spelling(site):
    site.instance.apply_rules_in_sql_lab()
    grant_schema(site, "Sales")
    join(site, "ann", "Sales")
    assert "whole schema" in blockers("grant_access", **NORWAY, user="ann")

    add_rule(site, "Norway", "orders", NORWAY["row_filter"], role="Sales")
    assert in_sql_lab(site, "ann") == [2]
    if site.instance.engine == "mariadb":
        assert in_sql_lab(site, "ann", "ORDERS") == [2]
    elif site.instance.engine != "postgresql" or site.version >= (6, 0):
        assert in_sql_lab(site, "ann", "ORDERS") == [1, 2, 3]


def test_it_holds_on_a_dashboard_with_roles_which_needs_no_grant(site):
    set_roles(site, "Shop", "Board")

    done("grant_access", **NORWAY, user="ann")

    assert in_sql_lab(site, "ann") is None


def test_a_roles_holder_counts_also_with_sql_lab_from_a_group(site):
    if site.version < (6, 0):
        pytest.skip("It has no groups.")
    join(site, "bob", "Sales")
    group = {"name": "Analysts", "roles": [site.role("sql_lab")], "users": [user_id(site, "bob")]}
    site.api.post("security/groups/", json=group)

    blocked = run("grant_access", **NORWAY, role="Sales", without_sql_lab=True)

    assert "in SQL Lab: bob" in str(blocked.summary) and blocked.data["ways_out"] == []


def test_plans_and_audits_tell_of_the_rows_in_sql_lab(site):
    grant_dataset(site, "Sales", "orders")
    add_rule(site, "Norway", "orders", NORWAY["row_filter"], role="Sales")
    joining = {"kind": "user", "names": ["ann"], "set": {"roles.add": ["Sales"]}}

    request = Request("update_assets", environment="prod", **joining)
    request.apply()

    assert request.plan["people"][0]["gain"][-2:] == [
        "in SQL Lab, all rows of: orders",
        "in orders, only rows where region = 'NO' (but not in SQL Lab)",
    ]
    assert in_sql_lab(site, "ann") == [1, 2, 3]
    audit = done("audit_permissions", environment="prod", dashboard="Shop", user="ann")
    assert "in SQL Lab they can read all" in str(audit.summary)
    assert localised(audit.data["row_filters"])[0]["in_sql_lab"] == "all rows"


def test_a_rule_that_would_leave_no_row_blocks_the_grant_by_name(firm, target):
    base = {"role": "Admin", "filter_type": "Base"}
    add_rule(target, "Not the US", "orders", "region <> 'US'", **base)
    deny = add_rule(target, "Deny by default", "orders", "1 = 0", **base)
    assert "The rule “Deny by default”" in blockers("grant_access", **NORWAY, user="bob")

    target.api.delete(f"rowlevelsecurity/{deny}")
    done("grant_access", **NORWAY, user="bob")

    assert answer(target, "orders", user="bob") == [2]


@pytest.mark.parametrize("clause", ["1 = 0", "FALSE", "(0=1)"])
def test_deny_by_default_blocks_a_grant_without_a_filter_too(firm, target, clause):
    add_rule(target, "Deny by default", "orders", clause, role="Admin", filter_type="Base")
    grant = {key: value for key, value in NORWAY.items() if key != "row_filter"}

    said = blockers("grant_access", **grant, user="bob")

    assert "The rule “Deny by default” leaves bob no row of: orders." in said
