"""The statements of a migration, also those that sqlglot does not read by itself."""

import re
from collections.abc import Iterator
from itertools import groupby

from sqlglot import TokenType, exp
from sqlglot.dialects.dialect import Dialect
from sqlglot.errors import SqlglotError

from core.errors import InvalidInput
from core.text import Text
from ops.sql.parsing import Unreadable, dialect_of, statements

NAME = r"""(?:"[^"]+"|`[^`]+`|[\w$.])+"""
FLAGS = re.IGNORECASE | re.DOTALL

RESPELLINGS = {
    r"^ALTER\s+(?:MATERIALIZED\s+VIEW|FOREIGN\s+TABLE)\b": "ALTER TABLE",
    r"^DROP\s+FOREIGN\s+TABLE\b": "DROP TABLE",
    r"\bRENAME\s+AS\b": "RENAME TO",
    r"\s+WITH\s+(?:NO\s+)?DATA$": "",
}
MOVE = re.compile(rf"(ALTER\s+(?:TABLE|VIEW)\s.*?)\s+SET\s+SCHEMA\s+({NAME})", FLAGS)
SCHEMA_RENAME = re.compile(rf"ALTER\s+SCHEMA\s+({NAME})\s+RENAME\s+TO\s+({NAME})", FLAGS)
SEARCH_PATH = re.compile(r"SET\s+(?:\w+\s+)?search_path\s*(?:TO|=)\s*['\"]?(\w+)", FLAGS)
RENAMES = re.compile(r"RENAME\s+TABLES?\s", FLAGS)
HARMLESS = re.compile(
    r"(?:BEGIN|START|COMMIT|END|SET|RESET|LOCK|GRANT|COMMENT|ANALYZE|VACUUM|REINDEX|REFRESH)\b"
    r"|CREATE\s+(?:OR\s+REPLACE\s+)?(?:UNIQUE\s+)?"
    r"(?:INDEX|EXTENSION|TYPE|SEQUENCE|TRIGGER|FUNCTION|SCHEMA|ROLE)\b"
    r"|ALTER\s+(?:INDEX|SEQUENCE)\b"
    rf"|ALTER\s+(?:TABLE|VIEW)\s+(?:ONLY\s+)?{NAME}\s+"
    r"(?:OWNER\s+TO|(?:ADD|VALIDATE|RENAME)\s+CONSTRAINT)(?!.*\b(?:DROP|COLUMN)\b)",
    FLAGS,
)
"""They take no table or column away, so it does not matter if they cannot be parsed."""
UNDERSTOOD = (
    *(exp.Alter, exp.Create, exp.Drop, exp.Use),
    *(exp.Query, exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.TruncateTable),
)


def statements_of(sql: str, backend: str) -> Iterator[tuple[str, exp.Expr | None]]:
    """Yield the text and the tree of each that matters. One that cannot be read has no tree."""
    for text in _split(sql, backend):
        try:
            trees = _parsed(text, backend)
        except Unreadable:
            trees = []
        if trees and all(map(_is_understood, trees)):
            yield from ((text, tree) for tree in trees)
        elif not HARMLESS.match(text) or re.match(r"BEGIN\s.*\b(DROP|ALTER)\b", text, FLAGS):
            yield text, None


def _is_understood(tree: exp.Expr) -> bool:
    return isinstance(tree, UNDERSTOOD) and not tree.find(exp.Command)


def _split(sql: str, backend: str) -> Iterator[str]:
    dialect = Dialect.get_or_raise(dialect_of(backend))
    try:
        tokens = dialect.tokenize(sql)
    except SqlglotError as error:
        raise InvalidInput(
            Text(
                "The SQL cannot be read: a quote or a comment may not be closed. Give the whole "
                "migration."
            )
        ) from error
    ends = [token.start for token in tokens if token.token_type is TokenType.SEMICOLON]
    for is_end, group in groupby(tokens, lambda token: token.token_type is TokenType.SEMICOLON):
        if not is_end:
            start = next(group).start
            yield sql[start : next((end for end in ends if end > start), None)].strip()


def _parsed(text: str, backend: str) -> list[exp.Expr]:
    for pattern, spelling in RESPELLINGS.items():
        text = re.sub(pattern, spelling, text, flags=FLAGS)
    if found := SEARCH_PATH.match(text):
        return [exp.Use(this=exp.table_(found[1]))]
    if found := SCHEMA_RENAME.fullmatch(text):
        old, new = (exp.table_(name.strip('"`')) for name in found.groups())
        return [exp.Alter(this=old, kind="SCHEMA", actions=[exp.AlterRename(this=new)])]
    if found := MOVE.fullmatch(text):
        [tree] = statements(f"{found[1]} RENAME TO {found[2]}.unnamed", backend)
        for rename in tree.find_all(exp.AlterRename):
            rename.this.set("this", None)
        return [tree]
    if RENAMES.match(text):
        pairs = re.findall(rf"({NAME})\s+TO\s+({NAME})", text, FLAGS)
        text = ";".join(f"ALTER TABLE {old} RENAME TO {new}" for old, new in pairs)
    return statements(text, backend)
