"""The row filter of a grant: its rule, and all that could keep that from holding."""

from dataclasses import dataclass
from functools import cache

from core.names import some
from core.text import Text
from ops.grants.draft import Draft, unused_name
from ops.kinds.roles import ADMIN
from ops.numbers import clauses
from ops.permissions import filters
from ops.permissions.effects import bypassed_in_sql_lab
from ops.permissions.filters import as_sql, is_within
from ops.permissions.gains import as_in
from ops.permissions.objects import Person, may_be_same
from ops.permissions.rights import SQL_LAB, Rights
from ops.plan import Blocker, WayOut

GROUP_KEY = "granted"
"""Rules that share a key add up, so a second grant brings more rows and not fewer."""

MOST_OBJECTIONS = 3


@dataclass(frozen=True)
class RowFilter:
    clause: str
    only_where_it_fits: bool = False
    without_sql_lab: bool = False
    """Those whom it would not bind in SQL Lab leave the roles that give them that."""
    may_run: bool = True
    """False if the clause must be confirmed before it is tried."""


def add(draft: Draft, role: str, wanted: RowFilter, grantee: Person | None) -> None:
    """Put a rule on the role. Without a `grantee` it is meant for all of the role's holders."""
    datasets, findings = draft.datasets, draft.findings
    tried = sorted(datasets) if wanted.may_run else []
    failures = clauses.failures(wanted.clause, tried, draft.target)
    fitting = datasets - failures.keys()
    if failures and not (wanted.only_where_it_fits and fitting):
        ways = [WayOut("only_where_it_fits", True)] if fitting else []
        findings.blockers += [Blocker(cause, *ways) for cause in failures.values()]
    elif failures:
        names = draft.before.names_of(failures)
        findings.warnings.append(Text("They get every row of: {names}.", names=names))
    rule = {
        "filter_type": "Regular",
        "clause": wanted.clause,
        "group_key": GROUP_KEY,
        "roles": [role],
    }
    rules = draft.after.rules
    same = (name for name, each in rules.items() if rule.items() <= each.items())
    name = next(same, None) or unused_name(f"{role}: {' '.join(wanted.clause.split())}", rules)
    filtered = {*rules.get(name, {}).get("datasets", ()), *fitting}
    draft.set("row_rule", name, **rule, datasets=sorted(filtered))
    if not wanted.may_run:
        draft.leave_untried(name)
        findings.notes.append(
            Text("The clause is tried once you confirm, before anything changes.")
        )
    _object_to_losses(draft, role, grantee)


def make_it_hold(draft: Draft, grantee: Person, wanted: RowFilter) -> None:
    """Block the plan unless the grantee, or each holder of the role, gets just those rows."""
    after = draft.after
    datasets = draft.datasets & {
        uuid
        for rule in after.rules.values()
        if rule["clause"] == wanted.clause and rule.get("group_key") == GROUP_KEY
        for uuid in rule["datasets"]
    }
    bound = [as_in(after, grantee)]
    if grantee.is_supposed:  # Superset's admins can lift any rule, whichever roles they hold.
        holders = [each for each in after.people.values() if grantee.all_roles <= each.all_roles]
        bound += [each for each in holders if each.active and ADMIN not in each.all_roles]
    _object_to_other_rules(draft, bound, datasets, may_run=wanted.may_run)
    _object_to_sql_lab(draft, bound, datasets, leaves_it=wanted.without_sql_lab)
    _warn_of_other_datasets(draft, bound, datasets)


def note_those_in_force(draft: Draft, grantee: Person) -> None:
    """Warn of the rules that limit a grant without a filter, and block it if they leave no row."""
    from ops.sql.conditions import is_never_true  # sqlglot is slow to load.

    before, after = draft.before, draft.after
    person = as_in(after, grantee)
    empty = {
        uuid
        for uuid in draft.datasets
        if any(all(map(is_never_true, group)) for group in after.filter(person, uuid))
    }
    draft.findings.blockers += [
        Text(
            "The rule “{rule}” leaves {who} no row of: {datasets}. Edit that rule first.",
            rule=name,
            who=grantee.name,
            datasets=some(after.names_of(ruled)),
        )
        for name, rule in after.rules.items()
        if (ruled := [k for k in empty if after.governing(k).intersection(rule["datasets"])])
        if filters.applies(rule, person.all_roles) and is_never_true(rule["clause"])
    ]
    draft.findings.warnings += [
        Text(
            "A row-level security rule still limits {who} in {dataset} to: {sql}",
            who=grantee.name,
            dataset=before.datasets[uuid].name,
            sql=as_sql(rows),
        )
        for uuid in sorted(draft.datasets)
        if uuid not in empty and (rows := before.filter(grantee, uuid))
    ]


