"""A name as SQL, quoted wherever the engine could take it for something else.

A missing quote need not fail. On PostgreSQL `user <> 'boss'` is valid, and true of every row.
"""

import re
from functools import cache

from sqlalchemy.dialects import mssql, mysql, oracle, postgresql, sqlite
from sqlalchemy.dialects.mysql.mariadb import MariaDBDialect
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.sql.compiler import IdentifierPreparer
from sqlalchemy.sql.functions import AnsiFunction
from sqlglot import exp
from sqlglot.dialects.dialect import Dialect, NormalizationStrategy

from ops.sql.parsing import dialect_of

PLAIN = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
FUNCTIONS = frozenset(
    each.__name__ for each in AnsiFunction.__subclasses__() if each.__name__.islower()
)
"""Those that are called without brackets, such as `user` and `current_date`."""

ENGINES: dict[str, list[type[DefaultDialect]]] = {
    "mariadb": [mysql.dialect, MariaDBDialect],
    "mssql": [mssql.dialect],
    "mysql": [mysql.dialect, MariaDBDialect],  # MariaDB is often reached under this name.
    "oracle": [oracle.dialect],
    "postgresql": [postgresql.dialect],
    "sqlite": [sqlite.dialect],
}
"""The backends whose reserved words SQLAlchemy knows. Any other gets the words of them all."""

OVERLOOKED = frozenset(
    {
        *("true", "false", "null", "unknown"),
        *("system_user", "current_role", "current_schema", "current_catalog", "current_path"),
        *("rowid", "rownum", "systimestamp", "sessiontimezone", "dbtimezone", "ora_rowscn"),
        *("collation", "concurrently", "nothing", "variadic"),
    }
)
"""Words that some engine gives a meaning, and that neither library lists for it."""

UPPER_CASE = ("db2", "firebird", "hana", "ibm_db_sa")
"""These fold a bare name to upper case too, and sqlglot has no dialect that says so."""


def identifier(name: str, backend: str) -> str:
    """The name, as Superset spells it, in quotes only if it needs them."""
    return quoted(name, backend) if _needs_quotes(name, backend) else name


def quoted(name: str, backend: str, *, keeps_case: bool = False) -> str:
    """Where bare names fold up, Superset spells `NET` as `net`, which quotes would not fold."""
    if folds_up(backend) and PLAIN.fullmatch(name) and name.islower() and not keeps_case:
        name = name.upper()
    return exp.to_identifier(name, quoted=True).sql(dialect_of(backend))


def is_function(word: str, backend: str) -> bool:
    """Whether the bare word is surely a call, even beside a column of that name."""
    engine = "postgresql" if dialect_of(backend) in ("postgres", "redshift") else backend
    if engine not in ENGINES or word.lower() not in FUNCTIONS:
        return False
    return all(word.lower() in each.reserved_words for each in _preparers(engine))


def folds_up(backend: str) -> bool:
    return backend in UPPER_CASE or _strategy(backend) is NormalizationStrategy.UPPERCASE


def _needs_quotes(name: str, backend: str) -> bool:
    if not PLAIN.fullmatch(name) or name.lower() in _reserved(backend):
        return True
    if any(name[0] in each.illegal_initial_characters for each in _preparers(backend)):
        return True
    if folds_up(backend):
        return name not in (name.lower(), name.upper())
    # sqlglot's common dialect folds down, which says nothing of an engine that it does not know.
    folds_down = dialect_of(backend) and _strategy(backend) is NormalizationStrategy.LOWERCASE
    return bool(folds_down) and name != name.lower()


@cache
def _reserved(backend: str) -> frozenset[str]:
    """With sqlglot's own keywords, since Superset reads our SQL with it."""
    known = Dialect.get_or_raise(dialect_of(backend))
    words = [
        *known.tokenizer_class.KEYWORDS,
        *known.parser_class.NO_PAREN_FUNCTION_PARSERS,
        *known.generator_class.RESERVED_KEYWORDS,
        *(word for each in _preparers(backend) for word in each.reserved_words),
    ]
    return frozenset(map(str.lower, words)) | FUNCTIONS | OVERLOOKED


@cache
def _preparers(backend: str) -> list[IdentifierPreparer]:
    engines = ENGINES.get(backend) or {each for some in ENGINES.values() for each in some}
    return [engine().identifier_preparer for engine in engines]


def _strategy(backend: str) -> NormalizationStrategy:
    return Dialect.get_or_raise(dialect_of(backend)).normalization_strategy
