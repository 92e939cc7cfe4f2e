"""Which table or dataset a person means when they say that something was renamed."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field

from core.errors import Ambiguous, NotFound
from core.names import fold, near
from core.text import Text
from db.columns import Json
from ops.live.warehouse import IS_AHEAD, Place, Warehouse
from ops.objects import Asset
from ops.sql.identifiers import folds_up
from ops.sql.references import Table, has_word
from ops.superset import SupersetError


@dataclass(frozen=True)
class Located:
    old: str
    new: str
    """Both as the datasets and the database spell them."""
    tables: list[Place] = field(default_factory=list)
    datasets: list[Asset] = field(default_factory=list)
    """For a name that is a dataset's own, and no table's."""
    objection: Text | None = None
    """Why the new name looks wrong."""
    doubt: Text | None = None
    """Why it could not be checked."""
    old_remains: bool = False
    """Both exist, so only the uses move from one to the other."""


class Locator:
    def __init__(self, datasets: list[Asset], warehouse: Warehouse, environment: str) -> None:
        self._datasets = datasets
        self._warehouse = warehouse
        self._environment = environment

    def column(self, old: str, new: str, table: str | None) -> Located:
        among = self._on(table) if table else self._datasets
        old = _spelling(old, [name for each in among for name in each.content["columns"]])
        if table and (coming := self._coming(old, new, self._tables_of(among, table))):
            return coming
        calculated = [
            each for each in among if each.content["columns"].get(old, {}).get("expression")
        ]
        plain = [
            each for each in among if old in each.content["columns"] and each not in calculated
        ]
        holders = self._tables_of([each for each in plain if "sql" not in each.content], table)
        readers = [each for each in among if has_word(each.content.get("sql", ""), fold(old))]
        refreshed = [each for each in among if table or new in each.content["columns"]]
        others = self._tables_of([*plain, *readers, *refreshed], table)

        def is_renamed(place: Place) -> bool:
            names = list(map(fold, self._columns(place)))
            return _spelling(new, self._columns(place)) in self._columns(place) and (
                fold(old) not in names or fold(old) == fold(new)
            )

        if renamed := list(filter(is_renamed, holders)):
            return self._in_tables(old, new, renamed)
        if renamed := [
            place for place in others if is_renamed(place) and not (calculated or holders)
        ]:
            return self._in_tables(old, new, [self._sole(old, renamed)])
        if holders:
            having = [place for place in holders if new in self._columns(place)]
            return self._in_tables(old, new, [self._sole(old, having or holders)])
        named = [each for each in among if table and _is_named(Place.of(each), table)]
        if own := calculated or [each for each in named or plain if "sql" in each.content]:
            return self._in_dataset(old, new, self._sole_dataset(old, own))
        if others and (table or readers):
            return self._in_tables(old, new, [self._sole(old, others)])
        raise self._unknown(old, [name for each in among for name in each.content["columns"]])

    def metric(
        self, old: str, new: str, table: str | None, is_used: Callable[[Asset], bool]
    ) -> Located:
        """`is_used` says whether a dataset's charts still name the old metric."""
        among = self._on(table) if table else self._datasets
        among = [each for each in among if table and _is_named(Place.of(each), table)] or among
        known = [name for each in among for name in each.content["metrics"]]
        lacking = [each for each in among if old not in each.content["metrics"] and is_used(each)]
        if renamed := [each for each in lacking if new in each.content["metrics"]]:
            return Located(old, new, datasets=renamed)
        if having := [each for each in among if _spelling(old, known) in each.content["metrics"]]:
            dataset = self._sole_dataset(old, having)
            remains = new in dataset.content["metrics"]
            return Located(_spelling(old, known), new, datasets=[dataset], old_remains=remains)
        if lacking:
            raise self._unknown(new, [name for each in lacking for name in each.content["metrics"]])
        raise self._unknown(old, known)

    def table(self, old: str, new: str) -> Located:
        """`new` may have another schema."""
        tables = self._tables_of(self._on(old), old)
        if not tables:
            raise NotFound(
                Text(
                    "“{name}” is a virtual dataset, not a table. To rename it, update its name.",
                    name=old,
                )
            )
        renamed = [p for p in tables if self._columns(moved(p, new)) and not self._columns(p)]
        tables = renamed or [self._sole(old, tables)]
        wanted = moved(tables[0], new)
        if self._columns(wanted):
            return Located(old, new, tables)
        if doubt := self._doubt(tables[0]):
            return Located(old, new, tables, doubt=doubt)
        names = self._warehouse.neighbours(wanted) if wanted.schema else []
        lack = Text("{database} has no table {name}.", database=wanted.database, name=str(wanted))
        return Located(old, new, tables, objection=_with_similar(lack, wanted.name, names))

    def _coming(self, old: str, new: str, tables: list[Place]) -> Located | None:
        """Return a rename that the warehouse is yet to make, if the plan will wait for that."""
        if not IS_AHEAD.get():
            return None
        having = [place for place in tables if fold(old) in map(fold, self._columns(place))]
        if not having or fold(new) in map(fold, self._columns(having[0])):
            return None
        self._sole(old, list({each._replace(catalog=None): each for each in having}.values()))
        if folds_up(self._warehouse.backend(having[0].database)):  # It will be spelt as the rest.
            new = new.lower() if old.islower() else new.upper() if old.isupper() else new
        return Located(old, new, having)

    def _in_tables(self, old: str, new: str, tables: list[Place]) -> Located:
        columns = self._columns(tables[0])
        if not columns:
            missing = Text("The table {name} was not found in its database.", name=str(tables[0]))
            return Located(old, new, tables, doubt=self._doubt(tables[0]) or missing)
        if (new := _spelling(new, columns)) in columns:
            return Located(old, new, tables, old_remains=old in columns)
        lack = Text("The table {table} has no column {name}.", table=str(tables[0]), name=new)
        return Located(old, new, tables, objection=_with_similar(lack, new, columns))

    def _in_dataset(self, old: str, new: str, dataset: Asset) -> Located:
        content, objection = dataset.content, None
        is_calculated = bool(content["columns"].get(old, {}).get("expression"))
        if not (is_calculated or new in content["columns"] or has_word(content["sql"], fold(new))):
            objection = Text("The SQL of {dataset} has no {name}.", dataset=dataset.name, name=new)
        remains = is_calculated and new in content["columns"]
        return Located(old, new, datasets=[dataset], objection=objection, old_remains=remains)

    def _on(self, table: str) -> list[Asset]:
        """The datasets that have this name, or read a table of this name."""
        word = Table.parse(table).name
        found = [
            dataset
            for dataset in self._datasets
            if _is_named(Place.of(dataset), table)
            or (word in fold(dataset.content.get("sql", "")) and self._tables_of([dataset], table))
        ]
        if not found:
            raise self._unknown(table, [dataset.name for dataset in self._datasets])
        return found

    def _tables_of(self, datasets: list[Asset], table: str | None) -> list[Place]:
        """One that is named both with its schema and without counts once."""
        places = {place for dataset in datasets for place in self._warehouse.read_by(dataset)}
        placed = {(place.database, fold(place.name)) for place in places if place.schema}
        wanted = [
            place
            for place in sorted(places, key=lambda place: (str(place), place.database))
            if place.schema or (place.database, fold(place.name)) not in placed
            if table is None or _is_named(place, table)
        ]
        return [place for place in wanted if table in (place.name, str(place))] or wanted

    def _columns(self, place: Place) -> dict[str, Json]:
        with suppress(SupersetError):  # `_doubt` gives the cause.
            return self._warehouse.columns(place)
        return {}

    def _doubt(self, place: Place) -> Text | None:
        try:
            self._warehouse.columns(place)
        except SupersetError as error:
            return error.text
        return None

    def _sole(self, name: str, places: list[Place]) -> Place:
        if len(places) > 1:
            raise Ambiguous(
                Text(
                    "{name} could mean more than one on {environment}: {places}. Give the table "
                    "with its schema, and if need be the database.",
                    name=name,
                    environment=self._environment,
                    places=[f"{place} ({place.database})" for place in places],
                )
            )
        return places[0]

    def _sole_dataset(self, name: str, datasets: list[Asset]) -> Asset:
        self._sole(name, list(map(Place.of, datasets)))
        return datasets[0]

    def _unknown(self, name: str, known: Collection[str]) -> NotFound:
        lack = Text(
            "No dataset on {place} has or reads “{name}”.", place=self._environment, name=name
        )
        return NotFound(_with_similar(lack, name, known))


def moved(place: Place, new: str) -> Place:
    """`new` is a table, or a schema and a table."""
    schema, _, name = new.rpartition(".")
    return place._replace(schema=schema or place.schema, name=name)


def as_table(place: Place) -> Table:
    return Table.of(place.name, place.schema, place.catalog)


def _is_named(place: Place, table: str) -> bool:
    return fold(place.name) == fold(table) or Table.parse(table).may_be(as_table(place))


def _spelling(name: str, known: Collection[str]) -> str:
    return name if name in known else next((k for k in known if fold(k) == fold(name)), name)


def _with_similar(lack: Text, name: str, known: Collection[str]) -> Text:
    similar = near(name, known)
    return (
        Text("{summary} Similar names: {similar}.", summary=lack, similar=similar)
        if similar
        else lack
    )
