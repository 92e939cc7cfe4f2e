"""Access to dashboards, told for one dashboard, for one user, or for the whole environment."""

from collections.abc import Iterable

from core import steps
from core.text import Text
from db.columns import Json
from ops.kinds.roles import PUBLIC
from ops.live import Instance, entries, wording
from ops.permissions import reading
from ops.permissions.effects import bypassed_in_sql_lab
from ops.permissions.filters import as_sql
from ops.permissions.objects import VISITOR, Dashboard, Person
from ops.permissions.rights import Rights
from ops.results import Facts, ForPrograms, Notes, Offers, Result, Table, offer
from ops.superset import Closed, Forbidden

DRAFTS = Text(
    "Someone with access to a draft's data can still open it by a link that has its UUID."
)
IN_SQL_LAB = {"in_sql_lab": Text("all rows")}


def audit(
    target: Instance,
    *,
    dashboard: str | None = None,
    user: str | None = None,
    progress: steps.Progress = steps.unwatched,
) -> Result:
    every = target.inventory.by_key("dashboard")
    uuids = [target.find_one("dashboard", dashboard)[0]] if dashboard else list(every)
    try:
        rights = reading.rights(target, progress)
    except (Closed, Forbidden) as error:
        return _without_directory(target, uuids, error.text)
    boards = [rights.dashboards[uuid] for uuid in uuids]
    person = reading.find(rights.people, user, target.name) if user else None
    if person and dashboard:
        result = _of_pair(target, rights, boards[0], person)
    elif person:
        result = _of_person(target, rights, person)
    elif dashboard:
        result = _of_dashboard(target, rights, boards[0])
    else:
        result = _of_environment(target, rights)
    notes = reading.caveats(rights, target)
    if rights.features.dashboard_roles is False and any(each.roles for each in boards):
        notes.append(Text("DASHBOARD_RBAC is off, so dashboards' roles have no effect."))
    notes += [DRAFTS] if not all(each.published or rights.gate_of(each) for each in boards) else []
    return Result.of(result.summary, ForPrograms(complete=True), Notes(notes), *result.parts)


def _of_pair(target: Instance, rights: Rights, board: Dashboard, person: Person) -> Result:
    verdict = rights.verdict(person, board)
    values = {"user": person.name, "title": board.name, "why": verdict.reasons}
    if verdict.allowed:
        summary = Text("{user} can open “{title}”: {why}.", **values)
    else:
        summary = Text("{user} cannot open “{title}”. {why}", **values)
    hidden = rights.names_of(rights.datasets_on(board) - rights.reach(person).shown)
    if verdict.allowed and hidden:
        summary = Text(
            "{summary} The charts on these datasets show them an error: {names}.",
            summary=summary,
            names=hidden,
        )
    filters = _filters(rights, person, rights.datasets_on(board)) if verdict.allowed else []
    if any(each.get("in_sql_lab") for each in filters):
        summary = Text(
            "{summary} It shows them only some of its rows, but in SQL Lab they can read all.",
            summary=summary,
        )
    elif filters:
        summary = Text("{summary} They get only some of its rows.", summary=summary)
    offers = [] if verdict.allowed and not hidden else [_remedy(target, board, person)]
    return Result.of(
        summary, Facts(allowed=verdict.allowed), Table(row_filters=filters), Offers(offers)
    )


def _remedy(target: Instance, board: Dashboard, person: Person) -> Json:
    if not person.active:
        change = {"kind": "user", "names": [person.name], "set": {"active": True}}
        return offer(
            Text("Activate the account"), "update_assets", environment=target.name, **change
        )
    row = target.inventory.by_key("dashboard")[board.uuid]
    return offer(
        Text("Give access to {user}", user=person.name),
        "grant_access",
        environment=target.name,
        dashboards=[target.inventory.resolver("dashboard").handle(row)],
        **({"role": PUBLIC} if person is VISITOR else {"user": person.name}),
    )


