from typing import Any, Literal, Self

from pydantic import BaseModel

from core.text import Text, localised
from db.columns import Json
from ops.results import untyped
from ops.results.parts import PARTS, Part

NAMES = {part: name for name, part in PARTS.items()}


class Layout(BaseModel):
    """What Dashwarden knows of a result beside its JSON. It is stored, and never printed."""

    version: Literal[1] = 1
    parts: list[tuple[str, list[str]]] = []
    """Each part's type, and its keys in `data`."""
    is_trouble: bool = False


class Result(BaseModel):
    """What came of a tool or a change."""

    summary: Text
    """A sentence or two, for people and for the model."""
    data: Json = {}
    """What programs read. Given without parts, lists of objects show as tables."""
    layout: Layout = Layout()

    @classmethod
    def of(cls, summary: Text, *parts: Part, is_trouble: bool = False, **fields: Any) -> Self:
        """`is_trouble` if it found something wrong, of which a schedule's webhook should hear."""
        data = {key: value for part in parts for key, value in part.data.items()}
        described = [(NAMES[type(part)], list(part.data)) for part in parts if type(part) in NAMES]
        layout = Layout(parts=described, is_trouble=is_trouble)
        return cls(summary=summary, data=data, layout=layout, **fields)

    @property
    def parts(self) -> list[Part]:
        return self._parts(self.data)

    def parts_for_reader(self) -> list[Part]:
        """With every text in the reader's language."""
        return self._parts(localised(self.data))

    def _parts(self, data: Json) -> list[Part]:
        rest, parts = dict(data), []
        for name, keys in self.layout.parts:
            if own := {key: rest.pop(key) for key in keys if key in rest}:
                parts.append(PARTS[name](**own))
        return parts + untyped.parts_of(rest)
