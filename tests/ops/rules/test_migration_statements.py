"""Which statements of a migration are followed, passed over, or reported as unreadable."""

import pytest

from ops.sql.migrations import statements_of


@pytest.mark.parametrize(
    ("backend", "sql", "expected"),
    [
        (
            "mysql",
            "RENAME TABLE a TO b, s.c TO `d`",
            ["ALTER TABLE a RENAME TO b", 'ALTER TABLE s.c RENAME TO "d"'],
        ),
        ("postgresql", "ALTER MATERIALIZED VIEW v RENAME TO w", ["ALTER TABLE v RENAME TO w"]),
        ("postgresql", "SET search_path TO a, b; DROP VIEW v", ["USE a", "DROP VIEW v"]),
        ("postgresql", "COMMENT ON TABLE a IS 'x; DROP TABLE a'; GRANT ALL ON a TO b;;", []),
        (
            "postgresql",
            "CREATE FUNCTION f() RETURNS trigger AS $$ BEGIN RETURN NEW; END $$ LANGUAGE plpgsql",
            [],
        ),
        ("postgresql", "ALTER TABLE a OWNER TO b, DROP COLUMN c", ["unreadable"]),
        ("postgresql", "DROP TABEL a; DROP TABLE b", ["unreadable", "DROP TABLE b"]),
        ("postgresql", "hello", ["unreadable"]),
        (
            "postgresql",
            "SET lock_timeout = 5; ALTER TABLE a DROP b",
            ["ALTER TABLE a DROP COLUMN b"],
        ),
        (
            "mysql",
            "ALTER TABLE a DROP b, DROP KEY k",
            ["ALTER TABLE a DROP COLUMN b, DROP INDEX k"],
        ),
        ("mssql", "EXEC sp_rename 'a.b', 'c', 'COLUMN'", ["unreadable"]),
    ],
)
def test_no_statement_that_could_take_something_away_is_passed_over(backend, sql, expected):
    trees = [tree for _text, tree in statements_of(sql, backend)]

    assert [tree.sql() if tree else "unreadable" for tree in trees] == expected
