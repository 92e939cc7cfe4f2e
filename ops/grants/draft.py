"""A change of access that is worked out step by step, and then planned."""

from collections.abc import Callable, Collection, Sequence
from itertools import count

from core.text import Text
from db.columns import Json
from ops import planning
from ops.kinds import ROLE
from ops.kinds.resolver import Resolver
from ops.kinds.roles import LONGEST_NAME
from ops.live import Instance
from ops.objects import Edit, Transition
from ops.permissions import forecast, reading
from ops.permissions.objects import Dashboard, Person
from ops.permissions.rights import Rights
from ops.plan import Choices, Plan
from ops.planning.outlook import Outlook
from ops.planning.records import NEW_ROLE
from ops.planning.steps import Put, SetRoles, Step
from ops.superset import Closed


class Draft:
    def __init__(self, target: Instance, dashboards: Sequence[str]) -> None:
        self.target = target
        scope = target.dashboards(dashboards)
        self._needed = target.read(scope)
        self._old = target.with_access(self._needed.only(scope))
        self._new = self._old.model_copy(deep=True)
        self._closed: Closed | None = None
        try:
            self.before = reading.rights(target)
        except Closed as error:
            self._closed, self.before = error, reading.of_assets(target)
        self._edits: dict[tuple[str, str], Edit] = {}
        self.findings = planning.Findings()

    @property
    def after(self) -> Rights:
        edits = [*self._edits.values()]
        return forecast.after(self.before, Transition(self._old, self._new, edits=edits))

    @property
    def dashboards(self) -> list[Dashboard]:
        known = self.after.dashboards
        return [known[asset.uuid] for asset in self._new.all()]

    def datasets_of(self, dashboard: Dashboard) -> set[str]:
        """Return those of its charts, their layers and its filters, but not what those read."""
        its = self._needed.closure({dashboard.uuid: "dashboard"})
        users = [*its.all("dashboard"), *its.all("chart")]
        named = {uuid for user in users for uuid in user.refers_to("dataset")}
        return named & self.before.datasets.keys()

    @property
    def datasets(self) -> frozenset[str]:
        return frozenset().union(*map(self.datasets_of, self.dashboards))

    def role(self, name: str) -> str:
        rows = [{"name": each} for each in self.target.people.roles]
        return Resolver(ROLE, rows, self.target.name).one(name)["name"]

    def person(self, name: str) -> Person:
        self.require_directory()
        return reading.find(self.before.people, name, self.target.name)

    def require_directory(self) -> None:
        """Raise without the security API, as only a dashboard's own roles can change then."""
        if self._closed:
            raise self._closed

    def set(self, kind: str, name: str, **fields: object) -> None:
        """Set fields of a role or a rule, which is created if there is none of that name."""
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
        self._new.access[dashboard.uuid].roles = dict.fromkeys(roles, NEW_ROLE)

    def publish(self, dashboard: Dashboard) -> None:
        asset = self._new.assets[dashboard.uuid]
        self._new = self._new.updated([asset.holding(asset.content | {"published": True})])

    def plan(
        self, title: Text, check: Callable[[Outlook], planning.Findings] | None = None
    ) -> Plan:
        steps: list[Step] = [*map(Put, self._new.all())]
        steps += [SetRoles(uuid, [*access.roles]) for uuid, access in self._new.access.items()]
        steps += [edit for edit in self._edits.values() if not edit.is_empty]
        desired = planning.Desired(steps, self.findings, check=check)
        return planning.plan(title, desired, self.target, Choices(skip_broken_charts=True))

    def _record(self, kind: str, name: str) -> Json:
        if kind == "user":
            return {"roles": list(self.before.people[name].roles)}
        return (self.before.roles if kind == "role" else self.before.rules)[name]


def unused_name(label: str, taken: Collection[str]) -> str:
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (label[: LONGEST_NAME - len(end)].rstrip() + end for end in endings)
    return next(name for name in names if name.casefold() not in map(str.casefold, taken))
