"""Access to dashboards, told for one dashboard, for one user, or for the whole environment."""

from collections import defaultdict

from core import steps
from core.text import Text
from db.columns import Json
from ops import mirror
from ops.live import estate
from ops.permissions import directory
from ops.permissions.directory import Directory, Person, Role
from ops.permissions.rules import DashboardAccess
from ops.plan import Result
from ops.results import Facts, Notes, Table
from ops.superset import Rejected, Superset

ASSUMES_RBAC = Text(
    "Dashboard roles count only while DASHBOARD_RBAC is on. The API does not tell, "
    "so it is taken to be on."
)
DRAFTS = Text(
    "Someone with access to a draft's data can still open it by a link that has its UUID."
)


def audit(
    superset: Superset,
    *,
    dashboard: str | None = None,
    user: str | None = None,
    progress: steps.Progress = steps.unwatched,
) -> Result:
    boards = estate.read(superset, "dashboard", "roles.id", "roles.name")
    rows = (
        [boards[mirror.listed(superset.name).dashboard(dashboard)["id"]]]
        if dashboard
        else list(boards.values())
    )
    try:
        known = directory.read(superset, progress)
    except Rejected as error:
        if error.status not in (403, 404):
            raise
        return _without_directory(superset, rows, error)
    accesses = _access_to(superset, rows, known.roles)
    if user and dashboard:
        result = _of_pair(accesses[0], known.find(user))
    elif user:
        result = _of_person(superset, accesses, known.find(user))
    elif dashboard:
        result = _of_dashboard(accesses[0], known)
    else:
        result = _of_environment(superset, accesses, known)
    notes = [ASSUMES_RBAC] if any(row["roles"] for row in rows) else []
    notes += [DRAFTS] if not all(row["published"] or row["roles"] for row in rows) else []
    return Result.of(result.summary, Facts(complete=True), Notes(notes), *result.parts)


def _access_to(superset: Superset, rows: list[Json], roles: list[Role]) -> list[DashboardAccess]:
    datasets = estate.read(superset, "dataset")
    used: defaultdict[int, set[int]] = defaultdict(set)
    for chart in estate.read(superset, "chart").values():
        for dashboard in chart["dashboards"] if chart["datasource_id"] in datasets else []:
            used[dashboard["id"]].add(chart["datasource_id"])
    return [
        DashboardAccess(row, [datasets[key] for key in sorted(used[row["id"]])], roles)
        for row in rows
    ]


def _of_pair(access: DashboardAccess, person: Person) -> Result:
    verdict = access.verdict(person)
    values = {"user": person.name, "title": _title(access), "why": verdict.reasons}
    if verdict.allowed:
        summary = Text("{user} can open “{title}”: {why}.", **values)
    else:
        summary = Text("{user} cannot open “{title}”. {why}", **values)
    return Result.of(summary, Facts(allowed=verdict.allowed))


def _of_person(superset: Superset, accesses: list[DashboardAccess], person: Person) -> Result:
    opened = [
        estate.entry(superset, "dashboard", access.dashboard, reason=verdict.reasons)
        for access in accesses
        if (verdict := access.verdict(person)).allowed
    ]
    summary = Text(
        "Dashboards that {user} can open: {count} of {total}.",
        user=person.name,
        count=len(opened),
        total=len(accesses),
    )
    return Result.of(summary, Table(dashboards=opened))


def _of_dashboard(access: DashboardAccess, known: Directory) -> Result:
    users = [
        {"user": person.name, "reason": verdict.reasons}
        for person in known.users
        if (verdict := access.verdict(person)).allowed
    ]
    roles = [
        {"role": role.name, "reason": access.ways_in[role.id]}
        for role in known.roles
        if role.id in access.ways_in
    ]
    summary = Text("Users who can open “{title}”: {count}.", title=_title(access), count=len(users))
    if (visitor := access.verdict(known.visitor)).allowed:
        summary = Text(
            "{summary} So can anyone, without signing in: {why}.",
            summary=summary,
            why=visitor.reasons,
        )
    return Result.of(summary, Facts(public=visitor.allowed), Table(users=users, roles=roles))


def _of_environment(
    superset: Superset, accesses: list[DashboardAccess], known: Directory
) -> Result:
    rows = [
        estate.entry(
            superset,
            "dashboard",
            access.dashboard,
            public=access.verdict(known.visitor).allowed,
            users=sum(access.verdict(person).allowed for person in known.users),
            roles=[role.name for role in known.roles if role.id in access.ways_in],
        )
        for access in accesses
    ]
    summary = Text(
        "Dashboards on {name}: {count}. Open to anyone without signing in: {public}.",
        name=superset.name,
        count=len(rows),
        public=sum(row["public"] for row in rows),
    )
    return Result.of(summary, Table(dashboards=rows))


def _without_directory(superset: Superset, rows: list[Json], error: Rejected) -> Result:
    cause = error.text
    if error.status == 404:
        cause = Text("Superset's security API is off. Set FAB_ADD_SECURITY_API = True to see them.")
    summary = Text(
        "Only owners and dashboard roles are shown. Users, groups, dataset grants and the Public "
        "role's permissions cannot be seen on {name}. {cause}",
        name=superset.name,
        cause=cause,
    )
    visible = [
        estate.entry(
            superset,
            "dashboard",
            row,
            published=bool(row["published"]),
            roles=[role["name"] for role in row["roles"]],
        )
        for row in rows
    ]
    return Result.of(summary, Facts(complete=False), Table(dashboards=visible))


def _title(access: DashboardAccess) -> str:
    return access.dashboard["dashboard_title"] or ""
