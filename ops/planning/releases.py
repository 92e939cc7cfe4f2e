"""Making one plan of several."""

from collections.abc import Sequence
from typing import Any

from core.text import Text
from db.columns import Json
from db.models import Role
from ops import environments
from ops.changes import ledger
from ops.changes.payload import EXECUTOR
from ops.changes.releases import Part, Payload
from ops.plan import Plan, Timing
from ops.planning.builder import sealed
from ops.planning.findings import Findings
from ops.planning.steps import Step

JOINED = ("affected", "links", "numbers", "people", "by_hand", "notes", "warnings", "blockers")


def part(plan: Plan, steps: Sequence[int], arguments: Json | None = None) -> Part:
    server = environments.get(plan.environment).server if plan.environment else None
    return Part(plan=plan, server=server, steps=[*steps], arguments=arguments or {})


def steps_of(plan: Plan) -> Sequence[Step]:
    return plan._made_of


def joined(
    title: Text,
    parts: Sequence[Part],
    *,
    steps: Sequence[Plan] = (),
    rows: Sequence[Json] = (),
    findings: Findings | None = None,
    timing: Timing | None = None,
    undoes: str | None = None,
) -> Plan:
    """Return the plan that carries out the parts in this order, or none of them.

    `steps` are the plans from which the parts were made. Their words come along, and so does
    their need of an admin. `rows` is how the plan lists them.
    """
    every = [*steps, *(each.plan for each in parts)]
    assert all(each.is_as_built for each in every)
    roles = [
        each.least_role
        for each in ([*every, ledger.plan_of(ledger.get(undoes))] if undoes else every)
    ]
    writing = [each for each in parts if each.plan.objects]
    places = _places(writing or parts)
    said = vars(findings or Findings())
    fields: dict[str, Any] = {
        name: _distinct([*said.get(name, ()), *(v for plan in told for v in getattr(plan, name))])
        for name in JOINED
        for told in [every if name in ("by_hand", "notes", "warnings") else every[len(steps) :]]
    }
    if len(writing) == 1 and writing[0].plan.executor == EXECUTOR:
        only = writing[0].plan
        fields |= {"executor": EXECUTOR, "payload": only.payload, "undoes": undoes or only.undoes}
    else:
        payload = Payload(parts=writing).model_dump(mode="json")
        fields |= {"executor": ledger.RELEASE, "payload": payload, "undoes": undoes}
    return sealed(
        title=title,
        environment=next(iter(places), None),
        other_environments=places[1:],
        steps=rows,
        timing=timing,
        keeps_access=all(each.plan.keeps_access for each in writing),
        least_role=Role.ADMIN if Role.ADMIN in roles else Role.OPERATOR,
        objects=[
            change.model_copy(update={"environment": each.plan.environment})
            if places[1:]
            else change
            for each in writing
            for change in each.plan.objects
        ],
        edits=[row for plan in steps for row in plan.edits],
        **fields,
    )


def _places(parts: Sequence[Part]) -> list[str]:
    """The first decides who may read the numbers, so one with own sign-ins goes there."""
    names = dict.fromkeys(each.plan.environment for each in parts if each.plan.environment)
    return sorted(names, key=lambda name: not environments.get(name).own_sign_in)


def _distinct(items: list[Any]) -> list[Any]:
    return [item for at, item in enumerate(items) if item not in items[:at]]
