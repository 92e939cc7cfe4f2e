import pytest

from ops.sql.references import Table, Use, columns_in, use_of


def use(sql, column=None, table="shop.orders"):
    return use_of(Table.parse(table), column, sql=sql, backend="postgresql", schema="shop")


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT 1 FROM orders", Use.NEEDS),
        ('SELECT 1 FROM a JOIN Shop."Orders" o ON true', Use.NEEDS),
        ("SELECT 1 FROM a WHERE b IN (SELECT b FROM orders)", Use.NEEDS),
        ("SELECT 1 FROM orders {% if x %} WHERE a = {{ x }} {% endif %}", Use.NEEDS),
        ("SELECT 1 FROM archive.orders", Use.NONE),
        ("SELECT 'orders' FROM orders_old -- orders", Use.NONE),
        ("WITH orders AS (SELECT 1) SELECT * FROM orders", Use.NONE),
        ("SELECT * FROM {{ pick('orders') }}", Use.MENTIONS),
        ("SELECT (( FROM orders", Use.MENTIONS),
    ],
)
def test_use_of_a_table(sql, expected):
    assert use(sql) is expected


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT total AS revenue FROM orders", Use.NEEDS),
        ("SELECT id FROM orders o WHERE o.TOTAL > 0", Use.NEEDS),
        ("SELECT 1 FROM orders JOIN b USING (total)", Use.NEEDS),
        ("WITH a AS (SELECT * FROM orders) SELECT SUM(total) FROM a", Use.NEEDS),
        ("SELECT (SELECT 1 FROM b WHERE b.x = o.total) FROM orders o", Use.NEEDS),
        ("SELECT * FROM (SELECT o.* FROM orders o) AS a", Use.PASSES),
        ("SELECT * FROM b UNION ALL SELECT * FROM orders", Use.PASSES),
        ("SELECT b.total, b.* FROM orders o JOIN b ON b.id = o.id", Use.NONE),
        ("SELECT COUNT(*) AS total FROM orders", Use.NONE),
        ("SELECT id FROM (SELECT * FROM orders) AS a", Use.NONE),
    ],
)
def test_use_of_a_column(sql, expected):
    assert use(sql, "total") is expected


def test_the_dataset_macro_is_followed():
    sql = "SELECT total FROM {{ dataset(12) }}"

    assert use(sql, "total", Table.of_dataset(12).name) is Use.NEEDS
    assert use(sql, "total", Table.of_dataset(1).name) is Use.NONE


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("SUM(Total) / COUNT(*)", {"total"}),
        ("SUM(subtotal)", set()),
        ("kind = 'total'", set()),
        ("SUM(total", {"total"}),
    ],
)
def test_columns_in_an_expression(expression, expected):
    assert columns_in(expression, {"total"}, "postgresql") == expected
