"""Carrying out an approved change: snapshot, apply, verify, record, and recovery after a crash.

All of it happens under the target's lease. Every write to the target and every move of the ledger
first confirms that lease, so a holder that was paused or cut off stops as soon as it wakes.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from access.roles import require
from core import identity
from core.errors import DashwardenError, Refused, StalePlan, Unavailable
from core.text import Text, jsonable
from db import leases
from db.columns import Json
from db.models import Change, ChangeState, Role
from db.session import transaction
from ops import memos
from ops.changes import ledger, releases, watches
from ops.changes.payload import payloads
from ops.execution import late_writes, release_results
from ops.execution.executor import Executor
from ops.execution.executors import executor_of
from ops.plan import Plan
from ops.planning import read_only
from ops.results import Facts, Result
from ops.superset.writing import journal

WAIT_FOR_TARGET_SECONDS = 15 * 60

log = logging.getLogger(__name__)


def carry_out(change: Change) -> Change:
    """Apply the change unless somebody already has, and return it as the ledger then has it.

    If it is not known how it ended, this raises and leaves it `applying` for `recover`.
    """
    while lease := leases.acquire(ledger.lock_name(change), wait_seconds=WAIT_FOR_TARGET_SECONDS):
        with suppress(leases.LeaseLost, ledger.Overtaken), lease.guarding():
            name, change = ledger.lock_name(change), ledger.get(change.id)
            if ledger.lock_name(change) != name:  # Its environment was renamed meanwhile.
                continue
            settle_interrupted(name)
            if ledger.get(change.id).state is ChangeState.APPROVED:
                with identity.acting_for(change.requester):
                    _apply(change)
            return ledger.get(change.id)
    raise Unavailable(Text("Another change is still being applied there. Try again later."))


def note_agreement(plan: Plan) -> None:
    """Keep the memos of a plan that finds nothing to change: both sides agreed at this moment."""
    for payload in payloads([plan] if plan.payload.get("memos") else []):
        with transaction() as session:
            memos.write(session, plan.environment or "", payload.memos)


def run_once(change: Change, call: Callable[[], tuple[ChangeState, Text]]) -> None:
    """Make a confirmed call that changes nothing, unless somebody else has begun it."""
    if lease := leases.acquire(ledger.lock_name(change)):
        with lease:
            if ledger.move(change, [ChangeState.APPROVED], ChangeState.APPLYING):
                state, summary = call()
                _end(change, state, Result(summary=summary))


def recover() -> None:
    """Settle every change whose process died, as far as its target can be reached."""
    unsettled = ledger.in_state(ChangeState.APPLYING)
    unsettled.sort(key=lambda change: change.executor == ledger.RELEASE)  # Its parts come first.
    for name in dict.fromkeys(map(ledger.lock_name, unsettled)):
        if lease := leases.acquire(name):
            try:
                with lease.guarding():
                    settle_interrupted(name)
            except DashwardenError as error:
                log.warning("An interrupted change is still unsettled: %s", error)
            except Exception:  # It must not stand in the way of changes elsewhere.
                log.exception("An interrupted change could not be settled")


def is_unsettled(change: Change) -> bool:
    """Tell whether it is being applied, or a lost write of it is still looked out for."""
    every = [change, *ledger.parts_of(change)]
    return any(each.state is ChangeState.APPLYING or late_writes.is_watched(each) for each in every)


def abandon(user: str, change_id: str) -> None:
    """Give up on learning how a change ended, so that its environment takes changes again.

    For one that has been rolled back, stop looking out for its lost write.
    """
    require(user, Role.ADMIN)
    change = ledger.get(change_id)
    if change.executor == ledger.RELEASE:
        for part in filter(is_unsettled, ledger.parts_of(change)):
            abandon(user, part.id)
        recover()
        return
    lease = leases.acquire(ledger.lock_name(change))
    if lease is None:
        raise Refused(Text("A change is being applied there right now. Wait for it to end."))
    summary = Text(
        "{user} gave up on learning how this change ended. Part of it may be on the target: "
        "undo it, or compare the environments.",
        user=user,
    )
    with lease.guarding():
        if late_writes.is_watched(change):
            late_writes.stop_watching(user, change)
        else:
            _end(change, ChangeState.FAILED, Result(summary=summary), by=user)
        if change.environment:
            with transaction() as session:
                journal.forget(session, change.environment)


class Begun(NamedTuple):
    """A change whose writes have been sent, with the causes for which that stopped early."""

    change: Change
    executor: Executor
    snapshot: Json
    causes: list[Text]


def look(change: Change) -> tuple[Executor, Json]:
    """Return its executor and a snapshot, or raise why it cannot be applied."""
    # Its Superset may have been upgraded since the plan was made.
    with read_only.refusing([change.environment] if change.environment else []):
        executor = executor_of(change)
        return executor, executor.snapshot()


def refuse(change: Change, error: DashwardenError) -> None:
    """End an approved change of which nothing has been written."""
    state = ChangeState.STALE if isinstance(error, StalePlan) else ChangeState.FAILED
    ledger.advance(change, ChangeState.APPROVED, state, result=jsonable(Result(summary=error.text)))


def write(change: Change, executor: Executor, snapshot: Json) -> Begun:
    ledger.advance(change, ChangeState.APPROVED, ChangeState.APPLYING, snapshot=snapshot)
    causes = []
    try:
        executor.apply(snapshot)
    except leases.LeaseLost:
        raise
    except DashwardenError as error:
        causes = [error.text]
    except Exception as error:  # Even a bug must not leave the target half changed.
        log.exception("Applying change %s failed", change.id)
        causes = [Text("Dashwarden met an unexpected {error}.", error=type(error).__name__)]
    return Begun(change, executor, snapshot, causes)


def failures(begun: Begun) -> list[Text]:
    """Let the target say what happened: a write that reported an error may still have landed."""
    with _unsettled_if_away(begun.change):
        late_writes.account_for(begun.change)
        mismatches = begun.executor.verify(begun.snapshot)
    return mismatches and (begun.causes or mismatches)


def settle(begun: Begun, causes: list[Text]) -> None:
    """Roll the change back for these causes, or with none record it as applied."""
    change, executor, snapshot, _ = begun
    with _unsettled_if_away(change):
        if causes:
            if late_writes.hold(change, executor, snapshot, causes[0]):
                return
            watches.amend(change, is_rolling_back=True)
            state, result = _roll_back(executor, snapshot, causes)
        else:
            executor.record()
            state, result = ChangeState.APPLIED, executor.result(snapshot)
    _end(change, state, late_writes.with_caveat(change, result))


def settle_interrupted(lock_name: str) -> None:
    """Whoever holds a target's lease knows that nobody else is applying anything there."""
    cause = Text("The change was interrupted.")
    for change in reversed(ledger.in_state(ChangeState.APPLYING)):
        if ledger.lock_name(change) != lock_name:
            continue
        if change.executor is None:
            summary = Text("The call was interrupted, and has no result. Make it again.")
            _end(change, ChangeState.FAILED, Result(summary=summary))
        elif change.executor == ledger.RELEASE:
            conclude_release(change)
        elif lost := ledger.lost_server(change):
            summary = Text("{cause} Part of it may have been applied there.", cause=lost)
            _end(change, ChangeState.FAILED, Result(summary=summary))
            with transaction() as session:
                journal.forget(session, change.environment or "")
        else:
            with identity.acting_for(change.requester):
                _resume(Begun(change, executor_of(change), ledger.snapshot_of(change), [cause]))


