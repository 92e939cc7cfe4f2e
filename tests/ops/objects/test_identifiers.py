"""Names as we write them into SQL, judged by real engines where there is one."""

import _sqlite3
import ctypes
import sqlite3
from contextlib import closing

import duckdb
import psycopg
import pytest

from ops.sql import renaming
from ops.sql.identifiers import identifier
from ops.sql.in_place import Source
from ops.sql.references import Table

ODD = ["Net", "net amount", 'a"b', "a`b", "a'b", "1st", "a\\", "é", "a.b", "true", "null", "user"]


def misread(words, backend, run):
    """The words that do not come back as the column, the table and the alias of that name."""

    def works(word):
        safe, ours = '"' + word.replace('"', '""') + '"', identifier(word, backend)
        run(f"CREATE TABLE {safe} ({safe} TEXT)")
        run(f"INSERT INTO {safe} VALUES ('mine')")
        sql = f"SELECT {ours}, {ours}.{ours} AS {ours} FROM {ours} WHERE {ours} = 'mine'"
        try:
            return run(sql).fetchall() == [("mine", "mine")]
        except (psycopg.Error, sqlite3.Error, duckdb.Error):
            return False

    assert len(words) > 100
    return [word for word in sorted({*words, *ODD}) if not works(word)]


def test_every_keyword_of_postgresql_is_read_as_a_name(postgres):
    with psycopg.connect(postgres.new_database(), autocommit=True) as database:
        words = [word for (word,) in database.execute("SELECT word FROM pg_get_keywords()")]

        assert misread(words, "postgresql", database.execute) == []


def test_every_keyword_of_duckdb_is_read_as_a_name():
    with duckdb.connect() as database:
        listed = database.execute("SELECT keyword_name FROM duckdb_keywords()").fetchall()

        assert misread([word for (word,) in listed], "duckdb", database.execute) == []


def test_every_keyword_of_sqlite_is_read_as_a_name():
    library, words = ctypes.CDLL(getattr(_sqlite3, "__file__", None)), []
    for number in range(library.sqlite3_keyword_count()):
        start, length = ctypes.c_void_p(), ctypes.c_int()
        library.sqlite3_keyword_name(number, ctypes.byref(start), ctypes.byref(length))
        words.append(ctypes.string_at(start, length.value).decode().lower())

    with closing(sqlite3.connect(":memory:")) as database:
        assert misread(words, "sqlite", database.execute) == []


@pytest.mark.parametrize(
    "backend", ["postgresql", "sqlite", "mysql", "mssql", "oracle", "snowflake", "trino", "other"]
)
def test_ordinary_names_stay_bare(backend):
    names = ["net_amount", "region", "id", "status", "current_balance", "user_id", "q1"]

    assert [identifier(name, backend) for name in names] == names


@pytest.mark.parametrize(
    ("name", "backend", "written"),
    [
        ("user", "redshift", '"user"'),
        ("system_user", "postgresql", '"system_user"'),
        ("user", "mssql", "[user]"),
        ("a]b", "mssql", "[a]]b]"),
        ("utc_date", "mariadb", "`utc_date`"),
        ("a`b", "mysql", "`a``b`"),
        ("Net", "mysql", "Net"),
        ("rownum", "oracle", '"ROWNUM"'),
        ("_id", "oracle", '"_ID"'),
        ("date", "snowflake", '"DATE"'),
        ("NET", "snowflake", "NET"),
        ("Net", "snowflake", '"Net"'),
        ("net amount", "snowflake", '"net amount"'),
        ("user", "hana", '"USER"'),
        ("a\\", "clickhouse", '"a\\\\"'),
        ("session_user", "other", '"session_user"'),
    ],
)
def test_each_engine_gets_its_own_quotes_and_case(name, backend, written):
    assert identifier(name, backend) == written


@pytest.mark.parametrize(
    ("sql", "old", "new", "backend", "expected"),
    [
        ('"SALES" > 0', "sales", "net", "snowflake", '"NET" > 0'),
        ('"sales" > 0', "sales", "net", "snowflake", '"net" > 0'),
        ("[sales] > 0", "sales", "a]b", "sqlite", '"a]b" > 0'),
        ("`sales` > 0", "sales", "a\\", "bigquery", "`a\\\\` > 0"),
        ('"user" = user', "user", "who", "postgresql", '"who" = user'),
        ("orders.user = user", "user", "who", "postgresql", "orders.who = user"),
        ("user = 'ann'", "user", "who", "mysql", "who = 'ann'"),
    ],
)
def test_a_renamed_column_is_still_that_column(sql, old, new, backend, expected):
    source = Source(sql, backend, "orders")

    renaming.column(source, old, new, tables=[Table("orders")], schema=None)

    assert source.edited() == expected


@pytest.mark.parametrize(
    ("table", "schema", "backend", "expected"),
    [
        ("orders", "All", "postgresql", '"All"."user"'),
        ("main.orders", "order", "mysql", "`order`.`user`"),
        ("`my-project.main.orders`", None, "bigquery", "`my-project.main.user`"),
        ("`main.orders`", "new", "bigquery", "`new.user`"),
    ],
)
def test_tables_and_schemas_are_quoted_too(table, schema, backend, expected):
    source = Source(f"SELECT a FROM {table}", backend)

    renaming.table(source, Table("orders", "main"), "user", new_schema=schema, schema="main")

    assert source.edited() == f"SELECT a FROM {expected}"
