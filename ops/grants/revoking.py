"""The smallest change that closes dashboards to a role or a user."""

from collections.abc import Sequence
from typing import NamedTuple

from core.names import some
from core.text import Text
from db.columns import Json
from ops import planning
from ops.grants.draft import Draft
from ops.kinds.roles import ADMIN, BUILT_IN, PUBLIC
from ops.live import Instance
from ops.permissions.objects import VISITOR, Dashboard, Person, holder_of
from ops.plan import Plan
from ops.planning import Findings
from ops.planning.outlook import Outlook


class Revocation(NamedTuple):
    """Given both, the user leaves that role and no other."""

    role: str | None
    user: str | None


def plan(target: Instance, dashboards: Sequence[str], revocations: Sequence[Revocation]) -> Plan:
    draft = Draft(target, dashboards)
    subjects = [_revoke(draft, *each) for each in revocations]
    open_still = [way for subject in subjects for way in _what_remains(draft, subject)]
    title = Text(
        "Take access to {names} from {who} on {target}",
        names=planning.titled(each.name for each in draft.dashboards),
        who=[subject.name for subject in subjects],
        target=target.name,
    )

    def check(outlook: Outlook) -> Findings:
        return Findings(warnings=open_still) if outlook.objects else Findings(blockers=open_still)

    return draft.plan(title, check)


def _revoke(draft: Draft, role: str | None, user: str | None) -> Person:
    """Returns whose access it is."""
    role, person = role and draft.role(role), draft.person(user) if user else None
    if person is VISITOR:
        role, person = PUBLIC, None
    if person is None:
        for dashboard in draft.dashboards:
            _take(draft, role or "", dashboard)
        return holder_of(role or "")
    if role:
        leaving = {role for each in draft.dashboards if draft.before.way_in(role, each)}
    else:
        leaving = _narrow_ways_in(draft, person)
    name = str(person.name)
    draft.set("user", name, roles=sorted(set(draft.after.people[name].roles) - leaving))
    return draft.after.people[name]


def _narrow_ways_in(draft: Draft, person: Person) -> set[str]:
    """A role that is built in, or grants whole schemas, is far more than these dashboards."""
    rights = draft.before
    return {
        role
        for role in person.roles
        for dashboard in draft.dashboards
        if role not in BUILT_IN and rights.way_in(role, dashboard)
        if rights.gate_of(dashboard)
        or rights.datasets_on(dashboard) & {*rights.roles[role]["datasets"]}
    }


def _take(draft: Draft, role: str, dashboard: Dashboard) -> None:
    rights = draft.after
    if role in dashboard.roles:
        rest = dashboard.roles - {role}
        if not rest and rights.gate_of(dashboard):
            rest = frozenset([ADMIN])
            draft.findings.notes.append(
                Text(
                    "“{name}” gets the role Admin instead. With no role at all, it would open to "
                    "everybody who may read its datasets.",
                    name=dashboard.name,
                )
            )
        draft.set_roles(dashboard, rest)
    if not (rights.features.dashboard_roles and dashboard.roles):
        draft.require_directory()
        held = set(rights.roles[role]["datasets"])
        draft.set("role", role, datasets=sorted(held - draft.datasets_of(dashboard)))


def _what_remains(draft: Draft, subject: Person) -> list[Text]:
    """Warns of data that stays within reach, and gives the ways in that are left."""
    before, after, found = draft.before, draft.after, []
    queried = after.reach(subject).datasets
    for dashboard in draft.dashboards:
        about: Json = {"who": subject.name, "title": dashboard.name}
        if (verdict := after.verdict(subject, dashboard)).allowed:
            found.append(
                Text("{who} can still open “{title}”: {why}.", why=verdict.reasons, **about)
            )
        elif names := after.names_of(after.datasets_on(dashboard) & queried):
            draft.findings.warnings.append(
                Text(
                    "{who} can still query the data of “{title}”: {names}.",
                    names=some(names),
                    **about,
                )
            )
        holders = [
            person
            for person in after.people.values()
            if subject.is_supposed and subject.all_roles <= person.all_roles
            if before.way_in(subject.roles[0], before.dashboards[dashboard.uuid])
        ]
        for person in holders if not verdict.allowed else []:
            if (other := after.verdict(person, dashboard)).allowed:
                about |= {"who": person.name, "why": other.reasons}
                found.append(Text("{who} can still open “{title}”: {why}.", **about))
    return found
