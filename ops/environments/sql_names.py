"""Mapped schemas and catalogs inside the SQL that assets carry."""

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.columns import Json
from db.models import DatabaseMapping
from ops.environments.mappings import Names, local_name
from ops.kinds import ASSETS, dashboards, texts
from ops.kinds.fields import objects
from ops.objects import Asset, State


class Renaming(NamedTuple):
    """What the names in one connection's SQL become."""

    schemas: Mapping[str, str]
    catalogs: Mapping[str, str]
    backend: str
    keeps_quotes: bool = True

    @classmethod
    def between(
        cls, old: DatabaseMapping | None, new: DatabaseMapping | None, backend: str
    ) -> "Renaming":
        """Return the way from one connection's names to another's. None is the shared names."""
        schemas = _pairs(old.schemas if old else {}, new.schemas if new else {})
        catalogs = _pairs(old.catalogs if old else {}, new.catalogs if new else {})
        return cls(schemas, catalogs, backend)

    def for_comparing(self, *, is_done: bool) -> "Renaming":
        """Return one that spells the new names in one way. `is_done` is for SQL that has them."""
        schemas, catalogs = (
            {new: new for new in names.values()} | ({} if is_done else dict(names))
            for names in (self.schemas, self.catalogs)
        )
        return Renaming(schemas, catalogs, self.backend, keeps_quotes=False)

    def found_in(self, text: str) -> list[str]:
        """Return the old names that the text may have. It costs no parsing."""
        return [name for name in (*self.schemas, *self.catalogs) if fold(name) in fold(text)]


def in_state(state: State, renamings: Mapping[str, Renaming]) -> tuple[State, list[Text]]:
    """Rewrite the SQL of all its assets. `renamings` is by the database that a dataset names."""
    by_dataset = {d.uuid: renamings[d.content["database"]] for d in state.all("dataset")}
    assets, blockers = rewritten(state.all(), by_dataset)
    return state.updated(assets), blockers


def rewritten(
    assets: Iterable[Asset], renamings: Mapping[str, Renaming]
) -> tuple[list[Asset], list[Text]]:
    """Return the assets, and a blocker for SQL that had to be left. `renamings` is by dataset."""
    renamings = {uuid: each for uuid, each in renamings.items() if each.schemas or each.catalogs}
    blockers: list[Text] = []
    return [_asset(each, renamings, blockers) if renamings else each for each in assets], blockers


def _asset(asset: Asset, renamings: Mapping[str, Renaming], blockers: list[Text]) -> Asset:
    def on(dataset: Any, holder: Json) -> Json:
        renaming = renamings.get(dataset)
        return texts.with_sql(holder, _rewriter(asset, renaming, blockers)) if renaming else holder

    content = asset.content
    if asset.kind != "dashboard":
        return asset.holding(on(content.get("dataset", asset.uuid), content))
    controls = {
        key: [
            on(next(iter(objects(control.get("targets"))), {}).get("datasetId"), control)
            for control in objects(content["metadata"][key])
        ]
        for key in dashboards.CONTROLS
        if key in content["metadata"]
    }
    return asset.holding(content | {"metadata": content["metadata"] | controls})


def _rewriter(asset: Asset, renaming: Renaming, blockers: list[Text]) -> Callable[[str, str], str]:
    variables = json.dumps(asset.content.get("template_params", ""), ensure_ascii=False)

    def rewrite(field: str, sql: str) -> str:
        if not (names := renaming.found_in(f"{sql} {variables}")):
            return sql
        from ops.sql import qualifiers  # sqlglot is slow to load.

        try:
            return qualifiers.renamed(
                sql,
                renaming.schemas,
                renaming.catalogs,
                renaming.backend,
                is_query=field == "sql",
                variables=variables,
                keeps_quotes=renaming.keeps_quotes,
            )
        except InvalidInput as error:
            blocker = Text(
                "SQL of the {kind} “{name}” names {names}, which is mapped, and cannot be "
                "rewritten safely. {cause} Write the name in plain SQL, or leave it out.",
                kind=ASSETS[asset.kind].title,
                name=asset.name,
                names=names,
                cause=error.text,
            )
            if blocker not in blockers:
                blockers.append(blocker)
            return sql

    return rewrite


def _pairs(old: Names, new: Names) -> dict[str, str]:
    pairs = dict(new) | {local: local_name(new, logical) for logical, local in old.items()}
    return {name: other for name, other in pairs.items() if name != other}
