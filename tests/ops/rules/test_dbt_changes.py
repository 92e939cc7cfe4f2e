"""What counts as a loss, a sure rename and a guess, on plain manifests."""

import json
from dataclasses import replace

import pytest

from ops.live.warehouse import Place
from ops.warehouse import artifacts, from_dbt
from ops.warehouse.differences import family_of
from ops.warehouse.retyping import Retyping, Verdict
from sandbox.demo_dbt import manifest, node

ORDERS = {"model.shop.orders": [Place("shop", None, "main", "orders")]}
PRESENT = {"a": "integer", "b": "integer"}


@pytest.fixture
def project(tmp_path):
    def make(sql, schema="main", built=None, name="orders", **fields):
        (tmp_path / "manifest.json").write_text(
            json.dumps(manifest([node(name, sql, schema) | fields]))
        )
        made = artifacts.read(tmp_path, "target")
        made.models[f"model.shop.{name}"].built = built
        return made

    return make


def compared(before, after):
    found = from_dbt.compare(before, after, ORDERS, lambda _table: PRESENT)
    return "unjudged" if found.doubts else [(e.column, e.new, e.is_sure) for e in found.differences]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("select a, b from t", "select b, a, c from t", []),
        ("select a, b from t", "select a from t", [("b", None, False)]),
        ("select a, b from t", "select a, t.b as c from t", [("b", "c", True)]),
        ("select a, b from t", "select a, c from t", [("b", "c", False)]),
        ("select a, sum(x) b from t", "select a, SUM( x ) /* net */ c from t", [("b", "c", True)]),
        ("select a, null as b from t", "select a, null as c from t", [("b", "c", False)]),
        ("select a, b from t", "select a, b as x, b as y from t", [("b", None, False)]),
        (
            "with s as (select a, x as b from t) select a, b from s",
            "with s as (select a, x as c from t) select * from s",
            [("b", "c", True)],
        ),
        (
            "with s as (select a, x from t) select a, x as b from s",
            "with s as (select a, y as x from t) select a, x as c from s",
            [("b", "c", False)],
        ),
        (
            "select p.a, p.x as b from t p join t q on true",
            "select p.a, q.x as c from t p join t q on true",
            [("b", "c", False)],
        ),
        (
            "select a, x as b from t union all select a, x from u",
            "select a, x as c from t union all select a, y from u",
            [("b", "c", False)],
        ),
        ("select *, x as b from t", "select *, x as c from t", [("b", "c", True)]),
        ("select * from t", "select * from t where a > 0", []),
        ("select * from t", "select * from u", "unjudged"),
        ("select a, b from t", "select a, ((", "unjudged"),
    ],
)
def test_without_a_catalog_the_code_decides(project, old, new, expected):
    assert compared(project(old), project(new, "pr_1")) == expected


def test_without_a_catalog_only_a_cast_tells_a_new_type(project):
    before = project("select a, b from t", built=PRESENT)
    after = project("with s as (select a, b::text as b from t) select * from s", "pr_1")

    found = from_dbt.compare(before, after, ORDERS, lambda _table: PRESENT)

    assert [each.types for each in found.differences] == [("integer", "TEXT")]
    assert found.untyped == ["main.orders"]


def test_a_catalog_of_a_model_that_was_not_run_hides_no_loss(project):
    after = project("select a from t", built=PRESENT)

    assert compared(project("select a, b from t", built=PRESENT), after) == [("b", None, False)]
    assert compared(None, after) == [("b", None, False)]


def test_a_model_that_was_neither_built_nor_compiled_is_unjudged_only_if_it_was_edited(project):
    before = project("select a, b from t", built=PRESENT)

    assert compared(before, project("select a, b from t", "pr_1", compiled_code=None)) == []
    assert compared(before, project("select a from t", "pr_1", compiled_code=None)) == "unjudged"


def test_what_an_incremental_table_has_kept_is_not_this_changes_loss(project):
    config = {"materialized": "incremental"}
    before = project("select a from t", built=PRESENT, config=config)

    for sql in ("select a from t", "select a from t where a > 0"):
        assert compared(before, project(sql, "pr_1", {"a": "integer"}, config=config)) == []


