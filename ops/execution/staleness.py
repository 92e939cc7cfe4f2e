"""Whether a plan still holds when it comes to be applied. Each check raises StalePlan."""

from access.roles import require
from core.errors import StalePlan
from core.text import Text, jsonable
from db.models import Role
from ops.changes import ledger
from ops.changes.payload import Payload
from ops.live import Instance, edits
from ops.memos import pins
from ops.objects import State
from ops.permissions import safeguards
from ops.permissions.effects import NOBODY
from ops.plan import Plan
from ops.planning import collisions, compatibility, held_changes, report_pauses, row_rules, usage
from ops.planning.access import AccessReview


def check_objects(plan: Plan, payload: Payload, before: State, target: Instance) -> None:
    """Check that nothing on which the plan relies has moved. `before` is what it touches, now."""
    if (
        _have_moved(payload, before, target)
        or usage.affected(target, payload.write.scope, payload.scope) != [*plan.affected]
        or collisions.takeovers(payload.write, payload.remove, target)
        or compatibility.missing_references(payload.write, target)
        or usage.still_used(target, payload.remove, payload.write, payload.seen_rules)
        or row_rules.stamps(payload.seen_rules, target) != payload.seen_rules
        or edits.have_moved(payload.edits, target)
        or report_pauses.are_lacking(payload.edits, payload.write, before, target)
        or safeguards.objections(payload.edits, target)
        or held_changes.objections(payload, target.name)
        or payload.pins not in (None, pins.keys(target.name, payload.write.assets))
    ):
        raise _stale(target)


def check_access(plan: Plan, payload: Payload, review: AccessReview, change_id: str) -> None:
    """Check that people gain and lose what the plan said.

    Who gains what depends on roles, rules and members that the plan itself does not touch.
    A payload of version 1 has no effects, and its plan told of people only if its tool asked.
    """
    told = jsonable(review.people(tells_of_nobody=False) or NOBODY)
    is_as_told = told == jsonable(plan.people or NOBODY)
    if payload.effects is None:
        is_as_planned = is_as_told or not plan.people
    else:
        is_as_planned = is_as_told and review.fingerprints == payload.effects
    if not is_as_planned or (review.widens and not _has_an_admins_word(plan, change_id)):
        raise _stale(review.target)


def _has_an_admins_word(plan: Plan, change_id: str) -> bool:
    decider = ledger.get(change_id).decider
    return plan.least_role is Role.ADMIN or (
        bool(decider) and require(decider or "").role is Role.ADMIN
    )


def _have_moved(payload: Payload, before: State, target: Instance) -> bool:
    """Assets that it does not touch are read only if their time of change has moved."""
    suspects = payload.touched | {
        uuid: seen.kind
        for uuid, seen in payload.seen.items()
        if seen.changed_on != target.changed_on(seen.kind, uuid)
    }
    present = target.skim(suspects).only(suspects)
    expected = {uuid: seen for uuid, seen in payload.seen.items() if uuid in suspects}
    return present.assets.keys() != expected.keys() or any(
        present.assets[uuid].fingerprint() != seen.fingerprint
        or (seen.access is not None and before.access[uuid].essence() != seen.access)
        for uuid, seen in expected.items()
    )


def _stale(target: Instance) -> StalePlan:
    return StalePlan(
        Text("{target} has changed since the plan was made. Plan again.", target=target.name)
    )
