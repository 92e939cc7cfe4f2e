"""A change of access that is worked out step by step, and then planned."""

from collections.abc import Collection, Sequence

from core.text import Text
from db.columns import Json
from db.models import Role
from ops import planning
from ops.kinds import ROLE
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.permissions import effects, reading
from ops.permissions.rights import Dashboard, Person, Rights
from ops.plan import Choices, Plan
from ops.planning.records import NEW_ROLE
from ops.records import Edit
from ops.records.store import Closed

ORDER = ("role", "row_rule", "user")
"""A rule needs its role, and must be there before anybody holds that."""


class Draft:
    def __init__(self, target: Instance, dashboards: Sequence[str]) -> None:
        self.target = target
        scope = target.dashboards(dashboards)
        self._needed = target.read(scope)
        self._state = target.with_access(self._needed.only(scope))
        self._closed: Closed | None = None
        try:
            self.before = reading.rights(target)
        except Closed as error:
            self._closed, self.before = error, reading.rights_of_dashboards(target)
        self._edits: dict[tuple[str, str], Edit] = {}
        self.notes: list[Text] = []
        self.warnings: list[Text] = []
        self.blockers: list[Text] = []

    @property
    def after(self) -> Rights:
        return self.before.after(self._ordered, self._state)

    @property
    def dashboards(self) -> list[Dashboard]:
        known = self.after.dashboards
        return [known[asset.uuid] for asset in self._state.all()]

    def datasets_of(self, dashboard: Dashboard) -> set[str]:
        """Those of its charts, their layers and its filters, but not what those datasets read."""
        its = self._needed.closure({dashboard.uuid: "dashboard"})
        users = [*its.all("dashboard"), *its.all("chart")]
        named = {uuid for user in users for uuid in user.refers_to("dataset")}
        return named & self.before.datasets.keys()

    def role(self, name: str) -> str:
        rows = [{"name": each} for each in self.target.people.roles]
        return Resolver(ROLE, rows, self.target.name).one(name)["name"]

    def person(self, name: str) -> Person:
        self.require_directory()
        return reading.find(self.before.people, name, self.target.name)

    def require_directory(self) -> None:
        """Without the security API, only a dashboard's own roles can be changed."""
        if self._closed:
            raise self._closed

    def set(self, kind: str, name: str, **fields: object) -> None:
        """Creates the role or the rule if there is none of that name."""
        self.require_directory()
        earlier = self._edits.get((kind, name))
        wanted: Json = ((earlier.after or {}) if earlier else {}) | fields
        if (row := self.target.inventory.by_key(kind).get(name)) is None:
            self._edits[kind, name] = Edit(kind=kind, name=name, before=None, after=wanted)
        else:
            self._edits[kind, name] = Edit.of(kind, row, self._record(kind, name), wanted)

    def leave_untried(self, rule: str) -> None:
        self._edits["row_rule", rule].is_untried = True

    def set_roles(self, dashboard: Dashboard, roles: Collection[str]) -> None:
        ids = {name: self.target.people.roles.get(name, NEW_ROLE) for name in sorted(roles)}
        self._state.access[dashboard.uuid].roles = ids

    def publish(self, dashboard: Dashboard) -> None:
        asset = self._state.assets[dashboard.uuid]
        self._state = self._state.updated([asset.holding(asset.content | {"published": True})])

    def plan(self, title: Text) -> Plan:
        desired = planning.Desired.edited(self._state, self.target.name, edits=self._ordered)
        planned = planning.plan(title, desired, self.target, Choices(skip_broken_charts=True))
        planned.least_role = Role.ADMIN
        planned.notes += self.notes
        planned.warnings += self.warnings
        planned.blockers += self.blockers
        return effects.with_people(planned, self.target, None if self._closed else self.before)

    @property
    def _ordered(self) -> list[Edit]:
        """A role that exists has holders, so its grants wait for the rules too."""

        def rank(edit: Edit) -> tuple[bool, int]:
            return edit.kind != "row_rule" and edit.before is not None, ORDER.index(edit.kind)

        return sorted((edit for edit in self._edits.values() if not edit.is_empty), key=rank)

    def _record(self, kind: str, name: str) -> Json:
        if kind == "user":
            return {"roles": list(self.before.people[name].roles)}
        return (self.before.roles if kind == "role" else self.before.rules)[name]
