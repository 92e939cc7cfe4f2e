"""DBOS, in a server. It queues jobs, fires schedules, retries steps, cancels and recovers.

`reconcile` adds what it lacks. Our tables are the record, because they commit together with the
audit log, move to PostgreSQL, and can be read by a command that has no time to import DBOS.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from datetime import timedelta

from dbos import DBOS, SetWorkflowID, error

from core import runtime
from core.clock import now
from core.settings import settings
from db import leases
from db.columns import new_uuid
from db.models import Job, Schedule
from db.session import database_url
from tools.jobs import later, queue, records, schedules, steps, workflows
from tools.spec import Context

WORKFLOW_VERSION = "1"
"""DBOS recovers only workflows of its own version, and by default that changes with the code."""

AT_WORK = ("ENQUEUED", "PENDING")
MISSED_AFTER = timedelta(seconds=10)
KEPT_FOR = timedelta(days=7)


@contextmanager
def running(
    context_for: Callable[[str], Context], deliver: Callable[[Job], None]
) -> Iterator[None]:
    hooks = runtime.shared(workflows.Hooks)
    hooks.context_for, hooks.deliver = context_for, deliver
    logging.getLogger("dbos").addFilter(_is_no_cancellation)
    executor = new_uuid()  # With DBOS's default, one server would recover another's live jobs.
    heartbeat = leases.acquire(queue.SERVER_LEASE + executor)
    assert heartbeat is not None
    with heartbeat:
        DBOS(
            config={
                "name": "dashwarden",
                "system_database_url": _system_database(),
                "application_version": WORKFLOW_VERSION,
                "executor_id": executor,
                "scheduler_polling_interval_sec": 5,
                "log_level": "WARNING",
            }
        )
        try:
            with leases.acquire("job-engine", wait_seconds=60) or nullcontext():  # It makes tables.
                DBOS.launch()
                DBOS.register_queue(workflows.QUEUE)
            with queue.serving(queue.Queue(_start, DBOS.cancel_workflow)):
                yield
        finally:
            DBOS.destroy()


def reconcile() -> None:
    """Bring DBOS in line with our tables. Any number of servers may do so at once."""
    _recover_from_dead_servers()
    _settle_jobs()
    steps.close_abandoned()
    _follow_schedules()


def start_due_releases() -> None:
    """Looking is no workflow, or DBOS would store one for each look at a warehouse."""
    for change in later.due():
        # One that ended without settling the release is followed by another, a minute later.
        with SetWorkflowID(f"release-{change.id}-{now():%Y%m%d%H%M}"):
            DBOS.enqueue_workflow(workflows.QUEUE, workflows.release, change.id)
        DBOS.wake_queue(workflows.QUEUE)


def prune_workflows() -> None:
    """DBOS keeps ended workflows for ever."""
    ended = DBOS.list_workflows(
        completed_before=(now() - KEPT_FOR).isoformat(),
        limit=1000,
        load_input=False,
        load_output=False,
    )
    DBOS.delete_workflows([workflow.workflow_id for workflow in ended])


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """DBOS logs the end of a cancelled workflow as an error, with a traceback."""
    return not (record.exc_info and record.exc_info[0] is error.DBOSAwaitedWorkflowCancelledError)


def _start(job_id: str) -> None:
    workflows.enqueue(job_id)
    DBOS.wake_queue(workflows.QUEUE)


def _recover_from_dead_servers() -> None:
    """By itself DBOS recovers only what bears the id of the server that is starting."""
    pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    others = {workflow.executor_id or "" for workflow in pending} - {"", DBOS.executor_id}
    if dead := [name for name in others if not leases.is_held(queue.SERVER_LEASE + name)]:
        DBOS.recover_workflows(dead)


def _settle_jobs() -> None:
    """No job stays open without a workflow at work on it."""
    for job in records.newest(records.OPEN, Job.inline.is_(False)):
        workflow = DBOS.get_workflow_status(job.id)
        if workflow is None:
            _start(job.id)
        elif workflow.status not in AT_WORK:
            with SetWorkflowID(f"{job.id}-give-up"):
                DBOS.enqueue_workflow(workflows.QUEUE, workflows.give_up, job.id)


def _follow_schedules() -> None:
    active = {each.id: each for each in schedules.everything() if each.next_run_at}
    known = {
        each["schedule_name"]: (each["schedule"], each["cron_timezone"])
        for each in DBOS.list_schedules()
    }
    for name in known.keys() - active.keys():
        DBOS.delete_schedule(name)
    for name, schedule in active.items():
        if known.get(name) != (_daily(schedule), schedule.time_zone):
            _register(schedule)
        # DBOS's own backfill would queue a run for every time that was missed.
        if schedule.next_run_at and schedule.next_run_at < now() - MISSED_AFTER:
            DBOS.trigger_schedule(name)


def _daily(schedule: Schedule) -> str:
    """DBOS reads some days in another way, and LW or 5L not at all. So it is given the time of day,
    and `schedules.claim_run` knows the days."""
    minute, hour, *_days = schedule.cron.split()
    return f"{minute} {hour} * * *"


def _register(schedule: Schedule) -> None:
    """It replaces any of the same name."""
    DBOS.apply_schedules(
        [
            {
                "schedule_name": schedule.id,
                "workflow_fn": workflows.schedule,
                "schedule": _daily(schedule),
                "cron_timezone": schedule.time_zone,
                "context": schedule.id,
                "queue_name": workflows.QUEUE,
            }
        ]
    )


def _system_database() -> str:
    url = database_url()
    if url.get_backend_name() == "sqlite":
        return f"sqlite:///{settings().folder() / 'jobs.db'}"
    return url.render_as_string(hide_password=False)
