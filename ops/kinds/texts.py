"""Ids that people have written into text: in Jinja macros, and in links.

The canonical form has `<uuid>` in the place of such an id. One that stays a number named nothing
where it was read, or comes from a file of format 1.
"""

from collections.abc import Callable
from typing import Any

from db.columns import Json
from ops.kinds import links, macros
from ops.kinds.references import Reference, Translate, Visit

TEMPLATED = frozenset(
    {"sql", "expression", "fetch_values_predicate", "clause", "sqlExpression", "where", "having"}
)
"""The fields that Superset renders as Jinja. Elsewhere a macro is only text."""


def visited(content: Json, visit: Visit) -> Json:
    """Returns a copy that shares nothing with `content`."""

    def rewrite(field: str, text: str) -> str:
        return links.visited(macros.visited(text, visit) if field in TEMPLATED else text, visit)

    return _rewritten(content, rewrite)


def canonical(content: Json, site: str, key_of: Translate) -> Json:
    """As it is read from the Superset at the address `site`. Doing it twice changes nothing."""

    def visit(found: Reference) -> Any:
        return key_of(found.kind, found.key) if found.is_number else found.key

    return visited(_rewritten(content, lambda _, text: links.moved(text, site, links.SITE)), visit)


def local(content: Json, site: str, id_of: Translate) -> Json:
    """As it is written there. What has no id yet goes by its bare UUID."""

    def visit(found: Reference) -> Any:
        return found.key if found.is_number else id_of(found.kind, found.key)

    return _rewritten(visited(content, visit), lambda _, text: links.moved(text, links.SITE, site))


def with_sql(content: Json, rewrite: Callable[[str, str], str]) -> Json:
    """Return a copy in which `rewrite` has had each piece of SQL, with the name of its field."""
    return _rewritten(content, lambda key, text: rewrite(key, text) if key in TEMPLATED else text)


def untranslatable_links(content: Json) -> list[str]:
    found: list[str] = []

    def note(_field: str, text: str) -> str:
        found.extend(links.untranslatable(text))
        return text

    _rewritten(content, note)
    return found


def _rewritten(content: Json, rewrite: Callable[[str, str], str]) -> Json:
    def of(field: str, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: of(key, item) for key, item in value.items()}
        if isinstance(value, list):
            return [of(field, item) for item in value]
        return rewrite(field, value) if isinstance(value, str) else value

    return {key: of(key, value) for key, value in content.items()}
