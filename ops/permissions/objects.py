"""People and assets, cut down to the fields on which access hangs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import layout
from ops.kinds.datasets import PARTS
from ops.kinds.fields import objects
from ops.kinds.roles import PUBLIC
from ops.live.warehouse import UNKNOWN_TABLES, Place
from ops.objects import Access, Asset
from ops.objects.assets import digest

JINJA = re.compile(r"\{[{%].*?[%}]\}", re.DOTALL)
SUBQUERY = re.compile(r"\bselect\b", re.IGNORECASE)
EMBEDDED_DATASET = re.compile(r"\{\{[\s-]*dataset\s*\([^(){}]*\)[\s-]*\}\}")
PLAIN_JINJA = re.compile(
    r"""\{\{[\s-]*\w+(\([\w\s,'"=<>\[\].-]*\))?(\s*\|\s*where_in)?[\s-]*\}\}"""
    r"|\{%[\s-]*(if|elif|else|endif)\b.*",
    re.DOTALL,
)
"""A value, one call, or a branch. Other Jinja can spell out any SQL."""


@dataclass(frozen=True)
class Person:
    name: Text | str
    id: int | None = None
    roles: tuple[str, ...] = ()
    through_groups: tuple[tuple[str, str], ...] = ()
    """Each a role, and the group that gives it."""
    active: bool = True
    details: Json = field(default_factory=dict, compare=False)
    """Their row in Superset's list."""
    is_supposed: bool = False
    """They stand for anybody with these roles, and are taken to have the basic permissions."""

    @property
    def all_roles(self) -> frozenset[str]:
        return frozenset([*self.roles, *(role for role, _ in self.through_groups)])

    def edited(self, fields: Json) -> "Person":
        roles = tuple(fields.get("roles", self.roles))
        return replace(self, roles=roles, active=fields.get("active", self.active))


VISITOR = Person(Text("Anyone, without signing in"), roles=(PUBLIC,))


def holder_of(role: str) -> Person:
    return Person(Text("role {name}", name=role), roles=(role,), is_supposed=True)


@dataclass(frozen=True)
class Database:
    id: int = 0
    backend: str = ""
    default_catalog: str | None = None


@dataclass(frozen=True)
class Dashboard:
    uuid: str
    name: str = field(compare=False)
    published: bool = True
    owners: frozenset[int] = frozenset()
    roles: frozenset[str] = frozenset()
    charts: frozenset[str] = frozenset()
    filter_datasets: frozenset[str] = frozenset()

    @classmethod
    def of(cls, asset: Asset, access: Access) -> "Dashboard":
        return cls(
            asset.uuid,
            asset.name,
            asset.is_published,
            frozenset(owner.id for owner in access.owners),
            frozenset(access.roles),
            frozenset(layout.charts(asset.content["layout"])),
            frozenset(filter_targets(asset.content["metadata"])),
        )


@dataclass(frozen=True)
class Chart:
    dataset: str | None
    layers: frozenset[str] = frozenset()
    """The charts that it draws on one map."""

    @classmethod
    def of(cls, asset: Asset) -> "Chart":
        return cls(asset.content.get("dataset"), frozenset(map_layers(asset.content["params"])))


@dataclass(frozen=True)
class Dataset:
    place: Place
    """Superset finds it by this, for grants on a schema, for inherited rules and in SQL Lab."""
    backend: str = ""
    owners: frozenset[int] = frozenset()
    sql: str | None = None
    subqueries: frozenset[str] = frozenset()
    """Its metrics and calculated columns that may read tables of their own."""
    parameters: str = ""
    """The values that its Jinja, and that of its rules, is given."""
    lends_rules: bool = True
    """False while it is on its way to another place, and no virtual dataset finds it."""

    @classmethod
    def of(cls, asset: Asset, access: Access, databases: Mapping[str, Database]) -> "Dataset":
        place, content = Place.of(asset), asset.content
        database = databases.get(place.database, Database())
        members = [member for part in PARTS for member in content[part].values()]
        expressions = [member.get("expression", "") for member in members]
        return cls(
            place._replace(catalog=place.catalog or database.default_catalog),
            database.backend,
            frozenset(owner.id for owner in access.owners),
            content.get("sql"),
            frozenset(sql for sql in expressions if SUBQUERY.search(sql) or JINJA.search(sql)),
            str(content.get("template_params") or ""),
        )

    @property
    def name(self) -> str:
        return self.place.name

    @property
    def tables(self) -> frozenset[Place]:
        return self._read_by(self.sql) if self.sql else frozenset([self.place])

    @property
    def tables_of_subqueries(self) -> frozenset[Place]:
        return frozenset().union(*(self._read_by(f"SELECT {sql}") for sql in self.subqueries))

    @property
    def source(self) -> tuple[str | None, str]:
        return self.sql, self.parameters

    def reads_as(self, other: "Dataset") -> bool:
        """Whether both are in one place, and read the same tables."""
        return self.place == other.place and (
            (self.source, self.subqueries) == (other.source, other.subqueries)
            or (self.tables, self.tables_of_subqueries)
            == (other.tables, other.tables_of_subqueries)
        )

    def is_ruled_as(self, other: "Dataset", clause: str) -> bool:
        """Whether a rule's clause means the same on both. SQL can give its columns any value."""
        if self.source == other.source:
            return True
        if JINJA.search(clause) and self.parameters != other.parameters:
            return False

        from ops.sql.rule_basis import basis_of  # sqlglot is slow to load.

        one, another = (each.sql or "SELECT * FROM source" for each in (self, other))
        if JINJA.search(clause):  # It can name any column.
            return one == another
        return basis_of(clause, one, self.backend) == basis_of(clause, another, self.backend)

    def _read_by(self, sql: str) -> frozenset[Place]:
        """Whatever cannot be told from the SQL counts as one more table, until it is edited."""
        tables, has_more = _tables_in(sql, self.place, self.backend)
        jinja = JINJA.findall(sql)
        unknown = [sql] if has_more else []
        unknown += [
            each for each in jinja if SUBQUERY.search(each) or not PLAIN_JINJA.fullmatch(each)
        ]
        if jinja and (unknown or SUBQUERY.search(self.parameters)):
            unknown.append(self.parameters)
        place = Place(self.place.database, None, None, UNKNOWN_TABLES + digest(unknown))
        return tables | {place} if unknown else tables

    @property
    def unread_sql(self) -> str:
        """The part of its SQL in which tables may be named unnoticed."""
        sql = self.sql or ""
        has_more = sql and _tables_in(sql, self.place, self.backend)[1]
        return sql if has_more else " ".join(filter(SUBQUERY.search, JINJA.findall(sql)))


def filter_targets(metadata: Json) -> list[str]:
    """Return the keys of the datasets from which a dashboard's filters take their choices."""
    filters = objects(metadata.get("native_filter_configuration"))
    targets = [target for each in filters for target in objects(each.get("targets"))]
    return [str(target["datasetId"]) for target in targets if "datasetId" in target]


def map_layers(params: Json) -> list[str]:
    layers = params.get("deck_slices") if params.get("viz_type") == "deck_multi" else None
    return list(map(str, layers)) if isinstance(layers, list) else []


def may_be_same(one: Place, other: Place) -> bool:
    """Whether two names can mean one table. Many databases ignore case, and have defaults."""
    pairs = zip(one[1:], other[1:], strict=True)
    return one.database == other.database and all(
        a is None or b is None or fold(a) == fold(b) for a, b in pairs
    )


@lru_cache(maxsize=4096)
def _tables_in(sql: str, own: Place, backend: str) -> tuple[frozenset[Place], bool]:
    """Return the tables that it names, and whether it may read others."""
    from ops.sql import references  # sqlglot is slow to load.

    # Superset runs `dataset(7)` under the reader's own grants and rules, so it opens nothing.
    sql = EMBEDDED_DATASET.sub("(SELECT 1) AS embedded", sql)
    found = {
        Place(own.database, table.catalog or own.catalog, table.db or own.schema, table.name)
        for table in references.tables_in(sql, backend)
    }
    return frozenset(found), not references.names_all_its_tables(sql, backend)
