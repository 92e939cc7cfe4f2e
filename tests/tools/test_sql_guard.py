import pytest

from core.errors import InvalidInput, Refused
from ops.sql.guard import own_limit, read_only

BACKENDS = ["postgresql", "mysql", "sqlite", "mssql", "snowflake", "bigquery", "trino", "unheard"]


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize(
    "sql",
    [
        "",
        "-- only a comment",
        "DELETE FROM t",
        "UPDATE t SET a = 1",
        "INSERT INTO t SELECT 1",
        "CREATE TABLE u AS SELECT 1",
        "DROP TABLE t",
        "PRAGMA user_version = 1",
        "EXPLAIN ANALYZE DELETE FROM t",
        "CALL tidy()",
        "SELECT 1; SELECT 2",
        "SELECT 1; DELETE FROM t",
        "SELECT * INTO u FROM t",
        "WITH gone AS (DELETE FROM t RETURNING *) SELECT * FROM gone",
        "WITH a AS (SELECT 1) DELETE FROM t",
        "SELECT '{{ 1 }}'",
        "SELECT 1 {% if x %}{% endif %}",
        "SELECT (1",
        "SELECT 'open",
        "SELECT " + "(" * 2000 + "1" + ")" * 2000,
    ],
    ids=lambda sql: sql[:40],
)
def test_anything_but_one_plain_query_is_refused(sql, backend):
    with pytest.raises(Refused):
        read_only(sql, backend)


@pytest.mark.parametrize(
    ("backend", "sql"),
    [
        ("postgresql", "SELECT pg_catalog.PG_TERMINATE_BACKEND(1)"),
        ("postgresql", "SELECT \"setval\"('s', 1)"),
        ("postgresql", "SELECT a FROM t WHERE b IN (SELECT nextval('s'))"),
        ("postgresql", "SELECT * FROM dblink('c', 'x') AS t(a int)"),
        ("postgresql", "SELECT (1).pg_sleep"),
        ("postgresql", "SELECT n.pg_sleep FROM generate_series(1, 2) AS n"),
        ("postgresql", 'SELECT U&"pg_sl\\0065ep"(1)'),
        ("postgresql", "SELECT * FROM t FOR UPDATE"),
        ("mysql", "SELECT SLEEP(1)"),
        ("mysql", "SELECT * FROM t INTO OUTFILE 'f'"),
        ("mysql", "SELECT 1 /*!50000 INTO OUTFILE 'f' */"),
        ("sqlite", "SELECT load_extension('x')"),
        ("mssql", "SELECT 1 DELETE FROM t"),
        ("mssql", "SELECT NEXT VALUE FOR s"),
        ("mssql", "SELECT * FROM t WITH (UPDLOCK)"),
        ("oracle", "SELECT s.NEXTVAL FROM dual"),
        ("oracle", "SELECT dbms_pipe.receive_message('a', 1) FROM dual"),
        ("snowflake", "SELECT SYSTEM$CANCEL_ALL_QUERIES(1)"),
        ("duckdb", "SELECT * FROM read_csv('f')"),
        ("clickhousedb", "SELECT * FROM file('f')"),
    ],
)
def test_side_effects_are_refused(backend, sql):
    with pytest.raises(Refused):
        read_only(sql, backend)


@pytest.mark.parametrize(
    ("backend", "sql", "limit"),
    [
        ("sqlite", "SELECT 'DELETE FROM t; DROP' AS sleep; -- done", None),
        ("sqlite", "SELECT replace(url, 'a', 'b'), t.file FROM t LIMIT 5, 7", 7),
        ("postgresql", "WITH a AS (SELECT 1 LIMIT 1) SELECT x::int FROM a", None),
        ("postgresql", "SELECT 1 UNION ALL SELECT 2 LIMIT 0", 0),
        ("postgresql", "SELECT a FROM t FETCH FIRST 3 ROWS ONLY", 3),
        ("mysql", "SELECT `update` FROM t LIMIT 2 OFFSET 9", 2),
        ("mssql", "SELECT TOP 4 [delete] FROM t WITH (NOLOCK)", 4),
        ("bigquery", "SELECT pages[0].url FROM t", None),
        ("bigquery", "SELECT * EXCEPT (a) FROM `p.d.t`", None),
    ],
)
def test_queries_pass_with_their_own_limit(backend, sql, limit):
    assert own_limit(read_only(sql, backend)) == limit


@pytest.mark.parametrize(
    ("backend", "sql"),
    [("sqlite", "SELECT 1 LIMIT 1 + 1"), ("mssql", "SELECT TOP 5 PERCENT a FROM t")],
)
def test_a_limit_that_superset_would_lose_is_an_error(backend, sql):
    with pytest.raises(InvalidInput, match="plain number"):
        own_limit(read_only(sql, backend))
