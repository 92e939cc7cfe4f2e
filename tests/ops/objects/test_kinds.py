"""What each kind's one walker finds, and what follows from a spec alone."""

import pytest

from ops.kinds import SPECS
from ops.sql.references import tables_in

CONTROL = {"name": "Region", "targets": [{"datasetId": 7, "column": {"name": "region"}}]}


def chart(**params):
    return {"dataset": 1, "viz_type": "table", "params": params}


@pytest.mark.parametrize(
    ("kind", "definition", "expected"),
    [
        ("chart", chart(deck_slices=[2]), [("dataset", 1), ("chart", 2)]),
        (
            "chart",
            chart(
                annotation_layers=[
                    {"sourceType": "line", "value": 2},
                    {"sourceType": "table", "value": {"value": 3, "label": "Notes"}},
                    {"sourceType": "NATIVE", "value": 4},
                    {"annotationType": "FORMULA", "sourceType": "", "value": "5"},
                ]
            ),
            [("dataset", 1), ("chart", 2), ("chart", 3), ("layer", 4)],
        ),
        (
            "dashboard",
            {"layout": {}, "metadata": {"chart_customization_config": [CONTROL]}},
            [("dataset", 7)],
        ),
        (
            "dataset",
            {"database": 1, "sql": "SELECT * FROM {{ dataset(6) }}"},
            [("database", 1), ("dataset", 6)],
        ),
        ("report", {"chart_id": 5, "dashboard_id": None}, [("chart", 5)]),
    ],
)
def test_a_walker_finds_every_reference_and_can_rewrite_it(kind, definition, expected):
    spec = SPECS[kind]

    moved = spec.walk(definition, lambda found: found.key + 10)

    assert [found[:2] for found in spec.references(definition)] == expected
    assert [found[:2] for found in spec.references(moved)] == [(k, n + 10) for k, n in expected]


@pytest.mark.parametrize(
    ("backend", "sql"),
    [
        ("mssql", "SELECT TOP 5 * FROM [sales].[orders]"),
        ("bigquery", "SELECT * EXCEPT (a) FROM `sales.orders`"),
        ("clickhousedb", "SELECT a FROM sales.orders FINAL PREWHERE a > 1"),
        ("postgresql", "WITH o AS (SELECT a::int FROM sales.orders) SELECT * FROM o"),
    ],
)
def test_a_plan_finds_tables_in_every_dialect_that_run_sql_reads(backend, sql):
    assert [(table.db, table.name) for table in tables_in(sql, backend)] == [("sales", "orders")]
