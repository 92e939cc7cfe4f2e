"""Superset's rules of access, as in its DashboardAccessFilter and its security manager.

Nothing here talks to Superset, so a change can be tried on a copy.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from core.text import Text
from db.columns import Json
from ops.assets import State
from ops.records import Edit
from ops.records.roles import ADMIN, PUBLIC

OPENS, QUERIES = "can_read on Dashboard", "can_read on Chart"

Filter = frozenset[frozenset[str]]
"""A row must meet one clause of each group. Empty lets every row through."""


@dataclass(frozen=True)
class Person:
    name: Text | str
    id: int | None = None
    roles: tuple[str, ...] = ()
    through_groups: tuple[tuple[str, str], ...] = ()
    """Each a role, and the group that gives it."""
    active: bool = True
    details: Json = field(default_factory=dict)
    """Their row in Superset's list."""
    stands_for_role: bool = False
    """It is any holder of a role, who is taken to have Superset's basic permissions."""

    @property
    def all_roles(self) -> set[str]:
        return {*self.roles, *(role for role, _ in self.through_groups)}

    def edited(self, fields: Json) -> "Person":
        roles = tuple(fields.get("roles", self.roles))
        return replace(self, roles=roles, active=fields.get("active", self.active))


VISITOR = Person(Text("Anyone, without signing in"), roles=(PUBLIC,))


def holder_of(role: str) -> Person:
    return Person(Text("role {name}", name=role), roles=(role,), stands_for_role=True)


@dataclass(frozen=True)
class Dashboard:
    uuid: str
    name: str
    published: bool = True
    owners: frozenset[int] = frozenset()
    roles: frozenset[str] = frozenset()
    datasets: frozenset[str] = frozenset()
    """Those of its charts."""


class Verdict(NamedTuple):
    allowed: bool
    reasons: list[Text]


class Reach(NamedTuple):
    """All that one person can get at."""

    dashboards: set[str]
    datasets: set[str]
    """Those that they can query by themselves, and not only through a dashboard's role."""
    shown: set[str]
    """Those of which they see data, in either way."""
    permissions: set[str]


