"""Telling a chat channel that a scheduled job failed, or found something wrong."""

import re
from collections.abc import Sequence
from html import escape

import httpx
from sqlalchemy import update

from access.readers import STRANGER
from core import vault
from core.clock import now
from core.errors import DashwardenError, Unavailable
from core.text import Text, speaking, tr
from db.columns import Json
from db.models import Job, JobState, Schedule
from db.session import transaction
from ops.results import Links
from tools.catalogue import get_tool
from tools.jobs import records
from tools.presentation import of_type

MOST_LINKS = 20
NO_PROBLEM: Json = {"delivery_problem": None, "delivery_failed_at": None}
LIVE = re.compile(r"@|!(?=\[)|\](?=[(\[:])|:(?=//)|www(?=\.)")
"""Where a title would ring a channel, or become an image or a link. Slack has no escapes, so a
space of no width goes after each."""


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
        post(vault.decrypt(schedule.encrypted_webhook), news, links)
    except DashwardenError as error:
        _note(schedule, {"delivery_problem": error.text.dump(), "delivery_failed_at": now()})
        raise
    _note(schedule, NO_PROBLEM)


def post(webhook: str, news: Text, links: Sequence[Json] = ()) -> None:
    """Slack and Mattermost both take `text`. The address is a secret, so no error repeats it."""
    lines = [
        _inert(news),
        *(f"• {_inert(link['title'])}: {link['url']}" for link in links[:MOST_LINKS]),
    ]
    if len(links) > MOST_LINKS:
        lines.append(tr("{count} more", count=len(links) - MOST_LINKS))
    try:
        response = httpx.post(webhook, json={"text": "\n".join(lines)}, timeout=10)
        cause = None if response.is_success else f"HTTP {response.status_code}"
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = type(error).__name__
    if cause:
        raise Unavailable(
            Text("The webhook did not take the message ({cause}). Check its address.", cause=cause)
        )


def _note(schedule: Schedule, columns: Json) -> None:
    with transaction() as session:
        session.execute(update(Schedule).filter_by(id=schedule.id).values(columns))


def _inert(text: Text | str) -> str:
    return LIVE.sub("\\g<0>\u200b", escape(" ".join(str(text).split()), quote=False))
