"""Who can open what, and which rows they get: Superset's rules of access as a pure function.

It follows DashboardAccessFilter, the security manager's `raise_for_access` and `utils/rls.py`.
Nothing here talks to Superset, so a change can be tried on a copy.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds.roles import ADMIN
from ops.live.warehouse import Place
from ops.permissions import filters
from ops.permissions.filters import ALL_ROWS, Filter
from ops.permissions.objects import Chart, Dashboard, Database, Dataset, Person

OPENS, QUERIES = "can_read on Dashboard", "can_read on Chart"
SQL_LAB = "can_execute_sql_query on SQLLab"
ALL_DATA = "all_datasource_access on all_datasource_access"
ALL_DATABASES = "all_database_access on all_database_access"

K = TypeVar("K")


class Features(NamedTuple):
    dashboard_roles: bool | None = True
    """The flag DASHBOARD_RBAC. Where it is not known, it is taken to be on."""
    rules_in_sql_lab: bool = False
    """The flag RLS_IN_SQLLAB."""
    inherited_rules: bool = True
    """Whether a virtual dataset is filtered by the rules on the tables that it reads."""
    map_layers: bool = True
    """Whether a dashboard's roles also open the data of the layers of its maps."""


class Verdict(NamedTuple):
    allowed: bool
    reasons: list[Text]


class Reach(NamedTuple):
    """All that one person can get at."""

    dashboards: frozenset[str] = frozenset()
    datasets: frozenset[str] = frozenset()
    """Those that they can query by themselves, and not only through a dashboard's role."""
    shown: frozenset[str] = frozenset()
    """Those of which they see data, in either way."""
    permissions: frozenset[str] = frozenset()


class Rows(NamedTuple):
    """What somebody gets of one table."""

    table: Place
    filter: Filter = ALL_ROWS
    is_subquery: bool = False
    """A metric or a calculated column reads it, and Superset applies no rule there."""