@dataclass(frozen=True)
class Rights:
    people: Mapping[str, Person]
    roles: Mapping[str, Json]
    rules: Mapping[str, Json]
    """Roles and rules are records, by name."""
    dashboards: Mapping[str, Dashboard]
    datasets: Mapping[str, Json]
    """Their list rows, by UUID."""
    has_rbac: bool | None = True
    """The flag DASHBOARD_RBAC. Where it is not known, it is taken to be on."""

    def after(self, edits: Sequence[Edit], written: State) -> "Rights":
        """As they will be. A record keeps its present name, by which the others know it."""
        people, dashboards, datasets = dict(self.people), dict(self.dashboards), dict(self.datasets)
        records = {"role": dict(self.roles), "row_rule": dict(self.rules)}
        for edit in edits:
            if edit.kind == "user" and (person := people.get(edit.name)) and edit.after:
                people[edit.name] = person.edited(edit.after)
            elif edit.kind in records and edit.after is None:
                records[edit.kind].pop(edit.name, None)
            elif edit.kind in records and edit.after:
                records[edit.kind][edit.name] = records[edit.kind].get(edit.name, {}) | edit.after
        for asset in written.only(dashboards).all():
            access = written.access[asset.uuid]
            dashboards[asset.uuid] = replace(
                dashboards[asset.uuid],
                published=bool(asset.content.get("published")),
                owners=frozenset(owner.id for owner in access.owners),
                roles=frozenset(access.roles),
            )
        for uuid in written.access.keys() & datasets.keys():
            owners = [{"id": owner.id} for owner in written.access[uuid].owners]
            datasets[uuid] = datasets[uuid] | {"owners": owners}
        roles, rules = records["role"], records["row_rule"]
        return Rights(people, roles, rules, dashboards, datasets, self.has_rbac)

    def gate_of(self, dashboard: Dashboard) -> frozenset[str]:
        """The roles that take the place of dataset grants there."""
        return frozenset() if self.has_rbac is False else dashboard.roles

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
        if dashboard.uuid not in self._opened_by[role]:
            return None
        if role == ADMIN:
            return Text("administers Superset")
        if self.gate_of(dashboard):
            return Text("is one of the dashboard's roles")
        return next(filter(None, (self.grant(role, uuid) for uuid in sorted(dashboard.datasets))))

    def grant(self, role: str, dataset: str) -> Text | None:
        """The broadest one by which the role may query it."""
        held, row = self._permissions[role], self.datasets[dataset]
        database, catalog = row["database"]["database_name"], row.get("catalog")
        path = ".".join(f"[{part}]" for part in (database, catalog, row["schema"]) if part)
        if held & {
            f"{each} on {each}" for each in ("all_datasource_access", "all_database_access")
        }:
            return Text("has access to all data")
        if f"database_access on [{database}].(id:{row['database']['id']})" in held:
            return Text("has access to the database {name}", name=database)
        if f"catalog_access on [{database}].[{catalog}]" in held:
            return Text("has access to the catalog {name}", name=catalog)
        if f"schema_access on {path}" in held:
            return Text("has access to the schema {name}", name=row["schema"])
        if dataset in self.roles.get(role, {}).get("datasets", ()):
            return Text("has access to the dataset {name}", name=row["name"])
        return None

    def may(self, person: Person, permission: str) -> bool:
        held = (self._permissions[role] for role in person.all_roles)
        return person.stands_for_role or any(permission in each for each in held)

    def reach(self, person: Person) -> Reach:
        if not person.active:
            return Reach(set(), set(), set(), set())
        roles = person.all_roles
        opened = self._owned["dashboard", person.id].union(*(self._opened_by[r] for r in roles))
        opened = opened if self.may(person, OPENS) else set()
        datasets = self._owned["dataset", person.id].union(*(self._queried_by[r] for r in roles))
        gated = (self.dashboards[uuid] for uuid in opened)
        shown = datasets.union(*(each.datasets for each in gated if self.gate_of(each)))
        permissions = set().union(*(self._permissions[role] for role in roles))
        if not self.may(person, QUERIES):
            return Reach(opened, set(), set(), permissions)
        return Reach(opened, datasets, shown, permissions)

    def filters(self, person: Person) -> dict[str, Filter]:
        """By dataset. A Regular rule filters its roles, and a Base rule everybody else."""
        groups: defaultdict[str, defaultdict[tuple[bool, str], set[str]]]
        groups = defaultdict(lambda: defaultdict(set))
        for name, rule in self.rules.items():
            if bool(person.all_roles & {*rule["roles"]}) == (rule["filter_type"] == "Regular"):
                key = bool(rule.get("group_key")), rule.get("group_key") or name
                for dataset in rule["datasets"]:
                    groups[dataset][key].add(rule["clause"])
        return {uuid: frozenset(map(frozenset, its.values())) for uuid, its in groups.items()}

    def names_of(self, datasets: Iterable[str]) -> list[str]:
        return sorted(self.datasets[uuid]["name"] for uuid in datasets if uuid in self.datasets)

    @cached_property
    def _permissions(self) -> defaultdict[str, set[str]]:
        held = {name: set(role.get("permissions", ())) for name, role in self.roles.items()}
        return defaultdict(set, held)

    @cached_property
    def _queried_by(self) -> defaultdict[str, set[str]]:
        found = {
            role: {uuid for uuid in self.datasets if self.grant(role, uuid)} for role in self.roles
        }
        return defaultdict(set, found)

    @cached_property
    def _opened_by(self) -> defaultdict[str, set[str]]:
        found = defaultdict(set, {ADMIN: set(self.dashboards)})
        for each in self.dashboards.values():
            by_data = (role for role in self.roles if each.datasets & self._queried_by[role])
            for role in (self.gate_of(each) or by_data) if each.published else ():
                found[role].add(each.uuid)
        return found

    @cached_property
    def _owned(self) -> defaultdict[tuple[str, int | None], set[str]]:
        found: defaultdict[tuple[str, int | None], set[str]] = defaultdict(set)
        for uuid, dashboard in self.dashboards.items():
            for owner in dashboard.owners:
                found["dashboard", owner].add(uuid)
        for uuid, row in self.datasets.items():
            for each in row["owners"]:
                found["dataset", each["id"]].add(uuid)
        return found

    def _obstacle(self, dashboard: Dashboard) -> Text:
        if not dashboard.published:
            return Text("It is a draft, which is listed only for its owners and for admins.")
        if gate := self.gate_of(dashboard):
            return Text("It is kept for these roles: {roles}.", roles=sorted(gate))
        return Text("No role of theirs has access to any of its datasets.")


def is_within(narrow: Filter, wide: Filter) -> bool:
    """By their form alone. What the clauses mean is not judged."""
    return all(any(group <= other for group in narrow) for other in wide)


def as_sql(rows: Filter) -> str:
    def joined(parts: list[str], word: str) -> str:
        return parts[0] if len(parts) == 1 else f" {word} ".join(f"({part})" for part in parts)

    return joined(sorted(joined(sorted(group), "OR") for group in rows), "AND")


def _through(role: str, group: str | None, reason: Text) -> Text:
    if group is None:
        return Text("role {role} {reason}", role=role, reason=reason)
    return Text("role {role} of group {group} {reason}", role=role, group=group, reason=reason)
