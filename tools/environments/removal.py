"""Removing an environment: listing what depends on it, and settling that."""

from sqlalchemy import delete, func, select, update
from sqlalchemy.orm import Session

from access import audit
from access.roles import require
from core.errors import Refused
from core.steps import Progress, unwatched
from core.text import Text, tr
from db import leases
from db.models import (
    Banner,
    Change,
    ChangeState,
    Conversation,
    Environment,
    Job,
    OwnAccount,
    Role,
    Schedule,
)
from db.session import exclusive, transaction
from ops import environments
from ops.changes import ledger
from ops.environments import locking, mappings, servers
from ops.execution import applying
from ops.maintenance import records as banners
from tools import approvals, gate
from tools.calls import Call
from tools.catalogue import get_tool
from tools.environments import mentions
from tools.jobs import records
from tools.spec import Context


def consequences(user: str, name: str) -> list[Text]:
    """What a removal would do, one sentence for each kind of thing that depends on it."""
    require(user, Role.ADMIN)
    name = environments.get(name).name
    with transaction() as session:
        schedules = [
            Text("{title} ({cron})", title=get_tool(each.tool).title, cron=each.cron)
            for each in mentions.calls(session, Schedule, name)
        ]
        jobs = [each.id for each in mentions.calls(session, Job, name, records.OPEN)]
        requests = [each.id for each in _requests(session, name)]
        planned = _banners(session, name, is_shown=False)
        accounts = list(session.scalars(select(OwnAccount.user).filter_by(environment=name)))
        talks = session.scalar(select(func.count(Conversation.id)).filter_by(environment=name))
    behind = sorted({each.title for each in banners.left_behind(name) if each.is_shown})
    shown = sorted({each.title for each in banners.placements(name) if each.is_shown})
    unsettled = [each.id for each in locking.unsettled(name)]
    mapped = [row.database for row in mappings.everything() if row.environment == name]
    sentences = [
        (unsettled, Text("These changes must finish first: {ids}.", ids=unsettled)),
        (shown, Text("Banners are taken down from: {titles}.", titles=shown)),
        (behind, Text("Banners left on an earlier server: {titles}.", titles=behind)),
        (planned, Text("Planned banners are called off for: {titles}.", titles=planned)),
        (schedules, Text("These schedules are deleted: {schedules}.", schedules=schedules)),
        (jobs, Text("These jobs are cancelled: {ids}.", ids=jobs)),
        (requests, Text("These waiting requests are withdrawn: {ids}.", ids=requests)),
        (mapped, Text("These databases are unmapped: {databases}.", databases=mapped)),
        (accounts, Text("The own sign-ins of these users are deleted: {users}.", users=accounts)),
        (
            talks,
            Text(
                "{count:# conversation loses it as its|# conversations lose it as their} "
                "environment.",
                count=talks,
            ),
        ),
    ]
    kept = Text(
        "Backups, history and the audit log stay. Changes to {name} can no longer be undone.",
        name=name,
    )
    return [sentence for found, sentence in sentences if found] + [kept]


def remove(user: str, name: str, *, abandon: bool = False, progress: Progress = unwatched) -> None:
    """With `abandon`, a banner or a change that cannot be settled is left as it is.

    `progress` can stop it before and after the change that takes banners down, but not during it.
    """
    require(user, Role.ADMIN)
    name = environments.get(name).name
    applying.recover()
    if not abandon:
        _check_settled(name)
    progress(1, 3)
    obstacle = _take_banners_down(user, name)
    progress(2, 3)
    for change in locking.unsettled(name) if abandon else []:
        applying.abandon(user, change.id)
    with locking.holding(name):
        _check_settled(name)
        with transaction() as session:
            left_up = _banners(session, name, is_shown=True)
            requests, jobs = (
                _requests(session, name),
                mentions.calls(session, Job, name, records.OPEN),
            )
        if left_up and not abandon:
            raise _still_up(name, left_up, obstacle)
        for change in requests:
            reason = tr("The environment {name} was removed.", name=name)
            ledger.move(change, ledger.WAITING, ChangeState.WITHDRAWN, by=user, reason=reason)
        for job in jobs:
            records.cancel(user, job.id)
        _forget(user, name, left_up)


def _requests(session: Session, name: str) -> list[Change]:
    """An undo's arguments do not name the environment, and a held read has only its arguments."""
    waiting = session.scalars(select(Change).where(Change.state.in_(ledger.WAITING)))
    server = servers.id_of(session, name)
    return [
        each
        for each in waiting
        if each.environment == name
        or server in each.other_servers
        or mentions.arguments(each, name)
    ]


def _banners(session: Session, name: str, *, is_shown: bool) -> list[str]:
    query = select(Banner.title).filter_by(environment=name, is_shown=is_shown)
    return sorted(set(session.scalars(query)))


def _check_settled(name: str) -> None:
    if unsettled := locking.unsettled(name):
        raise Refused(
            Text(
                "Change {id} on {name} has not finished yet. Wait for that, or remove {name} with "
                "“Abandon what cannot be finished” (--abandon).",
                id=unsettled[0].id,
                name=name,
            )
        )


def _take_banners_down(user: str, name: str) -> Text | None:
    """By a change like any other, so the environment's rules hold. Returns why it failed."""
    if not any(each.is_shown for each in banners.placements(name)):
        return None
    call = Call(tool="end_maintenance", arguments={"environment": name})
    outcome = gate.run_confirmed(Context(user), call)
    if outcome.confirmation_id:
        approvals.withdraw(ledger.get(outcome.confirmation_id))
    return None if outcome.change_id and not outcome.code else outcome.summary


def _still_up(name: str, titles: list[str], obstacle: Text | None) -> Refused:
    return Refused(
        Text(
            "{name} was not removed, because banners are still up on: {titles}. {cause} End them "
            "first, or remove it with “Abandon what cannot be finished” (--abandon) and delete "
            "them in Superset's editor.",
            name=name,
            titles=titles,
            cause=obstacle or Text("They are on the server that {name} was before.", name=name),
        )
    )


def _forget(user: str, name: str, left_up: list[str]) -> None:
    with transaction() as session:
        exclusive(session.connection(), "audit")
        leases.confirm(session)
        environment = session.get(Environment, name)
        if environment is None:
            raise Refused(environments.EDITED_MEANWHILE)
        schedules = mentions.calls(session, Schedule, name)
        for schedule in schedules:
            session.delete(schedule)
        # Nothing would be left to say that these results are for their own users alone.
        for job in mentions.calls(session, Job, name) if environment.own_sign_in else []:
            job.private = True
        conversations = update(Conversation).filter_by(environment=name)
        session.execute(conversations.values(environment=None))
        mappings.unmap_all(session, name)
        servers.leave(session, environment)
        servers.forget_connections(session, name)
        session.execute(delete(Environment).filter_by(name=name))
        audit.record(
            session,
            user,
            "environment_removed",
            environment=name,
            schedules=[schedule.id for schedule in schedules],
            banners_left_up=left_up,
        )
