"""What each person has in one state of access, and lacks in another."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from db.columns import Json
from ops.kinds.roles import PUBLIC
from ops.live.warehouse import Place
from ops.permissions.filters import applies, is_within
from ops.permissions.objects import VISITOR, Person, holder_of
from ops.permissions.rights import Rights, Rows


@dataclass(frozen=True)
class Gain:
    dashboards: frozenset[str] = frozenset()
    admissions: frozenset[str] = frozenset()
    """The dashboards whose roles kept them out, and do so no longer."""
    datasets: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()
    rows: frozenset[tuple[str, Rows]] = frozenset()
    """By dataset: a table that is new to them there, or of which they may get further rows."""
    loosened: frozenset[str] = frozenset()
    """The datasets where a rule of theirs stays as it is, but what it goes by is redefined."""
    sql_lab: frozenset[Rows] = frozenset()
    permissions: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __and__(self, other: "Gain") -> "Gain":
        return Gain(**{name: its & vars(other)[name] for name, its in vars(self).items()})


class Effect(NamedTuple):
    """What a change does to one person."""

    old: Person
    new: Person
    gain: Gain
    loss: Gain


class Comparison:
    """It tells what people have in `new` and lacked in `old`."""

    def __init__(self, old: Rights, new: Rights) -> None:
        self.old = old
        self.new = new
        self._known: dict[object, Gain] = {}

    def gain(self, person: Person) -> Gain:
        """The person may be of either state. Those who are alike are worked out once."""
        was, now = as_in(self.old, person), as_in(self.new, person)
        owner = person.id if person.id in self._owners else None
        key = was.all_roles, was.active, now.all_roles, now.active, person.is_supposed, owner
        if key not in self._known:
            self._known[key] = self._gain(was, now)
        return self._known[key]

    def _gain(self, was: Person, now: Person) -> Gain:
        had, has = self.old.reach(was), self.new.reach(now)
        rows = {
            (uuid, rows)
            for uuid in has.shown & (self._suspects | has.shown - had.shown)
            for earlier in [self.old.rows(was, uuid) if uuid in had.shown else ()]
            for rows in self.new.rows(now, uuid)
            if not is_covered(rows, earlier)
        }
        return Gain(
            dashboards=has.dashboards - had.dashboards,
            admissions=self._admissions(was, now),
            datasets=has.datasets - had.datasets,
            shown=has.shown - had.shown,
            rows=frozenset(rows),
            loosened=self._loosened(was) & had.shown & has.shown,
            sql_lab=self._in_sql_lab(was, now),
            permissions=has.permissions - had.permissions,
        )

    def _loosened(self, person: Person) -> frozenset[str]:
        roles = person.all_roles
        return frozenset().union(*(its for rule, its in self._unsettled if applies(rule, roles)))

    def _admissions(self, was: Person, now: Person) -> frozenset[str]:
        """Without roles, a dashboard admits those who may query one of its datasets."""
        old, new = self.old, self.new
        granted = new.reach(now).datasets
        return frozenset(
            uuid
            for uuid, dashboard in new.dashboards.items()
            if uuid in old.dashboards and not old.is_admitted(was, old.dashboards[uuid])
            if now.active and new.is_admitted(now, dashboard)
            if new.gate_of(dashboard)
            or now.id in dashboard.owners
            or new.datasets_on(dashboard) & granted
        )

    def _in_sql_lab(self, was: Person, now: Person) -> frozenset[Rows]:
        if not self.new.has_sql_lab(now):
            return frozenset()
        return frozenset(
            Rows(table, rows)
            for table in self._tables
            if (rows := self.new.in_sql_lab(now, table)) is not None
            if (earlier := self.old.in_sql_lab(was, table)) is None or not is_within(rows, earlier)
        )

    @cached_property
    def _suspects(self) -> frozenset[str]:
        """The datasets whose rows may differ for somebody who is shown them in both states."""
        redefined = (k for k, each in self.new.datasets.items() if self.old.datasets.get(k) != each)
        return self.old.filtered.union(self.new.filtered, redefined)

    @cached_property
    def _unsettled(self) -> list[tuple[Json, set[str]]]:
        """Each rule, with the datasets on which its clause may have come to mean something else."""
        old, new = self.old, self.new
        redefined = {
            uuid: (was, now)
            for uuid, was in old.datasets.items()
            if (now := new.datasets.get(uuid))
            and (was.place, was.source) != (now.place, now.source)
        }
        found = []
        for name, rule in old.rules.items() if redefined else ():
            pairs = {uuid: redefined[uuid] for uuid in redefined.keys() & rule["datasets"]}
            its = {k for k, (was, now) in pairs.items() if not was.is_ruled_as(now, rule["clause"])}
            if redefined.keys() & old.read_by_rules.get(name, ()):
                its = {k for k in old.filtered if old.governing(k).intersection(rule["datasets"])}
            found.append((rule, its))
        return found

    @cached_property
    def _tables(self) -> set[Place]:
        return {each.place for rights in (self.old, self.new) for each in rights.datasets.values()}

    @cached_property
    def _owners(self) -> set[int]:
        return {
            owner
            for rights in (self.old, self.new)
            for assets in (rights.dashboards, rights.datasets)
            for asset in assets.values()
            for owner in asset.owners
        }


def effects(before: Rights, after: Rights) -> list[Effect]:
    """Return an effect for everybody who gains or loses something."""
    forth, back = Comparison(before, after), Comparison(after, before)
    found = (
        Effect(person, as_in(after, person), forth.gain(person), back.gain(person))
        for person in audience(before, after)
    )
    return [each for each in found if each.gain or each.loss or each.old.active != each.new.active]


def excess(between: Rights, before: Rights, after: Rights) -> list[Gain]:
    """Return what people have in a state on the way, and neither had before nor will have after."""
    since, until = Comparison(before, between), Comparison(after, between)
    return [
        beyond
        for person in audience(before, after)
        if (gain := since.gain(person)) and (beyond := gain & until.gain(person))
    ]


def audience(before: Rights, after: Rights) -> list[Person]:
    """Return the people, the visitor, and a holder of each role that has to speak for itself."""
    held = {role for person in before.people.values() if person.active for role in person.all_roles}
    unheld = before.roles.keys() & after.roles.keys() - held - {PUBLIC}
    roles = sorted(unheld | roles_concerned(before, after))
    return [*map(holder_of, roles), *before.people.values(), VISITOR]


def roles_concerned(before: Rights, after: Rights) -> set[str]:
    """Return the roles whose grants or rules change, so that future holders are affected too."""
    names = {name for name, role in before.roles.items() if after.roles.get(name) != role}
    for uuid in before.dashboards.keys() & after.dashboards.keys():
        names |= before.dashboards[uuid].roles ^ after.dashboards[uuid].roles
    for rules, others in [(before.rules, after.rules), (after.rules, before.rules)]:
        names.update(*(rule["roles"] for name, rule in rules.items() if others.get(name) != rule))
    return names - (after.roles.keys() - before.roles.keys())


def as_in(rights: Rights, person: Person) -> Person:
    return rights.people.get(person.name, person) if isinstance(person.name, str) else person


def is_covered(rows: Rows, others: Iterable[Rows]) -> bool:
    return any(
        (rows.table, rows.is_subquery) == (other.table, other.is_subquery)
        and is_within(rows.filter, other.filter)
        for other in others
    )
