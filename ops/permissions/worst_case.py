"""Where Superset does not tell who holds what, we suppose anybody whom a change could favour."""

from dataclasses import replace
from itertools import product

from db.columns import Json
from ops.objects import Transition
from ops.permissions import forecast
from ops.permissions.objects import Person
from ops.permissions.rights import ALL_DATA, SQL_LAB, Rights


def with_people(before: Rights, transition: Transition, account: int) -> Rights:
    """Add a person for each owner, and one for each grant together with each role that matters."""
    after = forecast.after(before, transition)
    grants = {f"\0{number}": grant for number, grant in enumerate(_grants(before, after))}
    owners = {
        owner.id
        for state in (transition.old, transition.new)
        for access in state.access.values()
        for owner in access.owners
    }
    ruled = {role for each in (before, after) for r in each.rules.values() for role in r["roles"]}
    gates = {role for each in (before, after) for d in each.dashboards.values() for role in d.roles}
    holdings: list[tuple[str, ...]] = [(name,) for name in [*grants, *sorted(gates)]]
    holdings += product([*grants, *sorted(gates)], sorted(ruled))
    people = [Person(f"\0{roles}", roles=roles, is_supposed=True) for roles in holdings]
    people += [Person(f"\0{number}", number, is_supposed=True) for number in owners - {account}]
    return replace(before, people={str(person.name): person for person in people}, roles=grants)


def with_rules(before: Rights) -> Rights:
    """Give each dataset a rule of its own that filters everybody, by a clause of any meaning."""
    rules = {
        uuid: {
            "filter_type": "Base",
            "clause": f"{{{{ {uuid} }}}}",
            "roles": [],
            "datasets": [uuid],
        }
        for uuid in before.datasets
    }
    return replace(before, rules=rules)


def _grants(before: Rights, after: Rights) -> list[Json]:
    moving = [
        uuid
        for uuid, dataset in before.datasets.items()
        if uuid in after.datasets and not dataset.reads_as(after.datasets[uuid])
    ]
    places = {rights.datasets[uuid].place for uuid in moving for rights in (before, after)}
    wide = {ALL_DATA, *(grant for place in places for grant in before.wide_grants(place))}
    return [
        *({"permissions": [grant]} for grant in sorted(wide)),
        *({"permissions": [SQL_LAB], "datasets": [uuid]} for uuid in moving),
    ]
