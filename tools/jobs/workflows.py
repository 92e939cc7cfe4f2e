"""A job, a schedule's run and a scheduled release as DBOS workflows. Only a server imports this."""

from collections.abc import Callable
from datetime import datetime

from dbos import DBOS, SetWorkflowID

from core import runtime
from db.models import ChangeState, Job, JobState
from ops.changes import change_log, ledger
from tools.jobs import alerts, later, records, schedules, steps
from tools.spec import Context

QUEUE = "jobs"


class Hooks:
    """What jobs need from the layers above."""

    context_for: Callable[[str], Context]
    deliver: Callable[[Job], None]
    """Posts a result to its conversation, once however often it is called."""


def enqueue(job_id: str) -> None:
    """The workflow has the job's id, so enqueueing it twice runs it once."""
    with SetWorkflowID(job_id):
        DBOS.enqueue_workflow(QUEUE, job, job_id)


@DBOS.workflow(name="job")
def job(job_id: str) -> None:
    _perform(job_id)
    _announce(job_id)


@DBOS.workflow(name="schedule")
def schedule(_due_at: datetime, schedule_id: str) -> None:
    if job_id := _claim(schedule_id):
        enqueue(job_id)


@DBOS.workflow(name="release")
def release(change_id: str) -> None:
    _run_release(change_id)
    _tell_requester(change_id)


@DBOS.workflow(name="give_up")
def give_up(job_id: str) -> None:
    if _fail(job_id):
        _announce(job_id)


# These raise only while our own database is away, and DBOS then tries for about a minute.


@DBOS.step(name="perform", retries_allowed=True, max_attempts=6, interval_seconds=2)
def _perform(job_id: str) -> None:
    steps.perform(job_id, runtime.shared(Hooks).context_for(records.get(job_id).user))


@DBOS.step(name="claim", retries_allowed=True, max_attempts=6, interval_seconds=2)
def _claim(schedule_id: str) -> str | None:
    return schedules.claim_run(schedule_id)


@DBOS.step(name="fail", retries_allowed=True, max_attempts=6, interval_seconds=2)
def _fail(job_id: str) -> bool:
    return steps.fail_unfinished(job_id)


@DBOS.step(name="run_release", retries_allowed=True, max_attempts=6, interval_seconds=2)
def _run_release(change_id: str) -> None:
    later.run(change_id)


@DBOS.step(name="tell_requester", retries_allowed=True, max_attempts=4, interval_seconds=5)
def _tell_requester(change_id: str) -> None:
    """In the conversation that asked for it, as a job's result would arrive."""
    change = ledger.get(change_id)
    if change.conversation_id and change.state is not ChangeState.WITHDRAWN:
        spoken = change_log.timing_of(change).language
        ended = Job(id=change.id, conversation_id=change.conversation_id, language=spoken)
        runtime.shared(Hooks).deliver(ended)


@DBOS.step(name="announce", retries_allowed=True, max_attempts=4, interval_seconds=5)
def _announce(job_id: str) -> None:
    ended = records.get(job_id)
    if ended.detached and ended.conversation_id and ended.state is not JobState.CANCELLED:
        runtime.shared(Hooks).deliver(ended)
    alerts.send_if_needed(ended)
