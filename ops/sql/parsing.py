"""Reading SQL in the dialect of a Superset database."""

import logging

import sqlglot
from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import ParseError, SqlglotError

# It would log every statement that it only half understands, literals and all.
logging.getLogger("sqlglot").setLevel(logging.ERROR)

DIALECTS = {
    "awsathena": "athena",
    "clickhousedb": "clickhouse",
    "cockroachdb": "postgres",
    "gsheets": "sqlite",
    "hana": "postgres",
    "impala": "hive",
    "mariadb": "mysql",
    "motherduck": "duckdb",
    "mssql": "tsql",
    "netezza": "postgres",
    "oceanbase": "mysql",
    "postgresql": "postgres",
    "pydoris": "doris",
    "shillelagh": "sqlite",
    "singlestoredb": "mysql",
    "superset": "sqlite",
    "teradatasql": "teradata",
    "vertica": "postgres",
}
"""By Superset's `backend`, where sqlglot has another name for it."""


class Unreadable(ValueError):
    pass


def dialect_of(backend: str) -> str:
    """Empty, which is sqlglot's common dialect, for an engine that it does not know."""
    name = DIALECTS.get(backend, backend)
    return name if Dialect.get(name) else ""


def statements(sql: str, backend: str) -> list[exp.Expr]:
    try:
        parsed = sqlglot.parse(sql, read=dialect_of(backend))
    except ParseError as error:
        # Its own message underlines the place with terminal escapes.
        places = [f"{e['description']} ({e['line']}:{e['col']})" for e in error.errors]
        raise Unreadable(places[0] if places else str(error)) from error
    except (SqlglotError, RecursionError) as error:
        raise Unreadable(str(error)) from error
    # A comment after the last semicolon comes back as a statement of its own.
    return [tree for tree in parsed if tree and not isinstance(tree, exp.Semicolon)]
