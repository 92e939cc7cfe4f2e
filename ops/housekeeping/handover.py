"""Planning to give dashboards, charts and datasets to another owner."""

from collections.abc import Sequence

from core.errors import NotFound
from core.text import Text
from ops import planning
from ops.assets import KINDS, Access, Person, Scope, State
from ops.live import Instance
from ops.plan import Plan
from ops.planning import Choices, Desired


def plan(
    target: Instance, to_user: str, from_user: str | None, dashboards: Sequence[str] | None
) -> Plan:
    """`to_user` takes the place of `from_user`, or else of all owners.

    `dashboards` limits that to them, with their charts and datasets.
    """
    heir = target.people.find(to_user)
    leaver = target.people.find(from_user) if from_user else None
    owned = _owned_by(leaver, target) if leaver else {}
    state = target.read(target.dashboards(dashboards) if dashboards else owned)
    state = target.with_access(state.only(owned) if leaver else state)
    if leaver and not state.assets:
        raise NotFound(
            Text(
                "{user} owns nothing of that on {target}, so there is nothing to transfer.",
                user=leaver.name,
                target=target.name,
            )
        )
    access = {uuid: _handed_over(old, leaver, heir) for uuid, old in state.access.items()}
    planned = planning.plan(
        Text("Transfer ownership to {user} on {target}", user=heir.name, target=target.name),
        Desired.edited(State(assets=state.assets, access=access), target.name),
        target,
        Choices(skip_broken_charts=True),
    )
    planned.notes.append(
        Text(
            "{heir} takes the place of {leaver}. Other owners stay.",
            heir=heir.name,
            leaver=leaver.name,
        )
        if leaver
        else Text(
            "{heir} becomes the only owner of the dashboards, and of their charts and datasets.",
            heir=heir.name,
        )
    )
    return planned


def _handed_over(access: Access, leaver: Person | None, heir: Person) -> Access:
    staying = [owner for owner in access.owners if leaver and owner.id != leaver.id]
    return access.model_copy(update={"owners": [*staying, heir]})


def _owned_by(user: Person, target: Instance) -> Scope:
    target.inventory.load()
    return {
        uuid: kind
        for kind in KINDS
        for uuid, row in target.inventory.by_key(kind).items()
        if any(owner["id"] == user.id for owner in row["owners"])
    }
