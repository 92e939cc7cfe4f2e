"""Telling a chat channel that a scheduled job failed, or found something wrong."""

from collections.abc import Sequence

from sqlalchemy import update

from access.readers import STRANGER
from core import vault
from core.clock import now
from core.errors import DashwardenError
from core.text import Text, speaking
from db.columns import Json
from db.models import Job, JobState, Schedule
from db.session import transaction
from ops.results import Links
from ops.watch import sending
from tools.catalogue import get_tool
from tools.jobs import records
from tools.presentation import of_type

NO_PROBLEM: Json = {"delivery_problem": None, "delivery_failed_at": None}


def send_if_needed(job: Job) -> None:
    with transaction() as session:
        schedule = session.get(Schedule, job.schedule_id or "")
    outcome = records.outcome_of(job.id, STRANGER)
    if not (schedule and schedule.encrypted_webhook and outcome):
        return
    if job.state is JobState.FAILED or outcome.layout.is_trouble:
        news = Text(
            "Dashwarden, {title} ({places}): {summary}",
            title=get_tool(job.tool).title,
            places=records.places_of(job),
            summary=outcome.summary,
        )
        with speaking(schedule.language):
            links = [
                link for part in of_type(outcome.parts_for_reader(), Links) for link in part.links
            ]
            deliver(schedule, news, links)


def deliver(schedule: Schedule, news: Text, links: Sequence[Json] = ()) -> None:
    """Post to its webhook, if it has one. A failure is raised, and stays on record for people."""
    if not schedule.encrypted_webhook:
        return
    try:
        sending.send(vault.decrypt(schedule.encrypted_webhook), [news], links)
    except DashwardenError as error:
        _note(schedule, {"delivery_problem": error.text.dump(), "delivery_failed_at": now()})
        raise
    _note(schedule, NO_PROBLEM)


def _note(schedule: Schedule, columns: Json) -> None:
    with transaction() as session:
        session.execute(update(Schedule).filter_by(id=schedule.id).values(columns))
