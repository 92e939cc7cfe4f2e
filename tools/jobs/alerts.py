"""Telling a chat channel that a scheduled job failed, or found something wrong."""

import re
from html import escape

import httpx

from core import vault
from core.errors import Unavailable
from core.text import Text, speaking
from db.models import Job, JobState, Schedule
from db.session import transaction
from tools.catalogue import get_tool
from tools.jobs import records

LIVE = re.compile(r"@|!(?=\[)|\](?=[(\[:])|:(?=//)|www(?=\.)")
"""Where a title would ring a channel, or become an image or a link. Slack has no escapes, so a
space of no width goes after each."""


def send_if_needed(job: Job) -> None:
    with transaction() as session:
        schedule = session.get(Schedule, job.schedule_id or "")
    outcome = records.outcome_of(job.id)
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
            post(vault.decrypt(schedule.encrypted_webhook), news)


def post(webhook: str, news: Text) -> None:
    """Slack and Mattermost both take `text`. The address is a secret, so no error repeats it."""
    text = LIVE.sub("\\g<0>\u200b", escape(" ".join(str(news).split()), quote=False))
    try:
        response = httpx.post(webhook, json={"text": text}, timeout=10)
        cause = None if response.is_success else f"HTTP {response.status_code}"
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        cause = type(error).__name__
    if cause:
        raise Unavailable(
            Text("The webhook did not take the message ({cause}). Check its address.", cause=cause)
        )
