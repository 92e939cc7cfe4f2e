"""The smallest change that lets a role or a user open dashboards and see their data."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from core.names import some
from core.text import Text
from ops import planning
from ops.grants import row_filters
from ops.grants.draft import Draft, unused_name
from ops.grants.row_filters import RowFilter
from ops.kinds.roles import BASIC, BUILT_IN, LONGEST_NAME, PUBLIC
from ops.live import Instance
from ops.permissions.objects import Dashboard, Person, holder_of
from ops.permissions.rights import OPENS, QUERIES
from ops.plan import Blocker, Plan, WayOut
from ops.planning.outlook import Outlook


class Grant(NamedTuple):
    """Given both, the user joins the role, and the role gets the access."""

    role: str | None
    user: str | None
    row_filter: RowFilter | None = None


def plan(
    target: Instance, dashboards: Sequence[str], grants: Sequence[Grant], *, publish: bool = False
) -> Plan:
    draft = Draft(target, dashboards)
    grantees = [_grant(draft, *each, publish=publish) for each in grants]
    for grantee, grant in zip(grantees, grants, strict=True):
        if grant.row_filter:
            row_filters.make_it_hold(draft, grantee, grant.row_filter)
    title = Text(
        "Give {who} access to {names} on {target}",
        who=[each.name for each in grantees],
        names=planning.titled(each.name for each in draft.dashboards),
        target=target.name,
    )
    return draft.plan(title, partial(_others_that_open, {each.uuid for each in draft.dashboards}))


def _others_that_open(named: set[str], outlook: Outlook) -> planning.Findings:
    """Superset opens a dashboard without roles to whoever may read one of its datasets."""
    opened = {uuid for effect in outlook.access.effects for uuid in effect.gain.dashboards}
    if not (others := sorted(outlook.access.after.dashboards[key].name for key in opened - named)):
        return planning.Findings()
    warning = Text(
        "This also opens {count:a dashboard|dashboards} that you did not name: {names}.",
        count=len(others),
        names=some(others),
    )
    return planning.Findings(warnings=[warning])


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
        row_filters.add(draft, role, row_filter, person)
    else:
        row_filters.note_those_in_force(draft, grantee)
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
        draft.findings.blockers.append(Blocker(reason, WayOut("publish", True)))


def _give(draft: Draft, role: str, dashboard: Dashboard) -> None:
    """Never by a dashboard's first role, which would lock everybody else out."""
    rights = draft.after
    if rights.gate_of(dashboard):
        if not rights.way_in(role, dashboard):
            draft.set_roles(dashboard, dashboard.roles | {role})
        if rights.features.dashboard_roles:
            return
    draft.require_directory()
    if missing := {uuid for uuid in draft.datasets_of(dashboard) if not rights.grant(role, uuid)}:
        held = rights.roles[role]["datasets"]
        draft.set("role", role, datasets=sorted({*held, *missing}))
    if not draft.after.way_in(role, dashboard):
        draft.findings.blockers.append(
            Text(
                "“{name}” has no chart with a dataset, so no grant opens it. Add a chart first.",
                name=dashboard.name,
            )
        )


def _admit(draft: Draft, person: Person, role: str | None) -> None:
    name = str(person.name)
    if not person.active:
        draft.findings.blockers.append(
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
    needed = (
        set()
        if rights.features.dashboard_roles and dashboard.roles
        else draft.datasets_of(dashboard)
    )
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
    name = unused_name(label, draft.after.roles)
    draft.set("role", name, datasets=[], permissions=[])
    return name


def _join(draft: Draft, user: str, role: str) -> None:
    draft.set("user", user, roles=sorted({*draft.after.people[user].roles, role}))


def _warn_of_holders(draft: Draft, role: str) -> None:
    rights = draft.after
    holders = [p for p in rights.people.values() if role in p.all_roles and p.active]
    holders += [Person(PUBLIC, roles=(PUBLIC,))] if role == PUBLIC else []
    unable = [str(p.name) for p in holders if not (rights.may(p, OPENS) and rights.may(p, QUERIES))]
    if unable and rights.roles:
        draft.findings.warnings.append(
            Text(
                "These still cannot use it, as they lack Superset's basic permissions, which the "
                "role Gamma has: {names}.",
                names=some(unable),
            )
        )
