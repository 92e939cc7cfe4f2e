"""The places where one object names another.

Each kind has one function, its spec's `walk`, that visits them all and can rewrite them.
Translating ids, lineage, "unused" and what a removal must spare all use it, so they agree.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from db.columns import Json
from ops.kinds.chart_queries import Query, queries
from ops.kinds.fields import UUID

WRITTEN_KEY = rf"[0-9]{{1,18}}|<{UUID.pattern}>"
"""An id inside a text, or what the canonical form has in its place."""


class Reference(NamedTuple):
    kind: str
    key: Any
    """An instance's id or, in the canonical form, a UUID or a name."""
    part: str | None = None
    """The name of the filter or display control that makes it, or the macro's call."""
    settings: Json | None = None
    """With which it queries a dataset, in the form of a chart's params."""
    is_in_jinja: bool = False
    is_link: bool = False
    """It only leads to the object, and does not need it."""
    sql: str | None = None
    """The query that it runs in a database."""

    @property
    def is_number(self) -> bool:
        """Whether it is an id in a text, or a macro's call that computes one."""
        return (self.is_in_jinja or self.is_link) and not isinstance(self.key, str)

    def queries(self) -> list[Query]:
        """The columns, metrics and conditions that it asks of the dataset."""
        return queries(self.settings or {})


Visit = Callable[[Reference], Any]
"""Returns the key to put in the reference's place. None drops the reference."""

Translate = Callable[[str, Any], Any]
"""The same from the kind and the key alone: an id as a UUID, say."""


def translating(translate: Translate) -> Visit:
    return lambda reference: translate(reference.kind, reference.key)


def visit_all(visit: Visit, kind: str, keys: Iterable[Any]) -> list[Any]:
    return [new for key in keys if (new := visit(Reference(kind, key))) is not None]


def visit_field(visit: Visit, kind: str, holder: Json, field: str, **details: Any) -> None:
    """Rewrites the holder in place."""
    old = holder.pop(field, None)
    if old is not None and (new := visit(Reference(kind, old, **details))) is not None:
        holder[field] = new


def visit_written(visit: Visit, kind: str, written: str, **details: Any) -> str:
    """Text cannot do without the key, so one that is dropped stays as a bare number or UUID."""
    old = int(written) if written.isdecimal() else written.strip("<>")
    new = visit(Reference(kind, old, **details))
    return f"<{new}>" if isinstance(new, str) else str(old if new is None else new)