def _of_person(target: Instance, rights: Rights, person: Person) -> Result:
    opened = [
        _entry(target, uuid, reason=verdict.reasons)
        for uuid, board in rights.dashboards.items()
        if (verdict := rights.verdict(person, board)).allowed
    ]
    summary = Text(
        "{user} can open {count:#} of {total:# dashboard|# dashboards}.",
        user=person.name,
        count=len(opened),
        total=len(rights.dashboards),
    )
    filters = _filters(rights, person, rights.reach(person).shown)
    return Result.of(summary, Table(dashboards=opened, row_filters=filters))


def _of_dashboard(target: Instance, rights: Rights, board: Dashboard) -> Result:
    users = [
        {
            "user": person.name,
            "reason": verdict.reasons,
            "row_filter": sorted({each["row_filter"] for each in filters}),
        }
        | (IN_SQL_LAB if any("in_sql_lab" in each for each in filters) else {})
        for person in rights.people.values()
        if (verdict := rights.verdict(person, board)).allowed
        for filters in [_filters(rights, person, rights.datasets_on(board))]
    ]
    roles = [
        {"role": role, "reason": way}
        for role in rights.roles
        if (way := rights.way_in(role, board))
    ]
    summary = Text("{count:# user|# users} can open “{title}”.", title=board.name, count=len(users))
    if (visitor := rights.verdict(VISITOR, board)).allowed:
        summary = Text(
            "{summary} So can anyone, without signing in: {why}.",
            summary=summary,
            why=visitor.reasons,
        )
    tables = Table(
        users=users, roles=roles, rules=_rules(target, rights, rights.datasets_on(board))
    )
    return Result.of(summary, Facts(public=visitor.allowed), tables)


def _of_environment(target: Instance, rights: Rights) -> Result:
    opened = [rights.reach(person).dashboards for person in rights.people.values()]
    rows = [
        _entry(
            target,
            uuid,
            public=rights.verdict(VISITOR, board).allowed,
            users=sum(uuid in each for each in opened),
            roles=[role for role in rights.roles if rights.way_in(role, board)],
        )
        for uuid, board in rights.dashboards.items()
    ]
    summary = Text(
        "{name} has {count:# dashboard|# dashboards}, of which {public:# is|# are} open to anyone "
        "without signing in.",
        name=target.name,
        count=len(rows),
        public=sum(row["public"] for row in rows),
    )
    return Result.of(summary, Table(dashboards=rows, rules=_rules(target, rights, rights.datasets)))


def _without_directory(target: Instance, uuids: list[str], cause: Text) -> Result:
    summary = Text(
        "Only owners and dashboard roles are shown. Users, groups, dataset grants and the Public "
        "role's permissions cannot be seen on {name}. {cause}",
        name=target.name,
        cause=cause,
    )
    if target.superset.known_release.has_subjects:
        summary = Text("{cause} Only editors and viewers are shown.", cause=cause)
    visible = [
        _entry(
            target, uuid, published=bool(row["published"]), roles=[r["name"] for r in row["roles"]]
        )
        for uuid in uuids
        for row in [target.inventory.by_key("dashboard")[uuid]]
    ]
    return Result.of(summary, ForPrograms(complete=False), Table(dashboards=visible))


def _filters(rights: Rights, person: Person, datasets: Iterable[str]) -> list[Json]:
    return [
        {"dataset": rights.datasets[uuid].name, "row_filter": as_sql(rows)}
        | (IN_SQL_LAB if bypassed_in_sql_lab(rights, person, [uuid]) else {})
        for uuid in sorted(datasets)
        if (rows := rights.filter(person, uuid))
    ]


def _rules(target: Instance, rights: Rights, datasets: Iterable[str]) -> list[Json]:
    wanted = {
        each for uuid in rights.filtered.intersection(datasets) for each in rights.governing(uuid)
    }
    return [wording.readable(r, target) for r in rights.rules.values() if wanted & {*r["datasets"]}]


def _entry(target: Instance, uuid: str, **details: object) -> Json:
    row = target.inventory.by_key("dashboard")[uuid]
    return entries.entry(target.superset, "dashboard", row, **details)
