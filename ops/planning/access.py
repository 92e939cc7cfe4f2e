"""What a transition does to access on its target. Planning, applying and verifying all ask here."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from core import parallel
from core.text import Text
from db.columns import Json
from ops.kinds import row_rules
from ops.kinds.datasets import RULES
from ops.kinds.roles import ADMIN, PUBLIC
from ops.live import Instance
from ops.live.warehouse import Place, Warehouse
from ops.objects import Asset, Transition
from ops.objects.assets import digest
from ops.permissions import effects, forecast, gains, reading, worst_case
from ops.permissions.gains import Effect
from ops.permissions.objects import JINJA, Chart, Dashboard, Database, Dataset
from ops.permissions.rights import Rights
from ops.permissions.widening import Widening
from ops.superset import Closed, SupersetError


@dataclass(frozen=True)
class AccessReview:
    target: Instance
    transition: Transition

    before: Rights | None = None
    """None if the transition alters nothing on which access hangs, so that none was read."""

    closed: Text | None = None
    """Why Superset does not tell who holds what. `before` then has no people and no grants."""

    @classmethod
    def ahead_of(cls, transition: Transition, target: Instance) -> Self:
        """Review a transition that is yet to be made."""
        if not _bears_on_access(transition, target):
            return cls(target, transition)
        present, closed = _read(transition, target)
        return cls(target, transition, forecast.holding(present, transition.old), closed)

    @classmethod
    def behind(cls, transition: Transition, target: Instance) -> Self:
        """Review one that has been made, by the target as it is now with its steps taken out.

        So what others did meanwhile counts only where it alters what these steps do.
        """
        if not _bears_on_access(transition, target):
            return cls(target, transition)
        present, closed = _read(transition, target)
        present = forecast.under_former_names(present, transition.edits)
        earlier = forecast.after(present, transition.opposite())
        return cls(target, transition, earlier, closed)

    @cached_property
    def after(self) -> Rights:
        return forecast.after(self.before or Rights(), self.transition)

    @cached_property
    def at_worst(self) -> Rights | None:
        """The rights before, with whatever Superset does not tell supposed to be at its worst."""
        if self.before is None or self.closed is None:
            return self.before
        knows_rules = self.target.inventory.is_open("row_rule")
        known = self.before if knows_rules else worst_case.with_rules(self.before)
        return worst_case.with_people(known, self.transition, self.target.superset.user_id())

    @cached_property
    def effects(self) -> list[Effect]:
        return gains.effects(self.before, self.after) if self.before else []

    @cached_property
    def widened(self) -> list[Effect]:
        """Of those for whom it widens access. Where Superset does not tell, they are supposed."""
        if self.at_worst is None:
            return []
        if self.closed is None:
            return list(
                filter(Widening(self.at_worst, self.after, self._lacks).is_in, self.effects)
            )
        after = forecast.after(self.at_worst, self.transition)
        widening = Widening(self.at_worst, after, lambda _table: False)
        return list(filter(widening.is_in, gains.effects(self.at_worst, after)))

    @property
    def widens(self) -> bool:
        return bool(self.widened)

    @property
    def takes_away(self) -> bool:
        """Whether anybody loses something by it, or may."""
        return self.closed is not None or any(effect.loss for effect in self.effects)

    @cached_property
    def fingerprints(self) -> dict[str, str]:
        """For each user who gains or loses something, a digest of what that is."""
        return {
            name if isinstance(name, str) else PUBLIC: digest(_in_order([vars(gain), vars(loss)]))
            for old, _, gain, loss in self.effects
            for name in [old.name]
            if not old.is_supposed
        }

    def people(self, *, tells_of_nobody: bool) -> list[Json]:
        """Return the plan's table of who gains and who loses."""
        if self.before is None:
            return []
        concerned = gains.roles_concerned(self.before, self.after)
        told = [
            self._without_absent_tables(effect)
            for effect in self.effects
            if not effect.old.is_supposed
            or effect.old.roles[0] in concerned
            or effect in self.widened
            if not _only_administers(effect, self.before, self.after)
        ]
        rows = effects.table(told, self.before, self.after)
        return rows or (effects.NOBODY if tells_of_nobody and not self.closed else [])

    def _without_absent_tables(self, effect: Effect) -> Effect:
        """A virtual dataset opens the table of its name in SQL Lab, but there seldom is one."""
        assert self.before is not None

        def real(gain: gains.Gain, rights: Rights) -> gains.Gain:
            rows = (r for r in gain.sql_lab if rights.is_read(r.table) or not self._lacks(r.table))
            return replace(gain, sql_lab=frozenset(rows))

        return effect._replace(
            gain=real(effect.gain, self.after), loss=real(effect.loss, self.before)
        )

    def _lacks(self, table: Place) -> bool:
        if table.database not in self.target.inventory.by_key("database") or not table.is_named:
            return False
        with suppress(SupersetError):
            return not self._warehouse.has(table)
        return False

    @cached_property
    def _warehouse(self) -> Warehouse:
        return Warehouse(self.target)


