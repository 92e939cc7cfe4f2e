"""How tables would differ after a change, whether dbt or a migration makes it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from core.names import fold, near
from core.text import Text
from ops.live.warehouse import Place
from ops.warehouse.project import Columns

WRAPPERS = re.compile(r"^((nullable|lowcardinality)\(|simpleaggregatefunction\(\w+, ?)+")
FAMILIES = {
    "other": re.compile(r"interval|array|map|struct|tuple|json|variant|.*\[\]"),
    "time": re.compile(r"date|timestamp|smalldatetime"),
    "number": re.compile(
        r"u?(tiny|small|medium|big|huge)?(int|serial)|(big)?(num|dec)|float|double|real|money"
    ),
    "text": re.compile(r"n?(var)?char|(tiny|medium|long|n|ci)?text|(fixed)?string|enum"),
    "truth": re.compile(r"bool"),
    "uuid": re.compile(r"uuid"),
}
"""Within one of these a type can change, as from `int` to `bigint`, and queries still run."""


@dataclass(frozen=True)
class Difference:
    """A table or a column that would be gone, have another name, or be of another type."""

    table: Place
    column: str | None = None
    new: str | None = None
    is_sure: bool = False
    """There is evidence that `new` is the same thing."""
    types: tuple[str, str] | None = None
    """The old and the new one, of a column that stays."""
    is_abandoned: bool = False
    """dbt drops no table, but leaves one to go stale."""

    @property
    def name(self) -> str:
        return ".".join(filter(None, [self.table.schema, self.table.name, self.column]))

    @property
    def cause(self) -> Text:
        if self.types:
            old, new = self.types
            return Text("{name} changes from {old} to {new}.", name=self.name, old=old, new=new)
        if self.new and self.is_sure:
            return Text("{name} is renamed to {new}.", name=self.name, new=self.new)
        if self.is_abandoned:
            return Text("dbt no longer builds {name}.", name=self.name)
        return Text("{name} is dropped.", name=self.name)


class Doubt(NamedTuple):
    """Something that cannot be judged."""

    kind: str
    name: str
    cause: Text


@dataclass
class Comparison:
    differences: list[Difference] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    present: dict[Place, Columns] = field(default_factory=dict)
    """What the tables have before the change, where that is known."""
    untyped: list[str] = field(default_factory=list)
    """The tables that change, and whose types are not all known."""
    alters_unread: bool = False
    """It may also alter tables that nothing is known to read, and which were not compared."""

    def add_columns(
        self, table: Place, old: Columns, new: Columns, renamed: Mapping[str, str]
    ) -> None:
        """Add how a table's columns differ. `renamed` has the sure new names, by folded old one."""
        known, staying = set(map(fold, old)), {fold(name): kind for name, kind in new.items()}
        gone = [name for name in old if fold(name) not in staying]
        taken = set(map(fold, renamed.values()))
        guesses = _guesses(
            [name for name in gone if fold(name) not in renamed],
            [name for name in new if fold(name) not in known | taken],
        )
        self.present[table] = old
        if not (all(old.values()) and all(staying.get(name, True) for name in known)):
            self.untyped.append(Difference(table).name)
        for name in gone:
            sure = renamed.get(fold(name))
            self.differences.append(Difference(table, name, sure or guesses.get(name), bool(sure)))
        # Where all are spelt otherwise, that is only Snowflake's way, or the catalog's.
        for name in old if old.keys() & new.keys() else ():
            if name not in new and fold(name) in staying:
                cause = Text("Its name changes case, which matters on some databases.")
                self.doubts.append(Doubt("column", Difference(table, name).name, cause))
        for name, kind in old.items():
            later = staying.get(fold(name)) or staying.get(fold(renamed.get(fold(name), "")))
            if later and len({family_of(kind), family_of(later)} - {""}) == 2:
                self.differences.append(Difference(table, name, types=(kind, later)))


def family_of(kind: str) -> str:
    """It is empty for a type of the user's own, which Superset and dbt spell differently."""
    plain = WRAPPERS.sub("", kind.lower())
    found = (name for name, pattern in FAMILIES.items() if pattern.match(plain))
    return next(found, "")


def _guesses(gone: list[str], added: list[str]) -> dict[str, str]:
    """Pair names that are alike, and then the last of each."""
    pairs: dict[str, str] = {}
    for name in gone:
        if (alike := near(name, added, 1, cutoff=60)) and near(alike[0], gone, 1, cutoff=0) == [
            name
        ]:
            pairs[name] = alike[0]
    gone = [name for name in gone if name not in pairs]
    added = [name for name in added if name not in pairs.values()]
    return pairs | ({gone[0]: added[0]} if len(gone) == len(added) == 1 else {})
