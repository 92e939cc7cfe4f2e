"""Renaming inside SQL and inside a chart's settings. No Superset is needed."""

import json

import pytest

from ops.kinds import query_fields
from ops.kinds.query_fields import Fields
from ops.sql import renaming
from ops.sql.in_place import Source
from ops.sql.references import Table

ORDERS = [Table("orders", "main"), Table.of_dataset(7)]


def renamed(sql, new="net", backend="sqlite", table=None):
    source = Source(sql, backend, table)
    result = renaming.column(source, "sales", new, tables=ORDERS, schema="main")
    return source.edited(), result


@pytest.mark.parametrize(
    ("template", "passes_on"),
    [
        ("SELECT @, 'sales' AS s -- sales\n  FROM   orders /* sales */ WHERE @ > 0", True),
        ("SELECT 'é😀' AS é, SUM(o.@) AS total FROM main.orders o", False),
        ("SELECT o.@, r.sales AS r FROM orders o JOIN returns r ON r.sales = o.@", True),
        ("SELECT sales FROM returns", False),
        ("SELECT sales FROM archive.orders", False),
        ("SELECT r.sales FROM returns r, orders", False),
        ("WITH orders AS (SELECT 1 AS sales) SELECT sales FROM orders", False),
        ("WITH t AS (SELECT * FROM orders) SELECT MAX(@) AS m FROM t", False),
        ("WITH t(sales) AS (SELECT @ FROM orders) SELECT sales FROM t", False),
        ("SELECT sales FROM (SELECT @ * 2 AS sales FROM orders) x", False),
        ("SELECT x.* FROM (SELECT @ FROM orders) x WHERE x.@ > 0", True),
        ("SELECT SUM(@) AS sales FROM orders HAVING SUM(@) > 1 ORDER BY sales", False),
        ("SELECT @ FROM orders UNION SELECT sales FROM returns ORDER BY @", True),
        ("SELECT sales FROM returns UNION SELECT @ FROM orders ORDER BY sales", False),
        ("SELECT 1 AS a FROM orders o WHERE EXISTS (SELECT 1 FROM r WHERE r.sales = o.@)", False),
        ("SELECT RANK() OVER (ORDER BY @) AS sales FROM orders", False),
        ("SELECT @ FROM orders {% if x %}WHERE @ > {{ low }}{% endif %} {# sales #}", True),
        ("SELECT dataset_7.@ FROM {{ dataset(7) }}", True),
        ("SELECT sales FROM {{ dataset(8) }}", False),
        ('SELECT "@", `@` AS b\r\nFROM\t"orders"', True),
    ],
)
def test_only_the_tables_own_column_is_touched(template, passes_on):
    text, result = renamed(template.replace("@", "sales"))

    assert (text, result.passes_on, result.doubts) == (template.replace("@", "net"), passes_on, [])


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT 1 AS a FROM orders JOIN returns USING (sales)",
        "SELECT 1 AS a FROM orders NATURAL JOIN returns",
        "SELECT 1 AS a FROM orders WHERE id IN (SELECT id FROM returns WHERE sales > 0)",
    ],
)
def test_what_may_be_another_tables_is_left_and_reported(sql):
    text, result = renamed(sql)

    assert text == sql
    assert len(result.doubts) == 1


@pytest.mark.parametrize(
    ("new", "backend", "written"),
    [
        ("net amount", "sqlite", '"net amount"'),
        ("select", "mysql", "`select`"),
        ("Net", "postgresql", '"Net"'),
        ('a"; DROP TABLE x; --', "postgresql", '"a""; DROP TABLE x; --"'),
    ],
)
def test_a_new_name_is_quoted_if_it_needs_to_be(new, backend, written):
    assert renamed("SUM(sales) -- x", new, backend, "orders")[0] == f"SUM({written}) -- x"


def test_a_result_that_already_has_the_new_name_keeps_the_old_one():
    text, result = renamed("SELECT sales, sales - tax AS net FROM orders")

    assert (text, result.passes_on) == ("SELECT net AS sales, net - tax AS net FROM orders", False)


def test_postgresql_tells_columns_apart_by_case():
    sql = 'SELECT SALES AS a, "Sales" AS b FROM orders'

    assert renamed(sql, backend="postgresql")[0] == 'SELECT net AS a, "Sales" AS b FROM orders'


@pytest.mark.parametrize(
    ("sql", "schema", "expected"),
    [
        ("SELECT orders.a, 'orders' FROM orders", None, "SELECT facts.a, 'orders' FROM facts"),
        ("SELECT orders.a FROM main.orders orders", None, "SELECT orders.a FROM main.facts orders"),
        ("SELECT a FROM orders, main.orders b", "new", "SELECT a FROM new.facts, new.facts b"),
        ("SELECT orders FROM archive.orders", None, None),
        (
            "WITH orders AS (SELECT * FROM main.orders) SELECT * FROM orders",
            None,
            "WITH orders AS (SELECT * FROM main.facts) SELECT * FROM orders",
        ),
    ],
)
def test_a_table_is_renamed_with_its_qualifiers(sql, schema, expected):
    source = Source(sql, "sqlite")

    renaming.table(source, ORDERS[0], "facts", new_schema=schema, schema="main")

    assert source.edited() == (expected or sql)


def chart(name):
    """With `name` wherever the column is meant, and "sales" wherever people read it."""
    total = {"expressionType": "SIMPLE", "aggregate": "SUM", "column": {"column_name": name}}
    total |= {"label": "SUM(sales)", "hasCustomLabel": True}
    axis = {"columnType": "BASE_AXIS", "label": name, "sqlExpression": name}
    params = {
        "x_axis": name,
        "x_axis_title": "sales",
        "metrics": [total, "sales"],
        "groupby_b": [name],
        "adhoc_filters": [{"expressionType": "SIMPLE", "subject": name, "comparator": "sales"}],
        "order_by_cols": [json.dumps([name, False])],
        "temporal_columns_lookup": {name: True},
        "column_config": {name: {"width": 1}, "SUM(sales)": {}},
        "conditional_formatting": [{"column": name}],
        "spatial": {"type": "latlong", "latCol": name},
        "point_radius_fixed": {"type": "metric", "value": total},
        "url_params": {"preselect_filters": json.dumps({"5": {name: ["sales"]}})},
    }
    pivot = {"operation": "pivot", "options": {"index": [name], "aggregates": {"SUM(sales)": {}}}}
    query = {
        "columns": [axis],
        "filters": [{"col": name, "val": "sales"}],
        "post_processing": [pivot],
    }
    context = {
        "form_data": params,
        "queries": [query | {"orderby": [[total, False], [name, True]]}],
    }
    return {"viz_type": "mixed_timeseries", "params": params, "query_context": context}


def test_a_charts_settings_and_saved_query_get_the_new_name_and_keep_their_labels():
    fields = Fields(column=lambda name: "net" if name == "sales" else name)

    assert query_fields.in_chart(chart("sales"), fields) == chart("net")
