"""A repair tries the rules that it rewrites."""

import pytest

from tests.support.calls import Request, blockers, done, run
from tests.support.viewers import add_rule, answer

REPAIR = {"environment": "dev", "kind": "column", "old": "person", "new": "member", "table": "pay"}
NO_BOSS = "person <> 'boss'"


@pytest.fixture
def site(source):
    source.warehouse_sql("CREATE TABLE pay (person TEXT, amount INTEGER, team TEXT)")
    source.warehouse_sql("INSERT INTO pay VALUES ('ann', 1, 'a'), ('boss', 9, 'a')")
    source.add_dataset("pay")
    source.add_user("ann")
    return source


def rename(site, old="person", new="member"):
    site.warehouse_sql(f'ALTER TABLE pay RENAME COLUMN {old} TO "{new}"')


def add_member(site, value):
    site.warehouse_sql("ALTER TABLE pay ADD COLUMN member TEXT")
    site.warehouse_sql(f"UPDATE pay SET member = {value}")


@pytest.mark.parametrize("way", ["in SQL Lab", "as a chart", "on a virtual dataset"])
def test_a_column_that_hides_as_many_rows_but_others_blocks_the_plan(site, way):
    dataset = "slips" if way == "on a virtual dataset" else "pay"
    site.add_dataset("slips", sql="SELECT person, amount FROM pay")
    add_rule(site, "no boss", dataset, NO_BOSS)
    site.api.put("database/1", json={"expose_in_sqllab": way != "as a chart"})
    add_member(site, "CASE person WHEN 'ann' THEN 'boss' ELSE 'ann' END")

    assert f"would let other rows of {dataset} through" in blockers("replace_references", **REPAIR)

    site.warehouse_sql("UPDATE pay SET member = person")
    done("replace_references", **REPAIR)
    assert site.sql("SELECT clause FROM row_level_security_filters") == [("member <> 'boss'",)]
    assert answer(site, dataset, user="ann") == [1]


def test_a_rule_that_fails_blocks_the_plan_unless_it_goes_ahead(site):
    add_rule(site, "no boss", "pay", f"{NO_BOSS} AND team = 'a'")
    rename(site)
    rename(site, "team", "squad")

    assert "“no boss” fails on pay" in blockers("replace_references", **REPAIR)

    request = Request("replace_references", **REPAIR, ahead=True)
    assert "“no boss” could not be tried on pay" in request.notes
    request.apply()
    done("replace_references", **REPAIR | {"old": "team", "new": "squad"})
    assert answer(site, "pay", user="ann") == [1]


@pytest.mark.parametrize(
    "clause",
    [
        "\"person\" <> 'boss'",
        "pay.person <> 'boss' /* and no other */",
        "person IN (SELECT p.person FROM pay p WHERE p.amount < 5)",
        "person = '{{ current_username() }}'",
    ],
)
def test_a_sound_rule_passes(site, clause):
    add_rule(site, "no boss", "pay", clause)
    rename(site)

    request = Request("replace_references", **REPAIR)
    request.apply()

    assert "were tried, and work: no boss" in request.notes
    assert answer(site, "pay", user="ann") == [1]


def test_a_rule_whose_list_of_people_is_replaced_by_another_blocks_the_plan(site):
    for table, person in [("allowed", "ann"), ("everybody", "boss")]:
        site.warehouse_sql(f"CREATE TABLE {table} AS SELECT '{person}' AS who")
    site.add_dataset("allowed")
    add_rule(site, "listed", "pay", "person IN (SELECT who FROM allowed)")

    said = blockers(
        "replace_references", environment="dev", kind="table", old="allowed", new="everybody"
    )

    assert "“listed” would let other rows of pay through" in said


def test_a_rule_that_cannot_be_tried_is_noted(site):
    site.add_dataset("slips", sql="SELECT person, amount FROM pay")
    add_rule(site, "no boss", "slips", NO_BOSS)
    site.api.put("database/1", json={"expose_in_sqllab": False})
    rename(site)

    notes = Request("replace_references", **REPAIR).notes

    assert "could not be tried on slips: examples is closed to SQL Lab" in notes


def test_a_name_that_superset_would_run_as_jinja_is_refused(site):
    add_rule(site, "no boss", "pay", NO_BOSS)

    outcome = run("replace_references", **REPAIR | {"new": "{{ 6 * 7 }}"}, ahead=True)

    assert "would read it as Jinja" in str(outcome.summary)
    assert site.sql("SELECT clause FROM row_level_security_filters") == [(NO_BOSS,)]


def test_a_charts_own_sql_is_quoted_where_its_dataset_does_not_list_the_column(site):
    columns = site.get("dataset", "pay")["columns"]
    kept = [{key: each[key] for key in ("id", "column_name")} for each in columns]
    site.update(
        "dataset", "pay", columns=[each for each in kept if each["column_name"] != "person"]
    )
    own = {"expressionType": "SQL", "sqlExpression": "person", "label": "Who"}
    site.add_chart("People", "pay", groupby=[own])
    rename(site, new="current_date")

    done("replace_references", **REPAIR | {"new": "current_date"})

    assert answer(site, "pay", columns=site.params("People")["groupby"]) == ["ann", "boss"]
