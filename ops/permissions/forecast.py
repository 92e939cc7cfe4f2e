"""The rights as they are once a transition is made."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from db.columns import Json
from ops.kinds.datasets import RULES
from ops.objects import Access, Edit, State, Transition
from ops.permissions.objects import Chart, Dashboard, Dataset
from ops.permissions.rights import Rights

T = TypeVar("T")

EMPTY: dict[str, Json] = {
    "role": {"datasets": [], "permissions": []},
    "row_rule": {"datasets": [], "roles": []},
}


def after(rights: Rights, transition: Transition) -> Rights:
    """A record that is renamed keeps its former name here, by which the others know it."""
    rights = _with_edits(rights, transition.edits)
    return _without(_with_assets(rights, transition.old, transition.new), transition.removed)


def holding(rights: Rights, state: State) -> Rights:
    """Return the rights with these assets as their definitions have them. Lists tell less."""
    return _with_assets(rights, state, state)


def under_former_names(rights: Rights, edits: Sequence[Edit]) -> Rights:
    """Return rights that were read after these edits, with the names that `after` would keep."""
    former = {(edit.kind, name): edit.name for edit in edits for name in edit.names}

    def roles(names: Iterable[str]) -> list[str]:
        return sorted(former.get(("role", name), name) for name in names)

    people = {
        key: replace(
            person,
            roles=tuple(roles(person.roles)),
            through_groups=tuple((roles([role])[0], g) for role, g in person.through_groups),
        )
        for key, person in rights.people.items()
    }
    return replace(
        rights,
        people=people,
        roles={roles([name])[0]: role for name, role in rights.roles.items()},
        rules={
            former.get(("row_rule", name), name): rule | {"roles": roles(rule["roles"])}
            for name, rule in rights.rules.items()
        },
        dashboards={
            uuid: replace(dashboard, roles=frozenset(roles(dashboard.roles)))
            for uuid, dashboard in rights.dashboards.items()
        },
    )


def _with_edits(rights: Rights, edits: Sequence[Edit]) -> Rights:
    people = dict(rights.people)
    records = {"role": dict(rights.roles), "row_rule": dict(rights.rules)}
    for edit in edits:
        if edit.kind == "user" and (person := people.get(edit.name)):
            people[edit.name] = person.edited(edit.onto({"roles": person.roles}))
        elif edit.kind in records:
            known = records[edit.kind]
            name = next((name for name in edit.names if name in known), edit.name)
            if edit.after is None:
                known.pop(name, None)
            elif name in known or edit.before is None:
                present = known.get(name, EMPTY[edit.kind])
                known[name] = present | edit.onto(present)
    return replace(rights, people=people, roles=records["role"], rules=records["row_rule"])


def _with_assets(rights: Rights, old: State, new: State) -> Rights:
    dashboards, charts = dict(rights.dashboards), dict(rights.charts)
    datasets, rules = dict(rights.datasets), dict(rights.rules)
    for uuid, asset in new.assets.items():
        was, will_be = old.access.get(uuid, Access()), new.access.get(uuid, Access())
        owners = [owner.id for owner in was.owners]
        if asset.kind == "chart":
            charts[uuid] = Chart.of(asset)
        elif asset.kind == "dashboard":
            dashboard = Dashboard.of(asset, will_be)
            if present := dashboards.get(uuid):
                dashboard = replace(
                    dashboard,
                    owners=_stepped(present.owners, owners, dashboard.owners),
                    roles=_stepped(present.roles, was.roles, dashboard.roles),
                )
            dashboards[uuid] = dashboard
        elif uuid in datasets:  # It keeps the rules that it has.
            dataset = Dataset.of(asset, will_be, rights.databases)
            datasets[uuid] = replace(
                dataset, owners=_stepped(datasets[uuid].owners, owners, dataset.owners)
            )
        else:
            datasets[uuid] = Dataset.of(asset, will_be, rights.databases)
            for name, rule in asset.content.get(RULES, {}).items():
                joined = rules.get(name) or EMPTY["row_rule"] | rule
                rules[name] = joined | {"datasets": sorted({*joined["datasets"], uuid})}
    return replace(rights, dashboards=dashboards, charts=charts, datasets=datasets, rules=rules)


def _without(rights: Rights, removed: Mapping[str, object]) -> Rights:
    def rest(assets: Mapping[str, T]) -> dict[str, T]:
        return {uuid: asset for uuid, asset in assets.items() if uuid not in removed}

    return replace(
        rights,
        dashboards=rest(rights.dashboards),
        charts=rest(rights.charts),
        datasets=rest(rights.datasets),
        rules={
            name: rule | {"datasets": [uuid for uuid in rule["datasets"] if uuid not in removed]}
            for name, rule in rights.rules.items()
        },
    )


def _stepped(present: frozenset[T], old: Iterable[T], new: frozenset[T]) -> frozenset[T]:
    return present - (frozenset(old) - new) | new.difference(old)
