"""The smallest change that lets a role or a user open dashboards and see their data."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from core.names import some
from core.text import Text
from ops import planning
from ops.live import Instance
from ops.permissions.draft import Draft
from ops.permissions.rights import (
    OPENS,
    QUERIES,
    Dashboard,
    Filter,
    Person,
    as_sql,
    holder_of,
    is_within,
)
from ops.plan import Blocker, Plan, WayOut
from ops.records import clauses
from ops.records.roles import BASIC, BUILT_IN, LONGEST_NAME, PUBLIC

GROUP_KEY = "granted"
"""Rules that share a key add up, so a second grant brings more rows and not fewer."""
MOST_OBJECTIONS = 3


@dataclass(frozen=True)
class RowFilter:
    clause: str
    only_where_it_fits: bool = False
    may_run: bool = True
    """False if the clause must be confirmed before it is tried."""


class Grant(NamedTuple):
    """Given both, the user joins the role, and the role gets the access."""

    role: str | None
    user: str | None
    row_filter: RowFilter | None = None


def plan(
    target: Instance, dashboards: Sequence[str], grants: Sequence[Grant], *, publish: bool = False
) -> Plan:
    draft = Draft(target, dashboards)
    title = Text(
        "Give {who} access to {names} on {target}",
        who=[_grant(draft, *each, publish=publish).name for each in grants],
        names=planning.titled(each.name for each in draft.dashboards),
        target=target.name,
    )
    return draft.plan(title)


def _grant(
    draft: Draft, role: str | None, user: str | None, row_filter: RowFilter | None, *, publish: bool
) -> Person:
    """Returns the grantee."""
    role, person = role and draft.role(role), draft.person(user) if user else None
    if person and person.id is None:
        role, person = PUBLIC, None
    grantee = person or holder_of(role or "")
    _open_drafts(draft, grantee, publish=publish)
    if role:
        for dashboard in draft.dashboards:
            _give(draft, role, dashboard)
    if person:
        _admit(draft, person, role)
    elif role:
        _warn_of_holders(draft, role)
    if row_filter:
        role = role or _own_role(draft, grantee)
        _filter(draft, role, row_filter)
        _object_to_losses(draft, role, person)
    else:
        _note_filters(draft, grantee)
    return grantee


def _open_drafts(draft: Draft, grantee: Person, *, publish: bool) -> None:
    closed = [
        each
        for each in draft.dashboards
        if not (each.published or draft.before.verdict(grantee, each).allowed)
    ]
    for dashboard in closed:
        draft.publish(dashboard)
    if closed and not publish:
        reason = Text(
            "Only owners and admins can open a draft. These must be published, which also opens "
            "them to all others who have access: {names}.",
            names=some(each.name for each in closed),
        )
        draft.blockers.append(Blocker(reason, WayOut("publish", True)))


def _give(draft: Draft, role: str, dashboard: Dashboard) -> None:
    """Never by a dashboard's first role, which would lock everybody else out."""
    rights = draft.after
    if rights.gate_of(dashboard):
        if not rights.way_in(role, dashboard):
            draft.set_roles(dashboard, dashboard.roles | {role})
        if rights.has_rbac:
            return
    draft.require_directory()
    if missing := {uuid for uuid in draft.datasets_of(dashboard) if not rights.grant(role, uuid)}:
        held = rights.roles[role]["datasets"]
        draft.set("role", role, datasets=sorted({*held, *missing}))
    if not draft.after.way_in(role, dashboard):
        draft.blockers.append(
            Text(
                "“{name}” has no chart with a dataset, so no grant opens it. Add a chart first.",
                name=dashboard.name,
            )
        )


def _admit(draft: Draft, person: Person, role: str | None) -> None:
    name = str(person.name)
    if not person.active:
        draft.blockers.append(
            Text("The account {user} is deactivated. Activate it first.", user=name)
        )
        return
    if role and role not in person.all_roles:
        _join(draft, name, role)
    if not all(draft.after.may(draft.after.people[name], each) for each in (OPENS, QUERIES)):
        _join(draft, name, BASIC)
    for dashboard in draft.dashboards:
        if not _sees_all(draft, draft.after.people[name], dashboard):
            viewers = _viewers_of(draft, dashboard)
            _give(draft, viewers, dashboard)
            _join(draft, name, viewers)


def _sees_all(draft: Draft, person: Person, dashboard: Dashboard) -> bool:
    reach = draft.after.reach(person)
    has_data = draft.after.gate_of(dashboard) or draft.datasets_of(dashboard) <= reach.datasets
    return dashboard.uuid in reach.dashboards and bool(has_data)


def _viewers_of(draft: Draft, dashboard: Dashboard) -> str:
    """A role that gives this dashboard and no more. One is made if there is none."""
    rights, label = draft.after, f"Viewers of {dashboard.name}"
    needed = set() if rights.has_rbac and dashboard.roles else draft.datasets_of(dashboard)
    elsewhere = set(BUILT_IN).union(
        *(each.roles for each in rights.dashboards.values() if each.uuid != dashboard.uuid),
        *(rule["roles"] for rule in rights.rules.values()),
    )
    for name, role in rights.roles.items():
        if name in elsewhere or role["permissions"] or not needed.issuperset(role["datasets"]):
            continue
        is_enough = rights.way_in(name, dashboard) and needed == set(role["datasets"])
        if is_enough or name == label[:LONGEST_NAME]:
            return name
    return _new_role(draft, label)


