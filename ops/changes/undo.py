"""Planning to take a change back, from the snapshot that was made for it."""

from core.errors import NotFound, Refused
from core.text import Text
from db.columns import Json
from db.models import Change, ChangeState
from ops import planning
from ops.changes import ledger
from ops.git import commits
from ops.live import Instance
from ops.maintenance import payload as banner_orders
from ops.maintenance import plans as banner_plans
from ops.plan import Plan
from ops.planning import Choices, Desired
from ops.planning.payload import Payload, Snapshot


def plan(user: str, change_id: str | None, choices: Choices) -> Plan:
    """Restore what the change altered or removed, and remove what it created."""
    change = ledger.get(change_id) if change_id else _last_of(user)
    if objection := objection_to_undoing(change):
        raise Refused(objection)
    original, snapshot = ledger.plan_of(change), ledger.snapshot_of(change)
    title = Text("Undo change {id} ({title})", id=change.id, title=original.title)
    if change.executor == commits.EXECUTOR:
        planned = commits.plan_undo(title, original, snapshot)
    elif change.executor == banner_orders.EXECUTOR:
        planned = banner_plans.undo(title, original)
    else:
        planned = _of_assets(title, original, snapshot, choices)
    planned.undoes = change.id
    return planned


def _of_assets(title: Text, original: Plan, snapshot: Json, choices: Choices) -> Plan:
    assert original.environment is not None
    payload = Payload.model_validate(original.payload)
    before = Snapshot.model_validate(snapshot).before
    target = Instance.of(original.environment)
    # Where the change altered only access, later edits to the content are none of its business.
    unaltered = {a.uuid: a.kind for a in payload.write.all() if a == before.assets.get(a.uuid)}
    desired = Desired(
        before.updated(target.read(unaltered).only(unaltered).all()),
        original.environment,
        resets_access={
            uuid
            for uuid, access in payload.write.access.items()
            if uuid in before.access and before.access[uuid].essence() != access.essence()
        },
        spares=before.assets.keys() - payload.touched.keys(),
        unwanted={k: kind for k, kind in payload.write.scope.items() if k not in before.assets},
        baselines={a.uuid: a.fingerprint() for a in payload.write.all() if a.uuid not in unaltered},
        sets_baselines=bool(payload.baselines),
    )
    return planning.plan(title, desired, target, choices)


def objection_to_undoing(change: Change) -> Text | None:
    """None if the change can be undone. One that failed half-way can."""
    if change.state is ChangeState.APPLYING:
        return Text("Change {id} is not settled yet. See the Changes page.", id=change.id)
    half_done = change.state is ChangeState.FAILED and bool(ledger.snapshot_of(change))
    if change.executor is None or not (change.state is ChangeState.APPLIED or half_done):
        return Text("Change {id} left nothing behind, so there is nothing to undo.", id=change.id)
    if undo := ledger.undo_of(change):
        return Text(
            "Change {id} was already undone by {user}, in change {undo}. To bring it back, undo "
            "that one.",
            id=change.id,
            user=undo.requester,
            undo=undo.id,
        )
    return None


def _last_of(user: str) -> Change:
    if change := ledger.last_applied(user):
        return change
    raise NotFound(
        Text(
            "{user} has not applied any change yet. To undo somebody else's, give its id from the "
            "Changes page.",
            user=user,
        )
    )
