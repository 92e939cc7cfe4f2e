"""Who gains and who loses what by a change, in people's terms."""

from collections import defaultdict

from core.names import some
from core.text import Text, jsonable
from db.columns import Json
from ops.live import Instance
from ops.permissions import reading
from ops.permissions.rights import VISITOR, Filter, Person, Rights, as_sql, holder_of, is_within
from ops.plan import Plan
from ops.planning.payload import Payload
from ops.records.roles import RESET_BY_INIT
from ops.records.store import Closed

MOST_NAMED = 40
MOST_PERMISSIONS = 3
NOBODY: list[Json] = [{"who": [Text("nobody")], "gain": [], "lose": []}]


def with_people(plan: Plan, target: Instance, before: Rights | None = None) -> Plan:
    if not (plan.objects and plan.payload):
        return plan
    payload = Payload.model_validate(plan.payload)
    try:
        before = before or reading.rights(target)
    except Closed as error:
        plan.warnings.append(
            Text("Who gains or loses access is not known. {cause}", cause=error.text)
        )
        before = reading.rights_of_dashboards(target)
    plan.people = _of(payload, before) or NOBODY
    plan.notes += reading.caveats(before, target)
    plan.warnings += [
        Text(
            "`superset init`, which every upgrade runs, resets the role {name} and so takes this "
            "back. A role of your own keeps it.",
            name=edit.name,
        )
        for edit in payload.edits
        if edit.kind == "role" and edit.name in RESET_BY_INIT
    ]
    return plan


def with_side_effects(plan: Plan, target: Instance) -> Plan:
    """For a plan that is not about access, but may give or take some by an owner or a draft."""
    paths = {field.path for change in plan.objects for field in change.fields}
    if paths & {"owners", "published"} and (before := reading.rights_if_open(target)):
        plan.people = _of(Payload.model_validate(plan.payload), before)
    return plan


def have_moved(plan: Plan, payload: Payload, target: Instance) -> bool:
    """Who gains what depends on roles, rules and members that the plan itself does not touch."""
    if not plan.people:
        return False
    before = reading.rights_if_open(target) or reading.rights_of_dashboards(target)
    return bool(jsonable(_of(payload, before) or NOBODY) != jsonable(plan.people))


def objections_to_undo(undo: Plan, change: Plan) -> list[Text]:
    """Such as when a grant's role was renamed, so that only its filter would be taken back."""
    gaining = [who for row in undo.people if row["gain"] for who in row["who"]]
    if not gaining or any(row["lose"] for row in change.people):
        return []
    return [
        Text(
            "Roles or rules have changed since, so an undo would give more access to: {who}. "
            "Take the access away instead.",
            who=gaining,
        )
    ]


def _of(payload: Payload, before: Rights) -> list[Json]:
    return between(before, before.after(payload.edits, payload.write))


def between(before: Rights, after: Rights) -> list[Json]:
    """People who are affected alike share a row. Those who lose something come first."""
    pairs = [(holder_of(role), holder_of(role)) for role in _roles_concerned(before, after)]
    pairs += [(person, after.people[name]) for name, person in before.people.items()]
    alike: defaultdict[tuple[tuple[Text, ...], ...], list[Text | str]] = defaultdict(list)
    for old, new in [*pairs, (VISITOR, VISITOR)]:
        gain, lose = _only_in(after, new, before, old), _only_in(before, old, after, new)
        wider, narrower = _rows(before, old, after, new)
        alike[(*gain, *wider), (*lose, *narrower)].append(old.name)
    rows = [
        {"who": _some(names), "gain": list(gain), "lose": list(lose)}
        for (gain, lose), names in alike.items()
        if gain or lose
    ]
    return sorted(rows, key=lambda row: not row["lose"])


def _roles_concerned(before: Rights, after: Rights) -> list[str]:
    """Those that are told of by themselves, since their future holders are affected too."""
    names = {name for name, role in before.roles.items() if after.roles.get(name) != role}
    for uuid, dashboard in before.dashboards.items():
        names |= dashboard.roles ^ after.dashboards[uuid].roles
    for rules, others in [(before.rules, after.rules), (after.rules, before.rules)]:
        names.update(*(rule["roles"] for name, rule in rules.items() if others.get(name) != rule))
    created = after.roles.keys() - before.roles.keys()
    return sorted(names - created)


def _only_in(rights: Rights, person: Person, other: Rights, then: Person) -> list[Text]:
    if person.active and not then.active:
        return [Text("the sign-in, and all access with it")]
    has, had = rights.reach(person), other.reach(then)
    found = []
    if titles := sorted(rights.dashboards[uuid].name for uuid in has.dashboards - had.dashboards):
        found.append(Text("dashboards: {names}", names=some(titles, MOST_NAMED)))
    if names := rights.names_of(has.datasets - had.datasets):
        found.append(Text("querying the datasets: {names}", names=some(names)))
    if names := rights.names_of(has.shown - had.shown - has.datasets):
        found.append(Text("on those dashboards alone, the data of: {names}", names=some(names)))
    if names := sorted(has.permissions - had.permissions):
        found.append(Text("permissions: {names}", names=some(names, MOST_PERMISSIONS)))
    return found


def _rows(before: Rights, old: Person, after: Rights, new: Person) -> tuple[list[Text], list[Text]]:
    """How the filters change on what they will see: for the wider, and for the narrower."""
    was, now = before.filters(old), after.filters(new)
    if not (was or now):
        return [], []
    seen, empty = before.reach(old).shown, Filter()
    alike: defaultdict[tuple[Filter | None, Filter], list[str]] = defaultdict(list)
    for uuid in after.reach(new).shown & (was.keys() | now.keys()):
        alike[was.get(uuid, empty) if uuid in seen else None, now.get(uuid, empty)].append(uuid)
    wider, narrower = [], []
    for (earlier, later), uuids in sorted(alike.items(), key=lambda each: min(each[1])):
        names = some(after.names_of(uuids))
        if earlier == later or (earlier is None and not later):
            continue
        if not later:
            wider.append(Text("all rows of {names}", names=names))
        elif earlier is None:
            wider.append(Text("in {names}, only rows where {sql}", names=names, sql=as_sql(later)))
        elif is_within(earlier, later):
            wider.append(Text("in {names}, all rows where {sql}", names=names, sql=as_sql(later)))
        else:
            narrower.append(
                Text("in {names}, all rows but those where {sql}", names=names, sql=as_sql(later))
            )
            if not is_within(later, earlier):
                wider.append(
                    Text("in {names}, any further rows where {sql}", names=names, sql=as_sql(later))
                )
    return wider, narrower


def _some(names: list[Text | str]) -> list[Text | str]:
    rest = len(names) - MOST_NAMED
    return [*names[:MOST_NAMED], *[Text("{count} more", count=rest)] * (rest > 0)]
