"""Carrying out an approved change: snapshot, apply, verify, record, and recovery after a crash."""

import logging

from access.roles import require
from core import identity
from core.errors import DashwardenError, Refused, StalePlan, Unavailable
from core.text import Text, jsonable
from db import leases
from db.columns import Json
from db.models import Change, ChangeState, Role
from ops.changes import ledger
from ops.changes.executor import Executor
from ops.changes.executors import executor_of
from ops.results import Facts, Result

WAIT_FOR_TARGET_SECONDS = 15 * 60

log = logging.getLogger(__name__)


def carry_out(change: Change) -> Change:
    """Apply the change unless somebody already has, and return it as the ledger then has it.

    If the target cannot be read back, this raises and leaves it `applying` for `recover`.
    """
    lease = leases.acquire(_lock_name(change), wait_seconds=WAIT_FOR_TARGET_SECONDS)
    if lease is None:
        raise Unavailable(Text("Another change is still being applied there. Try again later."))
    with lease:
        _settle_interrupted(_lock_name(change))
        if ledger.get(change.id).state is ChangeState.APPROVED:
            with identity.acting_for(change.requester):
                _apply(change)
    return ledger.get(change.id)


def recover() -> None:
    """Settle every change whose process died, as far as its target can be reached."""
    for name in {_lock_name(change) for change in _being_applied()}:
        if lease := leases.acquire(name):
            with lease:
                try:
                    _settle_interrupted(name)
                except DashwardenError as error:
                    log.warning("An interrupted change is still unsettled: %s", error)
                except Exception:  # It must not stand in the way of changes elsewhere.
                    log.exception("An interrupted change could not be settled")


def abandon(user: str, change_id: str) -> None:
    """Give up on learning how a change ended, so that its environment takes changes again."""
    require(user, Role.ADMIN)
    change = ledger.get(change_id)
    lease = leases.acquire(_lock_name(change))
    if lease is None:
        raise Refused(Text("A change is being applied there right now. Wait for it to end."))
    summary = Text(
        "{user} gave up on learning how this change ended. Part of it may be on the target: "
        "undo it, or compare the environments.",
        user=user,
    )
    with lease:
        result = jsonable(Result(summary=summary))
        if not ledger.move(
            change, [ChangeState.APPLYING], ChangeState.FAILED, by=user, result=result
        ):
            raise Refused(Text("Change {id} is already settled.", id=change.id))


def _apply(change: Change) -> None:
    try:
        executor = executor_of(change)
        snapshot = executor.snapshot()
    except DashwardenError as error:
        state = ChangeState.STALE if isinstance(error, StalePlan) else ChangeState.FAILED
        ledger.move(change, ledger.UNWRITTEN, state, result=jsonable(Result(summary=error.text)))
        return
    if not ledger.move(change, [ChangeState.APPROVED], ChangeState.APPLYING, snapshot=snapshot):
        return
    causes = []
    try:
        executor.apply(snapshot)
    except DashwardenError as error:
        causes = [error.text]
    except Exception as error:  # Even a bug must not leave the target half changed.
        log.exception("Applying change %s failed", change.id)
        causes = [Text("Dashwarden met an unexpected {error}.", error=type(error).__name__)]
    _settle(change, executor, snapshot, causes)


def _settle_interrupted(lock_name: str) -> None:
    """Whoever holds a target's lease knows that nobody else is applying anything there."""
    for change in _being_applied():
        if _lock_name(change) == lock_name:
            cause = Text("The change was interrupted.")
            with identity.acting_for(change.requester):
                _settle(change, executor_of(change), ledger.snapshot_of(change), [cause])


def _settle(change: Change, executor: Executor, snapshot: Json, causes: list[Text]) -> None:
    """Let the target say what happened: a write that reported an error may still have landed."""
    try:
        if mismatches := executor.verify(snapshot):
            state, result = _roll_back(executor, snapshot, causes or mismatches)
        else:
            executor.record()
            state, result = ChangeState.APPLIED, executor.result()
    except Unavailable as error:
        raise Unavailable(
            Text(
                "It is not known yet how change {id} ended. {cause} Once the target answers, "
                "Dashwarden settles that change before it makes any other there.",
                id=change.id,
                cause=error.text,
            )
        ) from error
    ledger.move(change, [ChangeState.APPLYING], state, result=jsonable(result))


def _roll_back(
    executor: Executor, snapshot: Json, causes: list[Text]
) -> tuple[ChangeState, Result]:
    if leftovers := executor.restore(snapshot):
        summary = Text(
            "The change failed, and the target could not be put back in full. "
            "Cause: {cause} Correct this by hand: {leftover}",
            cause=causes[0],
            leftover=leftovers[0],
        )
        return ChangeState.FAILED, Result.of(summary, Facts(problems=causes + leftovers))
    summary = Text(
        "The change was rolled back, and the target is as it was. Cause: {cause}", cause=causes[0]
    )
    several = [Facts(problems=causes)] if len(causes) > 1 else []
    return ChangeState.ROLLED_BACK, Result.of(summary, *several)


def _being_applied() -> list[Change]:
    return [change for change in ledger.in_state(ChangeState.APPLYING) if change.executor]


def _lock_name(change: Change) -> str:
    return f"environment:{change.environment}" if change.environment else f"{change.executor}"