def _own_role(draft: Draft, person: Person) -> str:
    """A rule filters roles, so a filter for one person needs a role that only they hold."""
    user, label = str(person.name), f"Rows of {person.name}"
    others = [each for name, each in draft.after.people.items() if name != user]
    role = draft.after.roles.get(label)
    is_theirs = role and not (
        role["permissions"] or role["datasets"] or any(label in o.all_roles for o in others)
    )
    name = label if is_theirs else _new_role(draft, label)
    _join(draft, user, name)
    return name


def _new_role(draft: Draft, label: str) -> str:
    name = _unused(label, draft.after.roles)
    draft.set("role", name, datasets=[], permissions=[])
    return name


def _join(draft: Draft, user: str, role: str) -> None:
    draft.set("user", user, roles=sorted({*draft.after.people[user].roles, role}))


def _filter(draft: Draft, role: str, wanted: RowFilter) -> None:
    datasets = set().union(*map(draft.datasets_of, draft.dashboards))
    failures = (
        clauses.failures(wanted.clause, sorted(datasets), draft.target) if wanted.may_run else {}
    )
    if failures and not (wanted.only_where_it_fits and datasets - failures.keys()):
        ways = [WayOut("only_where_it_fits", True)] if datasets - failures.keys() else []
        draft.blockers += [Blocker(cause, *ways) for cause in failures.values()]
    elif failures:
        names = draft.before.names_of(failures)
        draft.warnings.append(Text("They get every row of: {names}.", names=names))
    rule = {
        "filter_type": "Regular",
        "clause": wanted.clause,
        "group_key": GROUP_KEY,
        "roles": [role],
    }
    rules = draft.after.rules
    same = (name for name, each in rules.items() if rule.items() <= each.items())
    name = next(same, None) or _unused(f"{role}: {' '.join(wanted.clause.split())}", rules)
    filtered = {*rules.get(name, {}).get("datasets", ()), *datasets - failures.keys()}
    draft.set("row_rule", name, **rule, datasets=sorted(filtered))
    if not wanted.may_run:
        draft.leave_untried(name)
        draft.notes.append(Text("The clause is tried once you confirm, before anything changes."))


def _object_to_losses(draft: Draft, role: str, grantee: Person | None) -> None:
    """A filter may narrow all rows to some, for whom it was asked. It may take no others away."""
    before, after = draft.before, draft.after
    narrowed, others, filtered = [], [], set()
    for name, old in before.people.items():
        if role not in after.people[name].all_roles:
            continue
        was, now = before.filters(old), after.filters(after.people[name])
        for uuid in before.reach(old).shown & now.keys():
            if is_within(was.get(uuid, Filter()), now[uuid]):
                continue
            if grantee and grantee.name != name:
                others.append(name)
            elif uuid in was:
                filtered.add((name, as_sql(was[uuid])))
            else:
                narrowed.append(name)
    if others:
        draft.blockers.append(
            Text(
                "A filter on the role {role} would also take rows from: {names}. "
                "Name only the user.",
                role=role,
                names=some(sorted(set(others))),
            )
        )
    draft.blockers += [
        Text(
            "A rule already limits {who} to: {sql}. They would get only the rows that meet both, "
            "which may be none. Edit that rule instead.",
            who=name,
            sql=sql,
        )
        for name, sql in sorted(filtered)[:MOST_OBJECTIONS]
    ]
    if narrowed:
        draft.warnings.append(
            Text(
                "These see all rows now, and will see only those of the filter: {names}.",
                names=some(sorted(set(narrowed))),
            )
        )


def _note_filters(draft: Draft, grantee: Person) -> None:
    filters = draft.before.filters(grantee)
    for uuid in sorted(filters.keys() & set().union(*map(draft.datasets_of, draft.dashboards))):
        draft.warnings.append(
            Text(
                "A row-level rule still limits {who} in {dataset} to: {sql}",
                who=grantee.name,
                dataset=draft.before.datasets[uuid]["name"],
                sql=as_sql(filters[uuid]),
            )
        )


def _warn_of_holders(draft: Draft, role: str) -> None:
    rights = draft.after
    holders = [p for p in rights.people.values() if role in p.all_roles and p.active]
    holders += [Person(PUBLIC, roles=(PUBLIC,))] if role == PUBLIC else []
    unable = [str(p.name) for p in holders if not (rights.may(p, OPENS) and rights.may(p, QUERIES))]
    if unable and rights.roles:
        draft.warnings.append(
            Text(
                "These still cannot use it, as they lack Superset's basic permissions, which the "
                "role Gamma has: {names}.",
                names=some(unable),
            )
        )


def _unused(label: str, taken: Collection[str]) -> str:
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (label[: LONGEST_NAME - len(end)].rstrip() + end for end in endings)
    return next(name for name in names if name.casefold() not in map(str.casefold, taken))
