"""Superset's rules for opening a dashboard, as in its DashboardAccessFilter."""

from dataclasses import dataclass
from functools import cached_property

from core.text import Text
from db.columns import Json
from ops.permissions.directory import ADMIN, Person, Role


@dataclass(frozen=True)
class Verdict:
    allowed: bool
    reasons: list[Text]


@dataclass(frozen=True)
class DashboardAccess:
    """One dashboard, with all that decides who gets in."""

    dashboard: Json
    datasets: list[Json]
    roles: list[Role]

    @cached_property
    def ways_in(self) -> dict[int, Text]:
        """Why each role that opens it does so, by the role's id."""
        return {role.id: reason for role in self.roles if (reason := self._way_in(role))}

    def verdict(self, person: Person) -> Verdict:
        if not person.active:
            return Verdict(False, [Text("The account is deactivated.")])
        is_owner = any(owner["id"] == person.id for owner in self.dashboard["owners"])
        reasons = [Text("owner")] if is_owner else []
        reasons += [
            _through(role, group, self.ways_in[role.id])
            for role, group in person.roles
            if role.id in self.ways_in
        ]
        if not reasons:
            return Verdict(False, [self._obstacle()])
        if not any("Dashboard" in role.on("can_read") for role, _ in person.roles):
            return Verdict(False, [Text("No role of theirs has “can read on Dashboard”.")])
        return Verdict(True, reasons)

    def _way_in(self, role: Role) -> Text | None:
        if role.name == ADMIN:
            return Text("administers Superset")
        if not self.dashboard["published"]:
            return None
        if listed := self.dashboard["roles"]:  # They take the place of dataset grants.
            is_listed = any(one["id"] == role.id for one in listed)
            return Text("is one of the dashboard's roles") if is_listed else None
        return next(filter(None, (_grant(role, dataset) for dataset in self.datasets)), None)

    def _obstacle(self) -> Text:
        if not self.dashboard["published"]:
            return Text("It is a draft, which is listed only for its owners and for admins.")
        if listed := [role["name"] for role in self.dashboard["roles"]]:
            return Text("It is kept for these roles: {roles}.", roles=listed)
        return Text("No role of theirs has access to any of its datasets.")


def _through(role: Role, group: str | None, reason: Text) -> Text:
    if group is None:
        return Text("role {role} {reason}", role=role.name, reason=reason)
    return Text("role {role} of group {group} {reason}", role=role.name, group=group, reason=reason)


def _grant(role: Role, dataset: Json) -> Text | None:
    database = dataset["database"]["database_name"]
    catalog, schema = dataset.get("catalog"), dataset["schema"]
    if role.on("all_datasource_access") or role.on("all_database_access"):
        return Text("has access to all data")
    if _has_id(role.on("database_access"), dataset["database"]["id"]):
        return Text("has access to the database {name}", name=database)
    if f"[{database}].[{catalog}]" in role.on("catalog_access"):
        return Text("has access to the catalog {name}", name=catalog)
    path = ".".join(f"[{part}]" for part in (database, catalog, schema) if part)
    if path in role.on("schema_access"):
        return Text("has access to the schema {name}", name=schema)
    if _has_id(role.on("datasource_access"), dataset["id"]):
        return Text("has access to the dataset {name}", name=dataset["table_name"])
    return None


def _has_id(targets: set[str], wanted: int) -> bool:
    """A target reads `[examples].[sales](id:7)`."""
    return any(target.endswith(f"(id:{wanted})") for target in targets)
