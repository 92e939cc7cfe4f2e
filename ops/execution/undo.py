"""Planning to take a change back, from the snapshot that was made for it."""

from access.roles import require
from core.errors import NotFound, Refused
from core.text import Text
from db.models import Change, ChangeState
from ops import planning
from ops.changes import ledger, watches
from ops.execution.executors import executor_of
from ops.execution.withdrawal_executor import Withdraw
from ops.plan import Choices, Plan
from ops.planning import releases


def plan(user: str, change_id: str | None, choices: Choices) -> Plan:
    change = ledger.get(change_id) if change_id else _last_of(user)
    change = ledger.get(change.release) if change.release else change
    require(user, change.least_role)
    planned = ledger.plan_of(change).title
    if change.state is ChangeState.SCHEDULED:
        title = Text("Withdraw release {id} ({title})", id=change.id, title=planned)
        return planning.plan(title, planning.Desired([Withdraw(change.id)]), None, undoes=change.id)
    if objection := objection_to_undoing(change):
        raise Refused(objection)
    title = Text("Undo: {title}", title=planned)
    if change.executor != ledger.RELEASE:
        return _opposite(title, change, choices)
    ways_back = [_opposite(title, part, choices) for part in reversed(_left_by(change))]
    return releases.joined(title, [releases.part(way, []) for way in ways_back], undoes=change.id)


def _opposite(title: Text, change: Change, choices: Choices) -> Plan:
    executor = executor_of(change)
    steps = executor.opposite(ledger.snapshot_of(change))
    return planning.plan(title, steps, executor.target, choices, undoes=change.id)


def _left_by(release: Change) -> list[Change]:
    return [part for part in ledger.parts_of(release) if _has_left_something(part)]


def _has_left_something(change: Change) -> bool:
    if change.executor == ledger.RELEASE:
        return bool(_left_by(change))
    half_done = change.state is ChangeState.FAILED and bool(ledger.snapshot_of(change))
    return change.executor is not None and (change.state is ChangeState.APPLIED or half_done)


def objection_to_undoing(change: Change) -> Text | None:
    """Return why the change cannot be undone, if it cannot. One that failed half-way can."""
    if change.state is ChangeState.APPLYING:
        return Text("Change {id} has not finished yet. See the Changes page.", id=change.id)
    if held := next(filter(watches.is_held, [change, *ledger.parts_of(change)]), None):
        return watches.objection(held)
    if not _has_left_something(change):
        return Text("Change {id} left nothing behind, so there is nothing to undo.", id=change.id)
    if undo := ledger.undo_of(change):
        return Text(
            "Change {id} was already undone by {user}, in change {undo}. To bring it back, undo "
            "that one.",
            id=change.id,
            user=undo.requester,
            undo=undo.id,
        )
    if cause := ledger.lost_server(change):
        return Text(
            "{cause} It cannot be undone. Restore a backup, or migrate again, instead.", cause=cause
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
