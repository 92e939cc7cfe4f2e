"""Reading SQL in the dialect of a Superset database."""

import logging
from functools import cache

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.parser import Parser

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

MOST_REREAD = 40_000
"""Tokens. An ordinary statement has sqlglot read few of them twice."""


class Unreadable(ValueError):
    pass


def dialect_of(backend: str) -> str:
    """Empty, which is sqlglot's common dialect, for an engine that it does not know."""
    name = DIALECTS.get(backend, backend)
    return name if Dialect.get(name) else ""


def statements(sql: str, backend: str) -> list[exp.Expr]:
    dialect = Dialect.get_or_raise(dialect_of(backend))
    try:
        parsed = _bounded(dialect.parser_class)(dialect=dialect).parse(dialect.tokenize(sql), sql)
    except ParseError as error:
        # Its own message underlines the place with terminal escapes.
        places = [f"{e['description']} ({e['line']}:{e['col']})" for e in error.errors]
        raise Unreadable(places[0] if places else str(error)) from error
    except (SqlglotError, RecursionError) as error:
        raise Unreadable(str(error)) from error
    # A comment after the last semicolon comes back as a statement of its own.
    return [tree for tree in parsed if tree and not isinstance(tree, exp.Semicolon)]


@cache
def _bounded(parser: type[Parser]) -> type[Parser]:
    """sqlglot tries `DATE(x)` as a type, and then goes back to read it as a call. So each nested
    one doubles its work, and so does each JOIN without ON. Its own `max_nodes` misses some."""

    class Bounded(parser):  # type: ignore[misc, valid-type]
        reread = 0

        def _retreat(self, index: int) -> None:
            self.reread += max(self._index - index, 0)
            if self.reread > MOST_REREAD:
                raise Unreadable("it is nested too deeply")
            super()._retreat(index)

    return Bounded
