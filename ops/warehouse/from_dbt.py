"""How production's tables would differ once a dbt project is deployed."""

from collections.abc import Callable, Mapping
from functools import cached_property

from core import parallel
from core.names import fold
from core.text import Text
from ops.live.warehouse import Place
from ops.warehouse.differences import Comparison, Difference, Doubt
from ops.warehouse.model_code import ModelCode, Side
from ops.warehouse.project import Columns, Model, Project


def compare(
    before: Project | None,
    after: Project,
    places: Mapping[str, list[Place]],
    live: Callable[[Place], Columns | None],
) -> Comparison:
    """Compare the models that have `places`, which is by their keys in production.

    `live` gives a table's present columns where `before` does not tell them.
    """
    return _Comparer(before, after, places, live).compared()


class _Comparer:
    def __init__(
        self,
        before: Project | None,
        after: Project,
        places: Mapping[str, list[Place]],
        live: Callable[[Place], Columns | None],
    ) -> None:
        self._before, self._after = before or Project(), after
        self._places, self._live = places, live
        production = (before or after).models
        self._wanted = [production[key] for key in sorted(places) if production[key].is_ours]
        self._added = [
            each
            for key, each in after.models.items()
            if before and each.is_ours and key not in before.models
        ]
        is_any_gone = any(each.key not in after.models for each in self._wanted)
        keys = [each.key for each in self._wanted + self._added * is_any_gone]
        self._code = ModelCode(self._before, after, keys)
        self._found = Comparison()

    def compared(self) -> Comparison:
        if not self._before.models:
            parallel.each(self._live, [self._places[each.key][0] for each in self._wanted])
        for model in self._wanted:
            for place in self._places[model.key]:
                if self._before.models:
                    self._follow(model, place)
                else:
                    self._compare_columns(None, model, place)
        checksums = {key: each.checksum for key, each in self._after.models.items()}
        self._found.alters_unread = not self._before.models or any(
            key not in self._places and checksums.get(key, "gone") != each.checksum
            for key, each in self._before.models.items()
        )
        return self._found

    def _follow(self, old: Model, place: Place) -> None:
        """Find what makes the table afterwards, or else what has become of its model."""
        new = self._after.models.get(old.key)
        new = new if new and new.is_ours else None
        heir = self._heirs.get((fold(old.schema), fold(old.table)))
        if new and self._home_of(new) == (old.schema, old.table):
            heir = new
        if heir:
            self._compare_columns(old, heir, place)
            return
        new, is_sure = (new, True) if new else self._successor_of(old)
        name = None
        if new:
            schema, table = self._home_of(new)
            name = table if schema == old.schema else schema and f"{schema}.{table}"
        if new and name and is_sure:
            self._compare_columns(old, new, place)
        self._found.differences.append(
            Difference(place, new=name, is_sure=is_sure and bool(name), is_abandoned=True)
        )

    @cached_property
    def _heirs(self) -> dict[tuple[str, str], Model]:
        """The models by the schema and the table that they will have in production."""
        homes = ((self._home_of(e), e) for e in self._after.models.values() if e.is_ours)
        return {(fold(schema or ""), fold(table)): each for (schema, table), each in homes}

    def _home_of(self, new: Model) -> tuple[str | None, str]:
        """Return its schema and table in production. A pull request builds it elsewhere."""
        old = self._before.models.get(new.key)
        if not old:
            return self._schema_for(new), new.table
        if old.catalog_setting != new.catalog_setting and old.catalog != new.catalog:
            return None, new.table
        is_named_alike = old.alias_setting == new.alias_setting and (
            new.alias_setting or old.table in new.table
        )
        schema = old.schema if old.schema_setting == new.schema_setting else self._schema_for(new)
        return schema, old.table if is_named_alike else new.table

    def _schema_for(self, new: Model) -> str | None:
        """Go by a model with the same setting, or else by dbt's own rule: `target_setting`."""
        if new.schema_setting in self._schemas:
            return self._schemas[new.schema_setting]
        pairs = {
            (each.schema, self._before.models[key].schema)
            for key, each in self._after.models.items()
            if key in self._before.models and each.is_ours
            if each.schema_setting == self._before.models[key].schema_setting
        }
        if pairs and all(ours == theirs for ours, theirs in pairs):
            return new.schema
        is_usual = new.schema.endswith(f"_{new.schema_setting}") and None in self._schemas
        return f"{self._schemas[None]}_{new.schema_setting}" if is_usual else None

    @cached_property
    def _schemas(self) -> dict[str | None, str]:
        return {e.schema_setting: e.schema for e in self._before.models.values() if e.is_ours}

    def _successor_of(self, old: Model) -> tuple[Model | None, bool]:
        """Return the new model that it may have become, and whether that has the same code."""
        same = [each for each in self._added if self._code.is_same(old, each)]
        if len(same) == 1 and (old.code or old.checksum):
            return same[0], True
        own = self._names("before", old)
        alike = same or [each for each in self._added if own and own <= self._names("after", each)]
        return alike[0] if len(alike) == 1 else None, False

    def _names(self, side: Side, model: Model) -> set[str]:
        if model.built:
            return set(map(fold, model.built))
        shape = self._code.shape(side, model.key)
        return set(shape.columns) if shape else set()

    def _compare_columns(self, old: Model | None, new: Model, place: Place) -> None:
        is_settled = old is not None and old.key == new.key and new.key in self._code.settled
        if is_settled:
            # A fresh build lacks what an incremental table has kept, which is not this change.
            if old and old.built and new.built and not new.keeps_old_columns:
                self._compare_catalogs(old, new, place)
            return
        present = self._present(old, place)
        if present is None:
            self._doubt(place, Text("Its present columns are not known."))
        if not present:
            return
        if (coming := self._coming(old, new, present)) is None:
            self._doubt(place, self._why_unknown(new))
            return
        if old and old.keeps_old_columns:
            present = self._less_leftovers(old, present, coming)
        is_same = _same_names(present, coming)
        if is_same and self._after.is_catalog_older and not self._code.shape("after", new.key):
            self._doubt(place, Text("The catalog is older than the manifest. Generate it again."))
        renamed = self._code.renames(old, new) if old and not is_same else {}
        spelt = {fold(name): name for name in coming}
        renamed = {key: spelt[fold(name)] for key, name in renamed.items() if fold(name) in spelt}
        self._found.add_columns(place, present, coming, renamed)

    def _compare_catalogs(self, old: Model, new: Model, place: Place) -> None:
        """The code is the same, so a pull request's table may be left from an earlier commit."""
        present, coming = old.built or {}, new.built or {}
        if present != coming:
            present = self._present(old, place) or present
            is_elsewhere = (old.catalog, old.schema) != (new.catalog, new.schema)
            may_be_stale = is_elsewhere or self._after.is_catalog_older
            shape = self._code.shape("after", new.key) if may_be_stale else None
            if shape and not new.is_altered_by_hook:
                lacking = shape.columns.keys() - set(map(fold, coming))
                coming = coming | {n: kind for n, kind in present.items() if fold(n) in lacking}
        self._found.add_columns(place, present, coming, {})

    def _less_leftovers(self, old: Model, present: Columns, coming: Columns) -> Columns:
        """Return them without those that only earlier code gave, and that the table will keep."""
        shape = self._code.shape("before", old.key)
        if not shape or shape.unknown:
            return present
        made = shape.columns.keys() | set(map(fold, coming))
        return {name: kind for name, kind in present.items() if fold(name) in made}

    def _present(self, old: Model | None, place: Place) -> Columns | None:
        if old and old.built:
            return (self._live(place) if self._before.is_catalog_older else None) or old.built
        shape = old and self._code.shape("before", old.key)
        if shape and not shape.unknown:
            return {each.name: each.type for each in shape.columns.values()}
        return self._live(place)

    def _coming(self, old: Model | None, new: Model, present: Columns) -> Columns | None:
        """Return the columns that the table will have.

        A catalog shows the warehouse, and so the old table if the model has not been run. The
        code decides where the catalog shows no difference, or was left by an earlier run.
        """
        built, shape = new.built, self._code.shape("after", new.key)
        is_telling = built and (new.keeps_old_columns or not _same_names(built, present))
        if not shape or (is_telling and not self._after.is_catalog_older):
            return built
        types = {fold(name): kind for name, kind in (built or {}).items()}
        coded = {each.name: types.get(key, each.type) for key, each in shape.columns.items()}
        earlier = old and self._code.shape("before", old.key)
        if earlier and earlier.unknown == shape.unknown:
            # What neither code names comes from elsewhere, such as a hook, and so stays.
            named = earlier.columns.keys() | shape.columns.keys()
            return {
                name: types.get(fold(name), "") for name in present if fold(name) not in named
            } | coded
        if set(map(fold, present)) <= shape.columns.keys():
            return coded
        is_whole = not (shape.unknown or new.keeps_old_columns or new.is_altered_by_hook)
        return coded if is_whole else built

    def _why_unknown(self, new: Model) -> Text:
        if not new.code:
            return Text(
                "{model} is not in the catalog, and has no compiled SQL. Build it, and run "
                "`dbt docs generate`.",
                model=new.name,
            )
        return Text(
            "{model} is not in the catalog, and its SQL does not tell all its columns. Build it, "
            "and run `dbt docs generate`.",
            model=new.name,
        )

    def _doubt(self, place: Place, cause: Text) -> None:
        self._found.doubts.append(Doubt("table", Difference(place).name, cause))


def _same_names(one: Columns, other: Columns) -> bool:
    return set(map(fold, one)) == set(map(fold, other))
