"""The ledger of changes. A state moves only by compare-and-set, so each move happens once."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import select, update

from access import audit
from core.clock import now
from core.errors import NotFound, Refused
from core.text import Text
from db import leases
from db.columns import Json
from db.models import Change, ChangeState, Environment
from db.session import exclusive, transaction
from ops import environments
from ops.environments import locking
from ops.plan import Plan, digest

OWN_APPROVAL_TERM = timedelta(minutes=30)
OTHERS_APPROVAL_TERM = timedelta(days=1)

UNDECIDED = (ChangeState.PENDING,)
UNWRITTEN = (ChangeState.PENDING, ChangeState.APPROVED)
WAITING = (*UNWRITTEN, ChangeState.SCHEDULED)
WRITTEN = (ChangeState.APPLYING, ChangeState.APPLIED, ChangeState.ROLLED_BACK, ChangeState.FAILED)

RELEASE = "release"
"""Stands in the place of an executor, for a change that is carried out as several parts."""

TIMED = "timed:"
"""Starts the call id of a change that a timer made, under an approval given in advance."""


class Overtaken(Refused):
    """Somebody else has moved the change meanwhile."""


def propose(
    plan: Plan,
    *,
    call_id: str,
    tool: str,
    arguments: Json,
    requester: str,
    conversation_id: str | None = None,
    waits_for_another: bool = False,
    server: str | None = None,
    **columns: object,
) -> Change:
    """`server` is what the environment was when planning began. By default, what it is now."""
    target = environments.get(plan.environment) if plan.environment else None
    expires_at = now() + (OTHERS_APPROVAL_TERM if waits_for_another else OWN_APPROVAL_TERM)
    if plan.timing and plan.timing.at:
        expires_at = min(expires_at, plan.timing.deadline(plan.timing.at))
    change = Change(
        call_id=call_id,
        tool=tool,
        arguments=arguments,
        conversation_id=conversation_id,
        environment=target.name if target else None,
        server=(server or target.server) if target else None,
        other_servers=[environments.get(name).server for name in plan.other_environments],
        executor=plan.executor,
        undoes=plan.undoes,
        least_role=plan.least_role,
        plan=plan.model_dump(mode="json"),
        plan_hash=plan.digest(),
        requester=requester,
        waits_for_another=waits_for_another,
        expires_at=expires_at,
        **columns,
    )
    with transaction() as session:
        session.add(change)
    return change


def move(
    change: Change,
    origins: Collection[ChangeState],
    state: ChangeState,
    *,
    by: str | None = None,
    **columns: object,
) -> bool:
    """Move the change, with an audit entry, if it is still in one of `origins`."""
    statement = (
        update(Change)
        .where(Change.id == change.id, Change.state.in_(origins))
        .values(state=state, **columns)
        .returning(Change.id)
    )
    places = [change.environment, *(each.name for each in _others(change))]
    accounts = environments.accounts(change.requester, *places)
    # A release speaks for its parts, but for what becomes of a lost write after its end.
    is_told = change.release is None or not {*origins} & {*UNWRITTEN, ChangeState.APPLYING}
    with transaction() as session:
        exclusive(session.connection(), "audit")  # Before the row, as every writer orders them.
        leases.confirm(session)
        if session.scalar(statement) is None:
            return False
        for place in places if is_told else ():
            audit.record(
                session,
                by or change.requester,
                _audit_action(change, state),
                conversation_id=change.conversation_id,
                environment=place,
                change_id=change.release or change.id,
                tool=change.tool,
                plan_hash=change.plan_hash,
                superset_accounts=accounts,
                **({"reason": columns["reason"]} if columns.get("reason") else {}),
            )
    return True


def advance(
    change: Change,
    origin: ChangeState,
    state: ChangeState,
    *,
    by: str | None = None,
    **columns: object,
) -> None:
    """`move`, for a caller whose next words or deeds would be wrong if it were refused."""
    if not move(change, [origin], state, by=by, **columns):
        raise Overtaken(Text("Change {id} has already finished.", id=change.id))


def get(change_id: str) -> Change:
    """The change as it stands now, which is expired if its time has run out."""
    with transaction() as session:
        change = session.get(Change, change_id.strip())
    if change is None:
        raise NotFound(
            Text("There is no change {id}. The Changes page lists them all.", id=change_id)
        )
    return _as_of_now(change)


def of_call(call_id: str) -> Change | None:
    """The newest change planned for a call. It has several if earlier plans went stale."""
    query = select(Change.id).filter_by(call_id=call_id).order_by(Change.created_at.desc())
    with transaction() as session:
        change_id = session.scalar(query.limit(1))
    return get(change_id) if change_id else None


def parts_of(release: Change) -> list[Change]:
    """Return them in the order in which they are carried out. There are none before it begins."""
    query = select(Change).filter_by(release=release.id).order_by(Change.call_id)
    with transaction() as session:
        return list(session.scalars(query))


def environments_of(change: Change) -> list[Environment]:
    """Return those to which it writes, as far as they still exist."""
    return [*filter(None, [environments.find(change.environment)]), *_others(change)]


def in_state(state: ChangeState) -> list[Change]:
    """Oldest first."""
    with transaction() as session:
        listed = session.scalars(
            select(Change).filter_by(state=state).order_by(Change.created_at)
        ).all()
    return [change for change in map(_as_of_now, listed) if change.state is state]


def decided_in(conversation_id: str) -> dict[str, Change]:
    """By their calls' ids, the conversation's requests that somebody confirmed or denied."""
    query = select(Change).filter_by(conversation_id=conversation_id).order_by(Change.created_at)
    with transaction() as session:
        newest = {change.call_id: change for change in session.scalars(query)}
    return {call_id: change for call_id, change in newest.items() if change.decider}


def being_applied(environment: str) -> list[Change]:
    changes = in_state(ChangeState.APPLYING)
    writing = [each for each in changes if each.executor not in (None, RELEASE)]
    return [each for each in writing if each.environment == environment]


def written_since(environment: str, moment: datetime) -> list[Change]:
    """The changes that have begun or ended there since, oldest first."""
    query = (
        select(Change)
        .where(Change.environment == environment, Change.executor != RELEASE)
        .where(Change.state.in_(WRITTEN), Change.updated_at > moment)
        .order_by(Change.updated_at)
    )
    with transaction() as session:
        return list(session.scalars(query))


def lock_name(change: Change) -> str:
    """Of the lease that whoever applies or settles the change holds."""
    if change.executor in (None, RELEASE):
        return f"change:{change.id}"
    return locking.lock_name(change.environment) if change.environment else str(change.executor)


def last_applied(requester: str) -> Change | None:
    """Undoings aside, so that asking twice to undo never applies a change again.

    Timed steps are left out too, since nobody thinks of one as the last thing that they did.
    """
    query = (
        select(Change)
        .filter_by(requester=requester, undoes=None, release=None)
        .where(Change.state.in_([ChangeState.APPLIED, ChangeState.SCHEDULED]))
        .where(Change.executor.is_not(None), ~Change.call_id.startswith(TIMED))
        .order_by(Change.updated_at.desc())
    )
    with transaction() as session:
        return session.scalar(query.limit(1))


def undo_of(change: Change) -> Change | None:
    """The change that took this one back, unless it was taken back in its turn."""
    query = select(Change).filter_by(undoes=change.id, state=ChangeState.APPLIED)
    with transaction() as session:
        undos = session.scalars(query).all()
    return next((undo for undo in undos if undo_of(undo) is None), None)


def is_being_undone(change: Change) -> bool:
    """Whether an undo of it waits for a decision, or is under way."""
    under_way = Change.state.in_([*UNWRITTEN, ChangeState.APPLYING])
    with transaction() as session:
        query = select(Change.id).where(Change.undoes == change.id, under_way)
        return session.scalar(query.limit(1)) is not None


def plan_of(change: Change) -> Plan:
    """The stored plan, provided that it is the one whose hash was recorded.

    It cannot follow a renaming for that reason, so its environment is taken from the ledger.
    """
    query = select(Change.plan, Change.environment).filter_by(id=change.id)
    with transaction() as session:
        stored, environment = session.execute(query).one()
    if digest(stored) != change.plan_hash:
        raise Refused(
            Text("The stored plan of change {id} was altered. Plan it again.", id=change.id)
        )
    return Plan.model_validate(stored | {"environment": environment})


def lost_server(change: Change) -> Text | None:
    """Why the server for which the change was planned cannot be written to, if it cannot."""
    if change.environment is None:
        return None
    about = {"id": change.id, "name": change.environment}
    if (environment := environments.find(change.environment)) is None:
        return Text("Change {id} was for {name}, which has been removed.", **about)
    if change.server is None:
        return Text(
            "Change {id} is older than the present address of {name}, so it is not known which "
            "server it was for.",
            **about,
        )
    if change.server != environment.server:
        return Text("Change {id} was for another server than the one that {name} is now.", **about)
    return None


def snapshot_of(change: Change) -> Json:
    with transaction() as session:
        return session.scalar(select(Change.snapshot).filter_by(id=change.id)) or {}


def _others(change: Change) -> list[Environment]:
    known = environments.everything() if change.other_servers else []
    return [each for each in known if each.server in change.other_servers]


def _as_of_now(change: Change) -> Change:
    if change.state in UNWRITTEN and change.expires_at < now():
        move(change, UNWRITTEN, ChangeState.EXPIRED)
        return get(change.id)
    return change


def _audit_action(change: Change, state: ChangeState) -> str:
    if state is ChangeState.APPROVED and change.due_at:
        return "due"
    if state is ChangeState.APPLIED and change.undoes:
        return "undone"
    return "confirmed" if state is ChangeState.APPROVED else state.value
