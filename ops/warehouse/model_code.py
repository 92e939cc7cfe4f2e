"""What the code of a project's models says about their columns, before a change and after it."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Literal

from sqlglot import exp

from core.names import fold
from ops.sql import outputs
from ops.sql.outputs import CONSTANT, Output, Shape
from ops.warehouse.project import Model, Project

Side = Literal["before", "after"]


class ModelCode:
    """Parsing is slow, so it reads only the code that a change can reach."""

    def __init__(self, before: Project, after: Project, wanted: Iterable[str]) -> None:
        self._projects: dict[Side, Project] = {"before": before, "after": after}
        self.shape = cache(self._shape)
        self.settled: set[str] = set()
        """The models whose own code is the same, as are the columns of their parents."""
        altered: set[str] = set()
        for model in after.parents_first(wanted):
            old = before.models.get(model.key)
            if old and altered.isdisjoint(model.parents) and self.is_same(old, model):
                self.settled.add(model.key)
            elif not (old and self._gives_the_same(model.key)):
                altered.add(model.key)

    def is_same(self, old: Model, new: Model) -> bool:
        if old.code and new.code:
            return self._plain(old, old.code) == self._plain(new, new.code)
        return old.checksum == new.checksum and self._edited_macros.isdisjoint(new.macros)

    def renames(self, old: Model, new: Model) -> dict[str, str]:
        """Return by folded old name the new name of each expression that stays the same."""
        first, second = self.shape("before", old.key, True), self.shape("after", new.key, True)
        if not (first and second):
            return {}
        gone = [each for key, each in first.columns.items() if key not in second.columns]
        added = [each for key, each in second.columns.items() if key not in first.columns]
        names = {each.origin: each.name for each in _unmistakable(added)}
        return {fold(e.name): names[e.origin] for e in _unmistakable(gone) if e.origin in names}

    def _gives_the_same(self, key: str) -> bool:
        old, new = self.shape("before", key), self.shape("after", key)
        if not (old and new):
            return False
        return old == new

    def _shape(self, side: Side, key: str, with_origins: bool = False) -> Shape | None:
        project = self._projects[side]
        model = project.models[key]
        if not (code := model.code or self._borrowed_code(key)):
            return None

        def table(node: exp.Table) -> Shape:
            named = [each for each in project.read_by(model) if self._is_named(each, node.name)]
            named = [each for each in named if fold(each.schema) == fold(node.db)] or named
            if len({each.key for each in named}) != 1:
                return Shape.of_unknown(fold(f"{node.db}.{node.name}"))
            return self._as_parent(side, named[0].key, with_origins)

        return outputs.of_query(code, project.backend, table, with_origins=with_origins)

    def _as_parent(self, side: Side, key: str, with_origins: bool) -> Shape:
        model = self._projects[side].models[key]
        if key in self.settled:  # Both sides get one answer, so that no difference starts here.
            if built := next(filter(None, (each.built for each in self._both(key))), None):
                return Shape.of_table(key, built)
            shape = self.shape("before", key, with_origins) or self.shape(
                "after", key, with_origins
            )
            return shape or Shape.of_unknown(key)
        shape = self.shape(side, key, with_origins)
        if shape and not (shape.unknown and model.built):
            return shape
        if not model.built:
            return Shape.of_unknown(f"{key} {side}")
        listed = Shape.of_table(key, model.built).columns
        if not shape:
            return Shape(listed)
        return Shape({k: v._replace(origin=shape.origin_of(k) or "") for k, v in listed.items()})

    def _borrowed_code(self, key: str) -> str | None:
        """A run compiles only what it selects. Without macros, a file gives the same code."""
        both = self._both(key)
        is_same = len(both) == 2 and both[0].checksum == both[1].checksum and not both[1].macros
        return both[0].code or both[1].code if is_same else None

    def _both(self, key: str) -> list[Model]:
        return [each.models[key] for each in self._projects.values() if key in each.models]

    def _is_named(self, model: Model, name: str) -> bool:
        """With `--defer`, a pull request's code names production's tables."""
        return any(fold(each.table) == fold(name) for each in self._both(model.key))

    def _plain(self, model: Model, code: str) -> str:
        """Return the code without the names that differ from one target to the next."""
        keys = {e.key for its in self._projects.values() for e in [model, *its.read_by(model)]}
        names = {each.relation: key for key in keys for each in self._both(key) if each.relation}
        for relation in sorted(names, key=len, reverse=True):
            code = code.replace(relation, names[relation])
        return code.strip()

    @cached_property
    def _edited_macros(self) -> set[str]:
        """With those that call them."""
        old, new = (project.macros for project in self._projects.values())
        edited: set[str] = set()
        found = {key for key, macro in new.items() if old.get(key) != macro}
        while found:
            edited |= found
            found = {
                key for key, macro in new.items() if not edited.isdisjoint(macro.calls)
            } - edited
        return edited


def _unmistakable(columns: list[Output]) -> list[Output]:
    """Two columns that are both NULL, say, need not mean the same."""
    counts = Counter(each.origin for each in columns)
    return [e for e in columns if counts[e.origin] == 1 and not e.origin.startswith(CONSTANT)]