def conclude_release(release: Change) -> None:
    """End a release as its parts have ended, unless one of them is still to be settled."""
    parts = ledger.parts_of(release)
    if any(part.state is ChangeState.APPLYING for part in parts):
        return
    for part in parts:
        ledger.move(part, ledger.UNWRITTEN, ChangeState.WITHDRAWN)
    _end(release, *release_results.of(release, ledger.parts_of(release)))


def _apply(change: Change) -> None:
    try:
        executor, snapshot = look(change)
    except DashwardenError as error:
        refuse(change, error)
        return
    begun = write(change, executor, snapshot)
    settle(begun, failures(begun))


def _resume(begun: Begun) -> None:
    """A part of a release is rolled back, however it looks, unless all parts were verified."""
    progress = releases.progress_of(ledger.get(r)) if (r := begun.change.release) else None
    if progress is None or progress.is_verified:
        settle(begun, failures(begun))
        return
    with _unsettled_if_away(begun.change):
        late_writes.account_for(begun.change)
    settle(begun, [progress.cause] if progress.cause else begun.causes)


@contextmanager
def _unsettled_if_away(change: Change) -> Iterator[None]:
    try:
        yield
    except leases.LeaseLost:
        raise
    except Unavailable as error:
        raise Unavailable(
            Text(
                "It is not known yet how change {id} ended. {cause} Once the target answers, "
                "Dashwarden finishes or rolls back that change before it makes any other there.",
                id=change.release or change.id,
                cause=error.text,
            )
        ) from error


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


def _end(change: Change, state: ChangeState, result: Result, by: str | None = None) -> None:
    ledger.advance(change, ChangeState.APPLYING, state, by=by, result=jsonable(result))