def _object_to_losses(draft: Draft, role: str, grantee: Person | None) -> None:
    """A filter may narrow all rows to some, for whom it was asked. It may take no others away."""
    before, after = draft.before, draft.after
    losers = {
        name
        for name, old in before.people.items()
        if role in after.people[name].all_roles
        for uuid in before.reach(old).shown & after.filtered
        if not is_within(before.filter(old, uuid), after.filter(after.people[name], uuid))
    }
    others = losers - {grantee.name} if grantee else set()
    if others:
        draft.findings.blockers.append(
            Text(
                "A filter on the role {role} would also take rows from: {names}. "
                "Name only the user.",
                role=role,
                names=some(sorted(others)),
            )
        )
    if narrowed := losers - others:
        draft.findings.warnings.append(
            Text(
                "These see all rows now, and will see only those of the filter: {names}.",
                names=some(sorted(narrowed)),
            )
        )


def _object_to_other_rules(
    draft: Draft, bound: list[Person], datasets: frozenset[str], *, may_run: bool
) -> None:
    """Rules with another group key narrow the filter further, and may leave no row at all.

    That is let pass only for data that is new to them, and where a row is seen to be left.
    """
    before, after = draft.before, draft.after
    leaves_a_row = cache(
        lambda sql, uuid: may_run and clauses.leaves_a_row(sql, uuid, draft.target)
    )
    blockers = [
        Text(
            "The rule “{rule}” already limits {who} to: {sql}. They would get only the rows that "
            "meet both, which may be none. Edit that rule instead.",
            rule=name,
            who=person.name,
            sql=rule["clause"],
        )
        for person in bound
        for name, rule in after.rules.items()
        if rule.get("group_key") != GROUP_KEY and filters.applies(rule, person.all_roles)
        if any(
            uuid in before.reach(as_in(before, person)).shown
            or not leaves_a_row(as_sql(after.filter(person, uuid)), uuid)
            for uuid in datasets
            if after.governing(uuid).intersection(rule["datasets"])
        )
    ]
    draft.findings.blockers += blockers[:MOST_OBJECTIONS]


def _object_to_sql_lab(
    draft: Draft, bound: list[Person], datasets: frozenset[str], *, leaves_it: bool
) -> None:
    after = draft.after
    free = [person for person in bound if bypassed_in_sql_lab(after, person, datasets)]
    if not free:
        return
    kept = {str(person.name): _roles_without_sql_lab(after, person) for person in free}
    can_leave = all(roles is not None for roles in kept.values())
    if can_leave and leaves_it:
        for name, roles in kept.items():
            draft.set("user", name, roles=roles)
        return
    tables = {rows.table for uuid in datasets for rows in after.rows(free[0], uuid)}
    has_wide_grant = any(after.has_wide_grant(each, table) for each in free for table in tables)
    reason = Text(
        "The filter would not hold, as these could read every row in SQL Lab: {who}. {options}",
        who=some([person.name for person in free]),
        options=Text(
            "Take SQL Lab from them. Or take their access to the whole schema or database, and "
            "have Superset's feature flag RLS_IN_SQLLAB on."
        )
        if has_wide_grant
        else Text(
            "Take SQL Lab from them, switch on Superset's feature flag RLS_IN_SQLLAB, or limit "
            "the dashboard to roles, which needs no grant on its datasets."
        ),
    )
    ways = [WayOut("without_sql_lab", True)] if can_leave else []
    draft.findings.blockers.append(Blocker(reason, *ways))


def _roles_without_sql_lab(rights: Rights, person: Person) -> list[str] | None:
    """Return None if they cannot simply leave the roles that give it.

    One may come through a group, or give them data too.
    """
    giving = {
        r for r in person.all_roles if SQL_LAB in rights.roles.get(r, {}).get("permissions", ())
    }
    rest = [role for role in person.roles if role not in giving]
    if person.is_supposed or giving & {ADMIN, *(role for role, _ in person.through_groups)}:
        return None
    had, has = rights.reach(person), rights.reach(without := person.edited({"roles": rest}))
    is_same = all(rights.filter(person, k) == rights.filter(without, k) for k in had.shown)
    return rest if is_same and (had.dashboards, had.shown) == (has.dashboards, has.shown) else None


def _warn_of_other_datasets(draft: Draft, bound: list[Person], datasets: frozenset[str]) -> None:
    """A rule is on datasets, and another one may read the same table without it."""
    after = draft.after
    tables = {table for uuid in datasets for table in after.tables_of(uuid) if table.is_named}
    others = [uuid for uuid in after.readers_of(tables) if uuid not in datasets]
    unfiltered = {
        uuid
        for person in bound
        for uuid in after.reach(person).shown.intersection(others)
        for rows in after.rows(person, uuid)
        if not rows.filter and any(may_be_same(rows.table, table) for table in tables)
    }
    if unfiltered:
        draft.findings.warnings.append(
            Text(
                "The filter does not cover these other datasets on the same tables, which they "
                "can read too: {names}.",
                names=some(after.names_of(unfiltered)),
            )
        )