def test_a_table_follows_its_alias_and_its_schema_but_not_its_file(project):
    sql = "select a, b from t"
    before = project(sql)

    assert compared(before, project(sql, "pr_1", name="sales", alias="orders")) == []
    assert compared(before, project(sql, "pr_1", alias="pr_1_orders")) == []
    aliased = project(sql, "pr_1", alias="sales", config={"alias": "sales"})
    assert compared(before, aliased) == [(None, "sales", True)]
    moved = project(sql, "pr_1_core", config={"schema": "core"})
    assert compared(before, moved) == [(None, "main_core.orders", True)]
    other = project("select a, b from u", "pr_1", name="sales")
    assert compared(before, other) == [(None, "sales", False)]


@pytest.mark.parametrize(
    ("one", "other", "is_alike"),
    [
        ("INTEGER", "numeric(10,2)", True),
        ("character varying(5)", "LowCardinality(Nullable(String))", True),
        ("date", "timestamp with time zone", True),
        ("integer", "interval", False),
        ("integer", "integer[]", False),
        ("date", "text", False),
    ],
)
def test_only_another_kind_of_type_is_a_difference(one, other, is_alike):
    assert (family_of(one) == family_of(other)) is is_alike


@pytest.mark.parametrize(
    ("old", "new", "is_sure"),
    [
        ("count(*) as b from orders", "count(*) as c from orders", True),
        ("count(*) as b from orders", "count(*) as c from refunds", False),
        ("sum(x) as b from t where paid", "sum(x) as c from t where paid", True),
        ("sum(x) as b from t where paid", "sum(x) as c from t where refunded", False),
    ],
)
def test_a_total_of_other_rows_is_no_sure_rename(project, old, new, is_sure):
    before, after = (
        project(f"with s as (select {each}) select a, s.* from u, s") for each in (old, new)
    )

    assert compared(before, after) == [("b", "c", is_sure)]


def test_a_table_left_in_a_pull_requests_schema_by_earlier_code_is_no_loss(project):
    before = project("select a, b from t", built=PRESENT)

    assert compared(before, project("select a, b from t", "pr_1", {"a": "integer"})) == []


def test_an_old_catalog_of_production_gives_way_to_the_warehouse(project):
    def production(built):
        return replace(project("select * from t", built=built), is_catalog_older=True)

    after = project("select a from t", "pr_1")
    assert compared(production({"a": "integer"}), after) == [("b", None, False)]
    same = project("select * from t", "pr_1", PRESENT)
    assert compared(production(PRESENT | {"long_gone": "text"}), same) == []


@pytest.mark.parametrize("setting", ["alias", "schema", "database"])
def test_a_name_that_is_computed_from_the_target_is_no_move(project, setting):
    def built_for(target):
        made = {"schema": "main", setting: f"x_{target}"}
        return project(
            "select a, b from t",
            **made,
            config={setting: f"x_{target}"},
            raw_code=f"{{{{ config({setting}='x_' ~ target.name) }}}} select a, b from t",
        )

    assert compared(built_for("prod"), built_for("ci")) == []


def test_a_model_that_moves_to_another_database_leaves_its_table(project):
    sql = "select a, b from t"
    before = project(sql, database="shop")

    assert compared(before, project(sql, "pr_1", database="ci")) == []
    stated = project(sql, "pr_1", database="shop", config={"database": "shop"})
    assert compared(before, stated) == []
    moved = project(sql, "pr_1", database="archive", config={"database": "archive"})
    assert compared(before, moved) == [(None, None, False)]


@pytest.mark.parametrize(
    ("sql", "use", "expected"),
    [
        ("select amount as total from t", "SUM(total)", Verdict.BREAKS),
        ("select m as top from (select max(amount) m from t) s", "SUM(top)", Verdict.BREAKS),
        ("select * from t", "SUM(amount)", Verdict.BREAKS),
        ("select amount as total from t", "COUNT(total)", Verdict.WORKS),
        ("select count(amount) as amount from t", "SUM(amount)", Verdict.WORKS),
    ],
)
def test_a_new_type_follows_its_column_through_a_virtual_dataset(sql, use, expected):
    retyping = Retyping(["amount"], "integer", "postgresql")

    assert retyping.after(sql).of_expressions([use]) is expected