@dataclass(frozen=True)
class Rights:
    """One state of all that decides access. Roles and rules go by name, and assets by UUID."""

    people: Mapping[str, Person] = field(default_factory=dict)
    roles: Mapping[str, Json] = field(default_factory=dict)
    rules: Mapping[str, Json] = field(default_factory=dict)
    dashboards: Mapping[str, Dashboard] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    datasets: Mapping[str, Dataset] = field(default_factory=dict)
    databases: Mapping[str, Database] = field(default_factory=dict)
    features: Features = field(default_factory=Features)
    read_by_rules: Mapping[str, frozenset[str]] = field(default_factory=dict)
    """The datasets that each rule's clause takes values from, through a Jinja macro."""

    # What a person gets

    def reach(self, person: Person) -> Reach:
        if not person.active:
            return Reach()
        roles, owned = person.all_roles, self._owned
        opened = owned["dashboard", person.id].union(*map(self._opened_by, roles))
        opened = opened if self.may(person, OPENS) else frozenset()
        if not self.may(person, QUERIES):
            return Reach(opened, permissions=self.permissions(person))
        datasets = owned["dataset", person.id].union(*map(self._granted_to, roles))
        shown = datasets.union(*(self.behind_gate.get(uuid, ()) for uuid in opened))
        return Reach(opened, datasets, shown, self.permissions(person))

    def rows(self, person: Person, uuid: str) -> frozenset[Rows]:
        """Return what they get of each table that the dataset reads, if they are shown it."""
        own = self._own_filters(person.all_roles)
        found = {
            Rows(table, ALL_ROWS.union(*(own.get(k, ()) for k in self._governing(uuid, table))))
            for table in self.tables_of(uuid)
        }
        unruled = self.datasets[uuid].tables_of_subqueries
        return frozenset(found | {Rows(table, is_subquery=True) for table in unruled})

    def filter(self, person: Person, uuid: str) -> Filter:
        """Return all the rules, its own and the inherited, that narrow the dataset for them."""
        if uuid not in self.filtered:
            return ALL_ROWS
        return ALL_ROWS.union(*(rows.filter for rows in self.rows(person, uuid)))

    def in_sql_lab(self, person: Person, table: Place) -> Filter | None:
        """Return what they get of a table in SQL Lab, or None if they may not query it there."""
        if not self.has_sql_lab(person):
            return None
        if not (self.has_wide_grant(person, table) or self._has_dataset_at(person, table)):
            return None
        own = self._own_filters(person.all_roles) if self.features.rules_in_sql_lab else {}
        return ALL_ROWS.union(*(own.get(uuid, ()) for uuid in self._lenders(table)))

    def is_admitted(self, person: Person, dashboard: Dashboard) -> bool:
        """Whether the dashboard's roles, if it has any, let them by. It may still be a draft."""
        gate = self.gate_of(dashboard)
        return not gate or person.id in dashboard.owners or bool(person.all_roles & {ADMIN, *gate})

    def may(self, person: Person, permission: str) -> bool:
        return person.is_supposed or permission in self.permissions(person)

    def has_sql_lab(self, person: Person) -> bool:
        return person.active and SQL_LAB in self.permissions(person)

    def has_wide_grant(self, person: Person, table: Place) -> bool:
        """Whether they hold its schema, its catalog, its database, or all data."""
        return not self.permissions(person).isdisjoint(self.wide_grants(table))

    def permissions(self, person: Person) -> frozenset[str]:
        return self._permissions(person.all_roles)

    # Why

    def verdict(self, person: Person, dashboard: Dashboard) -> Verdict:
        if not person.active:
            return Verdict(False, [Text("The account is deactivated.")])
        reasons = [Text("owner")] if person.id in dashboard.owners else []
        held = [*((role, None) for role in person.roles), *person.through_groups]
        reasons += [
            _through(role, group, way)
            for role, group in held
            if (way := self.way_in(role, dashboard))
        ]
        if not reasons:
            return Verdict(False, [self._obstacle(dashboard)])
        if not self.may(person, OPENS):
            return Verdict(False, [Text("No role of theirs has “can read on Dashboard”.")])
        return Verdict(True, reasons)

    def way_in(self, role: str, dashboard: Dashboard) -> Text | None:
        if dashboard.uuid not in self._opened_by(role):
            return None
        if role == ADMIN:
            return Text("administers Superset")
        if self.gate_of(dashboard):
            return Text("is one of the dashboard's roles")
        return self.grant(role, min(self.datasets_on(dashboard) & self._granted_to(role)))

    def grant(self, role: str, uuid: str) -> Text | None:
        """Return the widest grant by which the role may query the dataset."""
        held, dataset = self._permissions(frozenset([role])), self.datasets[uuid]
        for permission, reason in self.wide_grants(dataset.place).items():
            if permission in held:
                return reason
        if uuid in self._granted_to(role):
            return Text("has access to the dataset {name}", name=dataset.name)
        return None

    # The objects

    def gate_of(self, dashboard: Dashboard) -> frozenset[str]:
        """Return the roles that take the place of dataset grants there."""
        return frozenset() if self.features.dashboard_roles is False else dashboard.roles

    def datasets_on(self, dashboard: Dashboard) -> frozenset[str]:
        """Return the datasets of its charts."""
        return self._datasets_of(dashboard.charts)

    def tables_of(self, uuid: str) -> frozenset[Place]:
        """Return the tables that a dataset reads. SQL that reads none has one with no name.

        SQL that cannot be analysed is taken to read each dataset's table that it mentions.
        """
        dataset = self.datasets[uuid]
        tables = dataset.tables or frozenset([Place(dataset.place.database, None, None, "")])
        if not any(table.is_unknown for table in tables):
            return tables

        from ops.sql.references import has_word  # It is loaded by now.

        return tables | {
            other.place
            for other in self.datasets.values()
            if not other.sql and other.place.database == dataset.place.database
            if has_word(dataset.unread_sql, fold(other.name))
        }

    def governing(self, uuid: str) -> set[str]:
        """Return the datasets whose rules apply to this one: itself, and those it inherits from."""
        return {each for table in self.tables_of(uuid) for each in self._governing(uuid, table)}

    def readers_of(self, tables: Iterable[Place]) -> list[str]:
        """Return the datasets that have or mention the name of one of these tables."""
        names = {fold(table.name) for table in tables}
        return [
            uuid
            for uuid, dataset in self.datasets.items()
            for text in [fold(dataset.sql or dataset.name) if names else ""]
            if any(name in text for name in names)
        ]

    def wide_grants(self, table: Place) -> dict[str, Text]:
        """Return the permissions that cover all tables around this one, each with its reason."""
        database, catalog, schema, _ = table
        number = self.databases.get(database, Database()).id
        found = dict.fromkeys((ALL_DATA, ALL_DATABASES), Text("has access to all data"))
        found[f"database_access on [{database}].(id:{number})"] = Text(
            "has access to the database {name}", name=database
        )
        if catalog:
            found[f"catalog_access on [{database}].[{catalog}]"] = Text(
                "has access to the catalog {name}", name=catalog
            )
        if schema:
            path = ".".join(f"[{part}]" for part in (database, catalog, schema) if part)
            found[f"schema_access on {path}"] = Text("has access to the schema {name}", name=schema)
        return found

    def names_of(self, datasets: Iterable[str]) -> list[str]:
        return sorted(self.datasets[uuid].name for uuid in datasets if uuid in self.datasets)

    def is_read(self, table: Place) -> bool:
        """Whether a dataset of the table's name reads it."""
        return any(table in self.datasets[uuid].tables for uuid in self.namesakes(table))

    def namesakes(self, table: Place) -> list[str]:
        """Return the datasets that have the table's name, in any case and any place."""
        return self._by_name.get(fold(table.name), [])

    @cached_property
    def filtered(self) -> frozenset[str]:
        """The datasets that a rule may narrow. Their names are compared, so no SQL is parsed."""
        ruled = {uuid for rule in self.rules.values() for uuid in rule["datasets"]}
        ruled &= self.datasets.keys()
        return frozenset(ruled.union(self.readers_of(self.datasets[k].place for k in ruled)))

    def _governing(self, uuid: str, table: Place) -> list[str]:
        inherits = self.datasets[uuid].sql and self.features.inherited_rules
        return [uuid, *(self._lenders(table) if inherits else [])]

    def _lenders(self, table: Place) -> list[str]:
        """Superset takes a table's rules from the dataset that has exactly its name and schema.

        It does not tell the default schema, so a table without one may be in any.
        """
        default = self.databases.get(table.database, Database()).default_catalog
        return [
            uuid
            for uuid in self.namesakes(table)
            for dataset in [self.datasets[uuid]]
            for database, catalog, schema, name in [dataset.place]
            if dataset.lends_rules and (database, name) == (table.database, table.name)
            if (catalog or default) == (table.catalog or default)
            if schema and table.schema in (None, schema)
        ]

    def _has_dataset_at(self, person: Person, table: Place) -> bool:
        """Any dataset of its name will do, even a virtual one.

        An owner also needs some grant in the database, or SQL Lab does not find that.
        """
        there = {uuid for uuid in self.namesakes(table) if self.datasets[uuid].place == table}
        granted = frozenset().union(*map(self._granted_to, person.all_roles))
        if there & granted:
            return True
        return bool(there & self._owned["dataset", person.id]) and (
            any(self.datasets[uuid].place.database == table.database for uuid in granted)
            or any(f"_access on [{table.database}]." in each for each in self.permissions(person))
        )

    def _datasets_of(self, charts: Iterable[str]) -> frozenset[str]:
        named = (self.charts[uuid].dataset for uuid in charts if uuid in self.charts)
        return frozenset(uuid for uuid in named if uuid and uuid in self.datasets)

    def _obstacle(self, dashboard: Dashboard) -> Text:
        if not dashboard.published:
            return Text("It is a draft, which is listed only for its owners and for admins.")
        if gate := self.gate_of(dashboard):
            return Text("It is limited to these roles: {roles}.", roles=sorted(gate))
        return Text("No role of theirs has access to any of its datasets.")

    # Indexes, each worked out when it is first needed

    @cached_property
    def _permissions(self) -> Callable[[frozenset[str]], frozenset[str]]:
        held = {name: role.get("permissions", ()) for name, role in self.roles.items()}
        return cache(lambda roles: frozenset().union(*(held.get(role, ()) for role in roles)))

    @cached_property
    def _own_filters(self) -> Callable[[frozenset[str]], dict[str, Filter]]:
        return cache(lambda roles: filters.by_dataset(self.rules, roles))

    @cached_property
    def _granted_to(self) -> Callable[[str], frozenset[str]]:
        schemas = _grouped((d.place._replace(name=""), k) for k, d in self.datasets.items())

        def datasets(role: str) -> frozenset[str]:
            holder = Person(role, roles=(role,))
            named = self.datasets.keys() & self.roles.get(role, {}).get("datasets", ())
            wide = (its for schema, its in schemas.items() if self.has_wide_grant(holder, schema))
            return frozenset(named).union(*wide)

        return cache(datasets)

    @cached_property
    def _opened_by(self) -> Callable[[str], frozenset[str]]:
        published = [(d, self.datasets_on(d)) for d in self.dashboards.values() if d.published]

        def dashboards(role: str) -> frozenset[str]:
            if role == ADMIN:
                return frozenset(self.dashboards)
            return frozenset(
                dashboard.uuid
                for dashboard, datasets in published
                for gate in [self.gate_of(dashboard)]
                if (role in gate if gate else datasets & self._granted_to(role))
            )

        return cache(dashboards)

    @cached_property
    def behind_gate(self) -> dict[str, frozenset[str]]:
        """The datasets of each dashboard that has roles. Whoever opens it may query them."""
        found = {}
        for uuid, dashboard in self.dashboards.items():
            if self.gate_of(dashboard):
                maps = dashboard.charts & self.charts.keys() if self.features.map_layers else ()
                charts = dashboard.charts.union(*(self.charts[each].layers for each in maps))
                of_filters = dashboard.filter_datasets & self.datasets.keys()
                found[uuid] = self._datasets_of(charts) | of_filters
        return found

    @cached_property
    def _owned(self) -> defaultdict[tuple[str, int | None], frozenset[str]]:
        pairs: list[tuple[tuple[str, int | None], str]]
        pairs = [(("dashboard", n), k) for k, each in self.dashboards.items() for n in each.owners]
        pairs += [(("dataset", n), k) for k, each in self.datasets.items() for n in each.owners]
        return defaultdict(frozenset, {k: frozenset(v) for k, v in _grouped(pairs).items()})

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        return _grouped((fold(dataset.name), uuid) for uuid, dataset in self.datasets.items())


def _grouped(pairs: Iterable[tuple[K, str]]) -> dict[K, list[str]]:
    found = defaultdict(list)
    for key, uuid in pairs:
        found[key].append(uuid)
    return dict(found)


def _through(role: str, group: str | None, reason: Text) -> Text:
    if group is None:
        return Text("role {role} {reason}", role=role, reason=reason)
    return Text("role {role} of group {group} {reason}", role=role, group=group, reason=reason)
