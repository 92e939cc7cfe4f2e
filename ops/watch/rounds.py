"""Taking the looks: when each is due, and one at a time across all servers."""

import logging
from datetime import datetime, timedelta

from core import identity, steps
from core.clock import now
from core.errors import Unavailable
from core.steps import Progress
from core.text import Text
from db import leases
from db.models import Environment, IncidentState, LastLook
from db.session import transaction
from ops import environments
from ops.changes import ledger
from ops.watch import incidents, notices, settings
from ops.watch.settings import Watch

SECOND_LOOK = timedelta(minutes=1)
"""After a look that found something new, so that an incident does not wait a whole interval."""

WAIT_SECONDS = 5 * 60

log = logging.getLogger(__name__)


def keep_up() -> None:
    """Take each look that is due. Any number of servers may call this at once."""
    for environment in environments.everything():
        try:
            _look_if_due(environment)
        except Exception:  # The other environments must not go unwatched for it.
            log.exception("The look at %s failed, and will be tried again", environment.name)


def look_now(environment: Environment, progress: Progress = steps.unwatched) -> list[Text]:
    """Look, and notify as any look does. Returns what there is to say about how far it got."""
    watch = settings.of(environment.name)
    if watch is None:
        return []
    if (lease := leases.acquire(_lock(environment), wait_seconds=WAIT_SECONDS)) is None:
        raise Unavailable(
            Text("{name} is still being read. Try again later.", name=environment.name)
        )
    with lease.guarding():
        notes = _look(environment, watch, progress)
    notices.deliver(at_once=True)
    return notes


def last_look(environment: Environment) -> datetime | None:
    with transaction() as session:
        last = session.get(LastLook, environment.server)
    return last.at if last else None


def _look_if_due(environment: Environment) -> None:
    watch = settings.of(environment.name)
    if watch and _is_due(environment, watch) and (lease := leases.acquire(_lock(environment))):
        with lease.guarding():
            if _is_due(environment, watch):
                _look(environment, watch, steps.unwatched)


def _look(environment: Environment, watch: Watch, progress: Progress) -> list[Text]:
    from ops.watch import looking  # These load sqlglot, which listing incidents does not need.
    from ops.watch.queries import Memory

    began = now()
    with transaction() as session:
        last = session.get(LastLook, environment.server)
        memory = Memory.model_validate(last.memory if last and last.at >= watch.since else {})
    present = [each.trouble for each in incidents.of(environment, incidents.UNENDED)]
    urgent = {uuid for each in present for uuid in each["subjects"]}
    urgent |= {board["uuid"] for each in present for board in each["dashboards"]}
    with identity.acting_for(watch.owner):
        look = looking.look_at(environment.name, watch, memory, urgent, progress)
    # Half a change, or the rule that hides rows during one, would look like trouble.
    if look.watched is not None and (
        ledger.written_since(environment.name, began) or ledger.being_applied(environment.name)
    ):
        return [
            Text(
                "A change to {name} was under way, so this check does not count.",
                name=environment.name,
            )
        ]
    with transaction() as session:
        leases.confirm(session)
        incidents.follow(session, environment, watch, look)
        session.merge(
            LastLook(server=environment.server, at=now(), memory=memory.model_dump(mode="json"))
        )
    return look.notes


def _is_due(environment: Environment, watch: Watch) -> bool:
    if (last := last_look(environment)) is None or last < watch.since:
        return True
    if any(
        leases.is_held(ledger.lock_name(each)) for each in ledger.being_applied(environment.name)
    ):
        return False
    states = {each.state for each in incidents.of(environment, incidents.UNENDED)}
    if IncidentState.OPEN in states and ledger.written_since(environment.name, last):
        return True  # That change may have been the repair.
    is_unsure = IncidentState.SUSPECTED in states
    return now() >= last + (min(watch.every, SECOND_LOOK) if is_unsure else watch.every)


def _lock(environment: Environment) -> str:
    return f"watch:{environment.server}"
