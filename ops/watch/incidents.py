"""Incidents: one for each cause, told once when it opens and once when it ends."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from access import audit
from access.readers import Restricted, Topic
from access.roles import require
from core.clock import now
from core.errors import NotFound
from core.names import some
from core.text import Text
from db.columns import Json
from db.models import Environment, Incident, IncidentState, Role
from db.session import exclusive, transaction
from ops import environments
from ops.watch import notices, settings
from ops.watch.settings import Watch
from ops.watch.trouble import Look, Trouble

UNENDED = (IncidentState.SUSPECTED, IncidentState.OPEN)
KEPT_FOR = timedelta(days=90)


def of(environment: Environment, states: Collection[IncidentState]) -> list[Incident]:
    """Return them, the newest first. Those of a watch that was stopped are not open."""
    watch = settings.of(environment.name)
    query = select(Incident).filter_by(server=environment.server).where(Incident.state.in_(states))
    with transaction() as session:
        found = session.scalars(query.order_by(Incident.since.desc())).all()
    return [k for k in found if k.state not in UNENDED or (watch and k.since >= watch.since)]


def may_read(user: str, environment: Environment) -> bool:
    """Under "Own sign-in" a watch tells what its owner's account sees."""
    watch = settings.of(environment.name) if environment.own_sign_in else None
    return not environment.own_sign_in or (watch is not None and watch.owner == user)


def follow(session: Session, environment: Environment, watch: Watch, look: Look) -> None:
    """Open and end incidents by what a look has found, and store the notices of that."""
    unended = (
        select(Incident).filter_by(server=environment.server).where(Incident.state.in_(UNENDED))
    )
    found, present = dict(look.found), session.scalars(unended).all()
    known = {incident.trouble["key"] for incident in present}
    for incident in present:
        old = Trouble.model_validate(incident.trouble)
        if incident.since < watch.since:  # An earlier watch was stopped while it lasted.
            session.delete(incident)
        elif new := found.pop(_key_now(old, found, known), None):
            incident.trouble = _updated(old, new, look).model_dump(mode="json")
            # An address that came later is told too, while the outbox knows who was told already.
            is_young = now() < incident.since + notices.KEPT_FOR - timedelta(days=1)
            if incident.state is IncidentState.SUSPECTED or is_young:
                opening = _opening(incident, environment, watch)
                notices.add(session, f"{incident.id} open", watch.notify, opening)
            incident.state = IncidentState.OPEN
        elif incident.state is IncidentState.SUSPECTED:
            session.delete(incident)
        elif look.watched is None or look.in_doubt(old):
            continue
        elif _is_unwatched(old, look):
            session.delete(incident)
        else:
            incident.state, incident.resolved_at = IncidentState.RESOLVED, now()
            notices.add(
                session, f"{incident.id} end", watch.notify, _ending(incident, environment, watch)
            )
    for trouble in found.values():
        session.add(Incident(server=environment.server, trouble=trouble.model_dump(mode="json")))
    session.execute(delete(Incident).where(Incident.resolved_at < now() - KEPT_FOR))


def row(incident: Incident, environment: str) -> Json:
    trouble = Trouble.model_validate(incident.trouble)
    is_open = incident.state is IncidentState.OPEN
    fix = trouble.fix if is_open else None
    if fix and "environment" in fix["args"]:  # It may have been renamed since.
        fix = fix | {"args": fix["args"] | {"environment": environment}}
    return {
        "cause": trouble.cause,
        "id": incident.id,
        "environment": environment,
        "status": incident.state.value,
        "since": incident.since,
        "ends_at": incident.resolved_at,
        "dashboards": [each["title"] for each in trouble.dashboards],
        "owners": trouble.owners,
        "message": trouble.detail and Restricted(Topic.ROWS, trouble.detail, instead=""),
        "changed_before": trouble.changed_before,
        "acknowledged_by": incident.acknowledged_by,
        "snoozed_until": incident.snoozed_until if is_open and is_snoozed(incident) else None,
        "fix": fix,
    }


def is_snoozed(incident: Incident) -> bool:
    return incident.snoozed_until is not None and incident.snoozed_until > now()


def acknowledge(user: str, incident_id: str) -> None:
    """Tell the team that this user is seeing to it."""
    _mark(user, incident_id, "incident_acknowledged", acknowledged_by=user)


def snooze(user: str, incident_id: str, duration: timedelta) -> None:
    """Keep it off the top of the Overview for a while."""
    _mark(user, incident_id, "incident_snoozed", snoozed_until=now() + duration)


def _mark(user: str, incident_id: str, action: str, **columns: str | datetime) -> None:
    require(user, Role.OPERATOR)
    readable = {
        each.server: each.name for each in environments.everything() if may_read(user, each)
    }
    with transaction() as session:
        exclusive(session.connection(), "audit")
        incident = session.get(Incident, incident_id)
        if incident is None or incident.server not in readable:
            raise NotFound(Text("That incident is gone. Reload the page."))
        audit.record(session, user, action, environment=readable[incident.server], id=incident.id)
        for name, value in columns.items():
            setattr(incident, name, value)


def _key_now(old: Trouble, found: dict[str, Trouble], known: Collection[str]) -> str:
    """Return its key in this look. A query can go on failing in other words, such as a row's."""
    if old.kind != "failure" or old.key in found:
        return old.key
    fresh = (each for each in found.values() if each.kind == old.kind and each.key not in known)
    return next((each.key for each in fresh if {*each.subjects} & {*old.subjects}), old.key)


def _updated(old: Trouble, new: Trouble, look: Look) -> Trouble:
    """Keep what came before it as it was first found, the way back, and the charts in doubt."""
    subjects = sorted({*new.subjects, *look.in_doubt(old)})
    fix = old.fix if old.can_be_an_edit else new.fix
    first = {"changed_before": old.changed_before, "fix": fix}
    return new.model_copy(update=first | {"subjects": subjects})


def _is_unwatched(trouble: Trouble, look: Look) -> bool:
    """Tell whether its dashboards were taken off the watch. If they were deleted, it has ended."""
    shown = {each["uuid"] for each in trouble.dashboards}
    return shown.isdisjoint(look.watched or ()) and not shown.isdisjoint(look.unwatched)


def _opening(incident: Incident, environment: Environment, watch: Watch) -> notices.Message:
    trouble = Trouble.model_validate(incident.trouble)
    news = [
        Text(
            "Incident {id} on {name}, since {time:time}: {cause}",
            id=incident.id,
            name=environment.name,
            time=incident.since,
            cause=trouble.cause,
        ),
        *([Text("Owners: {names}.", names=some(trouble.owners))] if trouble.owners else []),
        *trouble.changed_before,
        *([Text("A fix waits on Dashwarden's Overview.")] if trouble.fix else []),
    ]
    return notices.Message(news=news, links=trouble.dashboards, language=watch.language)


def _ending(incident: Incident, environment: Environment, watch: Watch) -> notices.Message:
    news = Text(
        "Resolved: incident {id} on {name}, which began on {time:time}. It was: {cause}",
        id=incident.id,
        name=environment.name,
        time=incident.since,
        cause=Trouble.model_validate(incident.trouble).cause,
    )
    return notices.Message(news=[news], language=watch.language)
