"""Lets through one statement that only reads.

Superset has no read-only switch for a request, so where a connection allows DML this is all that
stands in the way. It cannot see inside views or the database's own functions.
"""

import re
from collections.abc import Iterator

from sqlglot import exp

from core.errors import InvalidInput, Refused
from core.text import Text
from ops.sql.parsing import Unreadable, dialect_of, statements

JINJA = re.compile(r"\{[{%#]")
EXECUTABLE_COMMENT = re.compile(r"/\*M?!", re.IGNORECASE)
"""MySQL and MariaDB run what is inside."""

WRITES = (
    *(exp.DML, exp.DDL, exp.Drop, exp.Alter, exp.TruncateTable, exp.Command),
    *(exp.Into, exp.Lock, exp.NextValueFor),
)

SIDE_EFFECTS = re.compile(
    r"""
    # Sequences, settings, locks and waiting
      nextval | setval | set_config | (get|release)_lock | release_all_locks
    | sleep(eachrow)? | benchmark | pg_sleep\w* | pg_(try_)?advisory\w+ | \w+_pos_wait
    # Running the server
    | pg_(terminate|cancel|reload|rotate|switch|create|drop|copy|promote|notify|log|import)\w*
    | pg_(start|stop)_backup | pg_backup_\w+ | pg_stat\w*_reset\w* | pg_wal_replay_\w+
    | pg_logical_\w+ | pg_replication_\w+ | (force_)?checkpoint | system\$\w+
    # The server's files
    | pg_(read|ls|file)_\w+ | pg_stat_file | lo_(import|export|creat|create|unlink|put)
    | lo_(from_bytea|truncate\w*) | lowrite | load_file | (read|write)file | file
    | read_(csv|json|ndjson|parquet|text|blob|xlsx)\w*
    # Other servers, other programs, and SQL in a string
    | dblink\w* | open(query|rowset|datasource) | external_query | http(_\w+)? | url | s3
    | remote(secure)? | executable | load_extension | fts3_tokenizer | sys_(exec|eval)
    | (query|cursor)_to_xml\w* | ts_stat | query | java_method | reflect | (xp|dbms|utl)_\w+
    """,
    re.IGNORECASE | re.VERBOSE,
)

CALLED_BY_DOT = re.compile(r"nextval|(pg|lo|dbms|utl)_", re.IGNORECASE)
"""Oracle's `s.nextval` and PostgreSQL's `(1).pg_sleep` are calls, while `page.url` is a field."""

TSQL_ACTIONS = re.compile(
    "alter|backup|begin|checkpoint|commit|create|dbcc|delete|deny|drop|exec|execute|grant|insert"
    "|kill|merge|reconfigure|restore|revert|revoke|rollback|setuser|shutdown|truncate|update|use"
    "|waitfor|updlock|xlock|tablockx?|holdlock",
    re.IGNORECASE,
)
"""T-SQL needs no semicolon, so `SELECT 1 DELETE FROM t` is two statements and not an alias."""


def read_only(sql: str, backend: str) -> exp.Query:
    """The statement's tree. Raises Refused unless it can be shown to be a single plain query."""
    if JINJA.search(sql):
        raise Refused(Text("Jinja could turn into any SQL, so it is not run. Write plain SQL."))
    if EXECUTABLE_COMMENT.search(sql):
        raise Refused(Text("A comment that starts with /*! can hold any SQL. Remove it."))
    try:
        trees = statements(sql, backend)
    except Unreadable as error:
        raise Refused(
            Text(
                "This cannot be read as {backend} SQL, so it is not run: {cause}. Correct it.",
                backend=backend,
                cause=str(error).rstrip("."),
            )
        ) from error
    if len(trees) != 1:
        raise Refused(Text("Give exactly one statement, not {count:#}.", count=len(trees)))
    [tree] = trees
    if not isinstance(tree, exp.Query):
        raise Refused(Text("Only a read-only query is run. Give a SELECT statement."))
    if effect := next(_effects(tree, dialect_of(backend)), None):
        raise Refused(
            Text(
                "Only a read-only query is run, and {effect} can do more than read. Remove it.",
                effect=effect.upper(),
            )
        )
    return tree


def own_limit(query: exp.Query) -> int | None:
    """The number in the statement's LIMIT, TOP or FETCH."""
    clause = query.args.get("limit")
    if clause is None:
        return None
    count = clause.args.get("count") or clause.expression or exp.Literal.number(1)
    options = clause.args.get("limit_options")
    is_relative = options and (options.args.get("percent") or options.args.get("with_ties"))
    if isinstance(count, exp.Literal) and count.is_int and not (is_relative or clause.expressions):
        return int(count.name)
    raise InvalidInput(
        Text(
            "Superset would replace this row limit with its own. "
            "Use a plain number, or move the limit into a subquery."
        )
    )


def _effects(tree: exp.Query, dialect: str) -> Iterator[str]:
    for node in tree.walk():
        if isinstance(node, WRITES):
            yield node.key
        # A backslash is an escape that could spell any name: U&"pg_sl\0065ep".
        yield from (n for n in _called(node) if SIDE_EFFECTS.fullmatch(n) or "\\" in n)
        is_bare_word = isinstance(node, exp.Identifier | exp.Var) and not node.args.get("quoted")
        if dialect == "tsql" and is_bare_word and TSQL_ACTIONS.fullmatch(node.name):
            yield node.name


def _called(node: exp.Expr) -> list[str]:
    """The names by which the node may call a function."""
    match node:
        case exp.Anonymous() | exp.AnonymousAggFunc():
            return [node.name]
        case exp.Func():
            return node.sql_names()
        case exp.Dot():
            return [part.name for part in node.flatten() if CALLED_BY_DOT.match(part.name)]
        case exp.Column() if node.table and CALLED_BY_DOT.match(node.name):
            return [node.name]
        case _:
            return []
