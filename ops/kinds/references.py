"""The places where one object names another.

Each kind has one function, its spec's `walk`, that visits them all and can rewrite them.
Translating ids, lineage, "unused" and what a removal must spare all use it, so they agree.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from db.columns import Json
from ops.kinds.chart_queries import Query, queries


class Reference(NamedTuple):
    kind: str
    key: Any
    """An instance's id or, in the canonical form, a UUID or a name."""
    part: str | None = None
    """The name of the filter or display control that makes it."""
    settings: Json | None = None
    """With which it queries a dataset, in the form of a chart's params."""
    is_in_jinja: bool = False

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
