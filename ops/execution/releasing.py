"""Carrying out a change that may be a release of several parts: all of them, or none.

The parts are written and verified in turn, under the leases of all their environments. Only then
is any recorded as applied. If one fails, or the process dies before that, each is rolled back.
"""

from contextlib import ExitStack, suppress

from core import identity
from core.clock import now
from core.errors import DashwardenError, Refused, StalePlan, Unavailable
from core.text import Text
from db import leases
from db.models import Change, ChangeState
from ops import environments
from ops.changes import ledger, releases
from ops.changes.payload import EXECUTOR
from ops.changes.releases import Part, Payload, Progress
from ops.environments import locking
from ops.execution import applying
from ops.execution.asset_executor import AssetExecutor
from ops.plan import Timing


def carry_out(change: Change) -> Change:
    """Apply the change unless somebody already has, and return it as the ledger then has it."""
    if change.executor != ledger.RELEASE:
        return applying.carry_out(change)
    with suppress(leases.LeaseLost, ledger.Overtaken), ExitStack() as held:
        planned = Payload.model_validate(ledger.plan_of(change).payload).parts
        places = {each.server: each.name for each in environments.everything()}
        locks = sorted({_lock_name(part, places) for part in planned})
        for name in [ledger.lock_name(change), *locks]:
            lease = leases.acquire(name, wait_seconds=applying.WAIT_FOR_TARGET_SECONDS)
            if lease is None:
                raise Unavailable(
                    Text("Another change is still being applied there. Try again later.")
                )
            held.enter_context(lease.guarding())
        for name in [*locks, ledger.lock_name(change)]:
            applying.settle_interrupted(name)
        if (change := ledger.get(change.id)).state is ChangeState.APPROVED:
            with identity.acting_for(change.requester):
                _apply(change, planned, places, locks)
    return ledger.get(change.id)


def schedule(change: Change, timing: Timing) -> Change:
    """Let an approved release wait for its time, unless it is plain already that it cannot run."""
    if obstacle := _obstacle(change, timing):
        with suppress(ledger.Overtaken):
            applying.refuse(change, obstacle)
    else:
        ledger.move(
            change, [ChangeState.APPROVED], ChangeState.SCHEDULED, due_at=timing.at or now()
        )
    return ledger.get(change.id)


def _obstacle(change: Change, timing: Timing) -> DashwardenError | None:
    if timing.at and now() > timing.deadline(timing.at):
        return Refused(Text("Its time had passed when it was approved. Plan it again."))
    places = {each.server: each.name for each in environments.everything()}
    for server, plan in releases.plans_by_server(change):
        if plan.executor == EXECUTOR and server in places:
            named = plan.model_copy(update={"environment": places[server]})
            try:
                AssetExecutor(named, change.id, change.requester).as_planned()
            except StalePlan as error:
                return error
            except DashwardenError:
                continue  # Its Superset may be back in time.
    return None


def _apply(release: Change, planned: list[Part], places: dict[str, str], locks: list[str]) -> None:
    try:
        parts = _entered(release, planned, places)
        _look_ahead(parts)
    except DashwardenError as error:
        for part in ledger.parts_of(release):
            ledger.move(part, ledger.UNWRITTEN, ChangeState.WITHDRAWN)
        applying.refuse(release, error)
        return
    ledger.advance(
        release, ChangeState.APPROVED, ChangeState.APPLYING, snapshot=Progress().model_dump()
    )
    verified = []
    for part, about in zip(parts, planned, strict=True):
        try:
            begun = applying.write(part, *applying.look(part))
            causes = applying.failures(begun)
        except leases.LeaseLost:
            raise
        except DashwardenError as error:
            causes = [error.text]
        if causes:
            cause = Text("Steps {numbers}: {cause}", numbers=about.steps, cause=causes[0])
            _roll_back(release, cause if about.steps else causes[0], locks)
            return
        verified.append(begun)
    releases.note(release, Progress(is_verified=True))
    for begun in verified:
        applying.settle(begun, [])
    applying.conclude_release(release)


def _look_ahead(parts: list[Change]) -> None:
    """Raise if a part is stale already. One that follows another in its place cannot tell yet."""
    first_there = {part.environment: part for part in reversed(parts)}
    for part in first_there.values() if parts[1:] else ():
        applying.look(part)


def _roll_back(release: Change, cause: Text, locks: list[str]) -> None:
    """An environment that is away does not keep the others from being put back."""
    releases.note(release, Progress(cause=cause))
    away = []
    for name in locks:
        try:
            applying.settle_interrupted(name)
        except leases.LeaseLost:
            raise
        except Unavailable as error:
            away.append(error)
    if away:
        raise away[0]
    applying.conclude_release(release)


def _entered(release: Change, planned: list[Part], places: dict[str, str]) -> list[Change]:
    """Enter the parts in the ledger, as approved with their release."""
    if gone := [
        part.plan.environment for part in planned if part.server and part.server not in places
    ]:
        raise Refused(
            Text(
                "Change {id} was for another server than the one that {name} is now.",
                id=release.id,
                name=gone[0],
            )
        )
    entered = ledger.parts_of(release)  # By a process that died before it began.
    return entered + [
        ledger.propose(
            part.plan.model_copy(update={"environment": places.get(part.server or "")}),
            call_id=f"part:{release.id}:{number:03}",
            tool=release.tool,
            arguments=part.arguments,
            requester=release.requester,
            waits_for_another=True,
            release=release.id,
            state=ChangeState.APPROVED,
            decider=release.decider,
            decided_at=release.decided_at,
        )
        for number, part in enumerate(planned)
        if number >= len(entered)
    ]


def _lock_name(part: Part, places: dict[str, str]) -> str:
    return (
        locking.lock_name(places.get(part.server, part.server))
        if part.server
        else str(part.plan.executor)
    )