def _bears_on_access(transition: Transition, target: Instance) -> bool:
    comes_or_goes = {*transition.created.scope.values(), *transition.removed.values()}
    return bool(
        comes_or_goes - {"chart"}
        or any(edit.kind != "report" for edit in transition.edits)
        or _altered(transition, target)
    )


def _altered(transition: Transition, target: Instance) -> list[Asset]:
    """Return the assets that exist, and change in a field on which access hangs."""
    old, new = transition.old, transition.new
    rows = target.inventory.by_key("database") if new.assets else {}
    databases = {name: Database(backend=row["backend"]) for name, row in rows.items()}

    def is_altered(asset: Asset) -> bool:
        sides = [(state.assets[asset.uuid], state.access[asset.uuid]) for state in (old, new)]
        if asset.kind == "chart":
            return Chart.of(sides[0][0]) != Chart.of(asset)
        if asset.kind == "dashboard":
            return Dashboard.of(*sides[0]) != Dashboard.of(*sides[1])
        was, will_be = (Dataset.of(*side, databases) for side in sides)
        if was.owners != will_be.owners or not was.reads_as(will_be):
            return True
        may_have_rules = sides[0][0].content.get(RULES) != {}
        return was.source != will_be.source and (
            may_have_rules
            or any(asset.uuid in its for its in reading.read_by_rules(target).values())
        )

    return list(filter(is_altered, new.only(old.assets).all()))


def _read(transition: Transition, target: Instance) -> tuple[Rights, Text | None]:
    """A curtain is left out, as it comes down with the change that drew it."""
    target.inventory.load()

    def directory() -> tuple[dict[str, Any], Text | None]:
        try:
            return {"people": reading.people(target), "roles": reading.roles(target)}, None
        except Closed as error:
            return {}, error.text

    known, told = parallel.both(
        lambda: reading.of_assets(target, _charts_concerned(transition, target)), directory
    )
    held, closed = told
    rules = {name: rule for name, rule in known.rules.items() if not row_rules.is_curtain(name)}
    return replace(known, rules=rules, **held), closed


def _charts_concerned(transition: Transition, target: Instance) -> list[Json] | None:
    """Return their rows, or None if the transition can reach any dashboard.

    One that alters only dashboards, and what is new, reaches no other dashboard. Of the others it
    matters only whether their roles have opened the same datasets already.
    """
    inventory, states = target.inventory, (transition.old, transition.new)
    if (
        any(edit.kind != "report" for edit in transition.edits)
        or any(asset.kind != "dashboard" for asset in _altered(transition, target))
        or any(asset.content.get(RULES) for asset in _coming_or_going(transition))
    ):
        return None
    dashboards = [asset for state in states for asset in state.all("dashboard")]
    inventory.charts.expect({uuid for each in dashboards for uuid in each.refers_to("chart")})
    own = _rows(inventory.by_key("chart"), (k for d in dashboards for k in d.refers_to("chart")))
    if not any(row["roles"] for row in inventory.by_id("dashboard").values()):
        return own
    named = (uuid for state in states for each in state.all() for uuid in each.refers_to("dataset"))
    ids = {row["id"] for row in _rows(inventory.by_key("dataset"), named)}
    return own + inventory.charts.on_datasets(ids | {row["datasource_id"] for row in own})


def _coming_or_going(transition: Transition) -> list[Asset]:
    return transition.created.all() + transition.old.only(transition.removed).all()


def _rows(rows: Mapping[str, Json], uuids: Iterable[str]) -> list[Json]:
    return [rows[uuid] for uuid in set(uuids) if uuid in rows]


def _only_administers(effect: Effect, before: Rights, after: Rights) -> bool:
    """Superset's admins see whatever there is, so that is worth telling only under a rule."""
    is_admin = all(ADMIN in each.all_roles and each.active for each in (effect.old, effect.new))
    changed = {uuid for uuid, _ in effect.gain.rows | effect.loss.rows}
    filters = (
        rows.filter
        for rights, person in [(before, effect.old), (after, effect.new)]
        for uuid in changed & rights.datasets.keys()
        for rows in rights.rows(person, uuid)
    )
    return is_admin and not (effect.gain.loosened or any(filters))


def _in_order(value: Any) -> Any:
    """Jinja is left out, as the id in a macro is not known before its dataset is created."""
    if isinstance(value, frozenset):
        return sorted(map(_in_order, value), key=repr)
    if isinstance(value, dict):
        return {key: _in_order(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_in_order, value))
    return JINJA.sub("", value) if isinstance(value, str) else value
