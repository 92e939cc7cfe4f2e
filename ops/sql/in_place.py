"""SQL that is edited at the positions which sqlglot finds, so that the rest stays as written."""

import re
from collections.abc import Iterator

from sqlglot import exp
from sqlglot.errors import SqlglotError
from sqlglot.optimizer.scope import Scope, traverse_scope

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from ops.kinds import macros
from ops.sql import guard, identifiers
from ops.sql.parsing import Unreadable, dialect_of, statements
from ops.sql.references import JINJA_STATEMENT, JINJA_VALUE, Table

JINJA = re.compile(f"{JINJA_VALUE.pattern}|{JINJA_STATEMENT.pattern}", re.DOTALL)


class Source:
    """A query or, with the `table` that it is about, an expression. Raises Unreadable."""

    def __init__(
        self, text: str, backend: str, table: str | None = None, *, always_quotes: bool = False
    ) -> None:
        self.text = text
        self._backend = backend
        self._dialect = dialect_of(backend)
        self._always_quotes = always_quotes
        # The line break ends a trailing comment.
        before, after = ("SELECT (", f"\n) AS _ FROM {table}") if table else ("", "")
        self._offset = len(before)
        self._edits: dict[tuple[int, int], str] = {}
        # The canonical form has `dataset_<uuid>` for the alias `dataset_7`.
        plain = macros.ALIAS.sub(lambda alias: re.sub(r"\W", "_", alias[0]), text)
        self.trees = statements(before + JINJA.sub(_mask, plain) + after, backend)
        try:
            self.scopes = [scope for tree in self.trees for scope in traverse_scope(tree)]
        except SqlglotError as error:
            raise Unreadable(str(error)) from error
        if not self.scopes:
            raise Unreadable("it is no query")

    def edited(self) -> str:
        text = self.text
        for (start, end), new in sorted(self._edits.items(), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def is_called(self, identifier: object, name: str) -> bool:
        if not isinstance(identifier, exp.Identifier):
            return False
        # The one engine on which case tells columns apart. HANA only borrows its dialect.
        if self._dialect == "postgres" and not identifiers.folds_up(self._backend):
            return (identifier.name if identifier.quoted else identifier.name.lower()) == name
        return fold(identifier.name) == fold(name)

    def is_call(self, column: exp.Column) -> bool:
        """sqlglot reads some calls without brackets as columns, such as PostgreSQL's `user`."""
        is_bare = not (column.table or column.this.quoted)
        return is_bare and identifiers.is_function(column.name, self._backend)

    def identifiers(self, name: str) -> Iterator[exp.Identifier]:
        found = (node for tree in self.trees for node in tree.find_all(exp.Identifier))
        return (node for node in found if self.is_called(node, name))

    def written(self, identifier: exp.Identifier) -> str:
        return self.text[slice(*self._span(identifier))]

    def spelt(self, name: str, like: exp.Identifier) -> str:
        """In the same quotes as the other name, or in any if it needs some."""
        if guard.JINJA.search(name):
            raise InvalidInput(
                Text(
                    "{name} cannot be written into SQL: Superset would read it as Jinja.", name=name
                )
            )
        if not (like.quoted or self._always_quotes):
            return identifiers.identifier(name, self._backend)
        # Where one name is kept in lower case by its quotes, its successor is likely to be too.
        keeps_case = like.quoted and like.name.islower()
        text = identifiers.quoted(name, self._backend, keeps_case=keeps_case)
        opening, closing = self.written(like)[:1], self.written(like)[-1:]
        needs_no_escape = len(text) == len(name) + 2 and closing not in name
        return opening + text[1:-1] + closing if like.quoted and needs_no_escape else text

    def share_quotes(self, one: exp.Identifier, other: exp.Identifier) -> bool:
        """As the parts of BigQuery's `project.dataset.table` do."""
        return self._span(one) == self._span(other)

    def replace(self, identifier: exp.Identifier, text: str) -> None:
        start, end = self._span(identifier)
        if start >= 0 and end <= len(self.text):
            self._edits[start, end] = text

    def _span(self, identifier: exp.Identifier) -> tuple[int, int]:
        return identifier.meta["start"] - self._offset, identifier.meta["end"] + 1 - self._offset


def source_called(scope: Scope | None, name: str) -> object:
    """The table or the subquery that a qualifier means, also from an outer query."""
    while scope:
        for alias, node in scope.references:
            if fold(alias) == fold(name):
                return scope.sources.get(alias, node)
        scope = scope.parent
    return None


def _mask(jinja: re.Match[str]) -> str:
    """SQL of the same length, so that positions hold."""
    text = jinja[0]
    if not text.startswith("{{"):
        return " " * len(text)
    number = macros.embedded_by(text)
    return "_" * len(text) if number is None else Table.of_dataset(number).name.ljust(len(text))
