"""A dbt project, as far as its artifacts say anything about tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from core.errors import InvalidInput
from core.text import Text

Columns = dict[str, str]
"""Types by name. A type that is not known is empty."""


@dataclass(slots=True, kw_only=True)
class Model:
    """A model, a seed, a snapshot or a source."""

    key: str
    """dbt's `unique_id`, which is the same in production and in a pull request."""
    kind: str
    name: str
    group: str
    """Its package, or the source of which it is a table."""
    version: str | float | None
    is_private: bool
    catalog: str | None
    schema: str
    table: str
    relation: str | None
    """Its table as compiled code spells it."""
    catalog_setting: str | None
    schema_setting: str | None
    alias_setting: str | None
    """All three as the project gives them, before a target has had its say."""
    materialized: str
    is_altered_by_hook: bool
    checksum: str | None
    code: str | None
    parents: list[str]
    macros: list[str]
    description: str
    descriptions: dict[str, str]
    """By column. People keep these by hand, so they do not tell which columns there are."""
    built: Columns | None = None
    """What the catalog found in the warehouse."""

    @property
    def has_table(self) -> bool:
        return self.materialized != "ephemeral"

    @property
    def is_ours(self) -> bool:
        """Whether dbt makes its table. A source's stays, whatever the project says."""
        return self.has_table and self.kind != "source"

    @property
    def keeps_old_columns(self) -> bool:
        return self.materialized in ("incremental", "snapshot")


class Macro(NamedTuple):
    digest: int
    calls: list[str]


@dataclass(frozen=True)
class Project:
    name: str | None = None
    backend: str = ""
    models: dict[str, Model] = field(default_factory=dict)
    macros: dict[str, Macro] = field(default_factory=dict)
    is_catalog_older: bool = False
    """An earlier run left the catalog in the folder, so it may be of other code."""

    def parents_first(self, keys: Iterable[str]) -> list[Model]:
        """Return these models and all that they are made from."""
        graph: dict[str, list[str]] = {}
        waiting = [key for key in keys if key in self.models]
        while waiting:
            if (key := waiting.pop()) not in graph:
                graph[key] = [each for each in self.models[key].parents if each in self.models]
                waiting += graph[key]
        try:
            return [self.models[key] for key in TopologicalSorter(graph).static_order()]
        except CycleError as error:
            text = Text("These models depend on each other: {names}.", names=error.args[1])
            raise InvalidInput(text) from error

    def read_by(self, model: Model) -> list[Model]:
        """Return those whose tables its code names. An ephemeral parent's code is part of it."""
        parents = [self.models[key] for key in model.parents if key in self.models]
        return [
            each
            for parent in parents
            for each in ([parent] if parent.has_table else self.read_by(parent))
        ]
