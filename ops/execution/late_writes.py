"""A write that was given up for lost may land after all. It is looked out for, and taken back."""

import logging
from datetime import timedelta

from sqlalchemy import select, update

from core import identity
from core.clock import now
from core.errors import DashwardenError
from core.text import Text, jsonable
from db import leases
from db.columns import Json
from db.models import Change, ChangeState
from db.session import transaction
from ops import environments
from ops.changes import ledger, watches
from ops.changes.watches import Later, LostWrite
from ops.execution.executor import Executor
from ops.execution.executors import executor_of
from ops.results import Facts, Result
from ops.superset.writing import journal

WATCH = timedelta(days=1)

log = logging.getLogger(__name__)


def account_for(change: Change) -> None:
    """Wait for the change's unanswered write, if it has one. Raises while that may still run."""
    if change.environment and (write := journal.lost(change.environment, environments.connect)):
        watch = watches.of(change)
        lost = LostWrite(kind=write.kind, key=write.uuid, is_of_rollback=watch.is_rolling_back)
        watches.amend(change, lost=[*watch.lost, lost])
        with transaction() as session:
            journal.forget(session, change.environment)
            session.execute(
                update(Change).filter_by(id=change.id).values(watched_until=now() + WATCH)
            )


def hold(change: Change, executor: Executor, snapshot: Json, cause: Text) -> bool:
    """End a change that failed without its whole rollback, if a lost write makes that unsafe."""
    if ledger.get(change.id).watched_until is None or not (seen := executor.hold(snapshot)):
        return False
    summary = Text(
        "The change failed. Cause: {cause} One request was never answered, and could show people "
        "too much if it took effect after a rollback. So the rest of the change, and its "
        "row-level security rules, stay for now. They are taken back once it takes effect, or "
        "after a day.",
        cause=cause,
    )
    watches.amend(change, is_held=True, seen=seen)
    result = jsonable(Result(summary=summary))
    ledger.advance(change, ChangeState.APPLYING, ChangeState.FAILED, result=result)
    return True


def with_caveat(change: Change, result: Result) -> Result:
    if ledger.get(change.id).watched_until is None:
        return result
    return result.model_copy(update={"summary": caveat(result.summary)})


def caveat(summary: Text) -> Text:
    return Text(
        "{summary} One request was never answered. For a day, Dashwarden watches for it and takes "
        "back what it does.",
        summary=summary,
    )


def is_watched(change: Change) -> bool:
    until = change.watched_until
    is_rolled_back = change.state is ChangeState.ROLLED_BACK
    return (is_rolled_back and until is not None and until > now()) or watches.is_held(change)


def stop_watching(user: str, change: Change) -> None:
    summary = Text(
        "The change was rolled back, but one request was never answered. {user} stopped watching "
        "for it, so it may still take effect unnoticed.",
        user=user,
    )
    if change.state is ChangeState.FAILED:
        summary = Text(
            "The change failed, and {user} stopped waiting for its unanswered request. Part of it "
            "is still on the target: undo it once that request can no longer take effect.",
            user=user,
        )
    columns = {"watched_until": None, "result": jsonable(Result(summary=summary))}
    ledger.advance(change, change.state, change.state, by=user, **columns)


def watch() -> None:
    query = select(Change).where(
        Change.state == ChangeState.ROLLED_BACK, Change.watched_until > now()
    )
    with transaction() as session:
        watched = session.scalars(query).all()
    for change in [*watched, *watches.held()]:
        if lease := leases.acquire(ledger.lock_name(change)):
            try:
                with lease.guarding(), identity.acting_for(change.requester):
                    _look_after(change)
            except DashwardenError as error:
                log.warning("Change %s could not be looked after: %s", change.id, error)


def _look_after(change: Change) -> None:
    assert change.environment is not None
    if ledger.being_applied(environment := change.environment):
        return
    account_for(change)  # An earlier attempt to take it back may have gone unanswered too.
    change, watch, began = ledger.get(change.id), watches.of(change), now()
    if change.watched_until is None:  # Another look has ended the watch since it was listed.
        return
    later = [
        Later(ledger.plan_of(each), watch.seen_at is None or each.updated_at > watch.seen_at)
        for each in ledger.written_since(environment, change.watched_until - WATCH)
        if each.state is ChangeState.APPLIED
    ]
    is_over, snapshot = change.watched_until < began, ledger.snapshot_of(change)
    leftovers, seen = executor_of(change).look_after(snapshot, watch, later, is_over=is_over)
    if leftovers is not None:
        account = _account_of_held(leftovers) if watch.is_held else _account_of(leftovers)
        state = ChangeState.FAILED if leftovers else ChangeState.ROLLED_BACK
        has_more = len(watch.lost) > 1 and not leftovers
        watches.amend(change, is_held=False, seen=None if watch.is_held else watch.seen)
        until = change.watched_until if has_more else None
        ledger.advance(change, change.state, state, result=jsonable(account), watched_until=until)
    elif seen != watch.seen or any(each.is_unseen for each in later):
        watches.amend(change, seen=seen, seen_at=began)


def _account_of_held(leftovers: list[Text]) -> Result:
    if not leftovers:
        summary = Text(
            "The change was rolled back, after a wait for a request that was never answered."
        )
        return Result(summary=summary)
    summary = Text(
        "The change failed, and part of it stays: {leftover} To remove that, undo this change.",
        leftover=leftovers[0],
    )
    return Result.of(summary, Facts(problems=leftovers))


def _account_of(leftovers: list[Text]) -> Result:
    if not leftovers:
        summary = Text(
            "The change was rolled back. One of its requests took effect later, and was taken "
            "back too."
        )
        return Result(summary=summary)
    summary = Text(
        "The change was rolled back, but one of its requests seems to have taken effect later: "
        "{leftover} Unless somebody meant that, undo this change.",
        leftover=leftovers[0],
    )
    return Result.of(summary, Facts(problems=leftovers))
