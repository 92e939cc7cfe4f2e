"""DBOS, in a server. It is imported only there, as that takes seconds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from core.settings import settings
from db import leases
from db.columns import new_uuid
from db.models import Job, JobState
from db.session import database_url
from tools.jobs import alerts, records, steps
from tools.spec import Context

WORKFLOW_VERSION = "1"
"""DBOS recovers only workflows of its own version, and by default that changes with the code."""

_workflow: Callable[[str], None] | None = None


def is_running() -> bool:
    return _workflow is not None


@contextmanager
def running(
    context_for: Callable[[str], Context], deliver: Callable[[Job], None]
) -> Iterator[None]:
    """`deliver` posts a result to its conversation, once however often it is called."""
    from dbos import DBOS

    global _workflow

    @DBOS.step(name="perform")
    def perform(job_id: str) -> None:
        steps.perform(job_id, context_for(records.get(job_id).user))

    @DBOS.step(name="announce", retries_allowed=True, max_attempts=4, interval_seconds=5)
    def announce(job_id: str) -> None:
        job = records.get(job_id)
        if job.detached and job.conversation_id and job.state is not JobState.CANCELLED:
            deliver(job)
        alerts.send_if_needed(job)

    @DBOS.workflow(name="job")
    def workflow(job_id: str) -> None:
        perform(job_id)
        announce(job_id)

    executor = new_uuid()  # With DBOS's default, one server would recover another's live jobs.
    heartbeat = leases.acquire(_heartbeat(executor))
    assert heartbeat is not None
    with heartbeat:
        DBOS(
            config={
                "name": "dashwarden",
                "system_database_url": _system_database(),
                "application_version": WORKFLOW_VERSION,
                "executor_id": executor,
                "log_level": "WARNING",
            }
        )
        with leases.acquire("job-engine", wait_seconds=60) or nullcontext():  # It makes tables.
            DBOS.launch()
        _workflow = workflow
        try:
            yield
        finally:
            _workflow = None
            DBOS.destroy(destroy_registry=True)


def start(job_id: str) -> None:
    """The workflow has the job's id, so starting it twice runs it once."""
    from dbos import DBOS, SetWorkflowID

    assert _workflow is not None
    with SetWorkflowID(job_id):
        DBOS.start_workflow(_workflow, job_id)


def take_over() -> None:
    """Start the jobs that nobody has, and go on with those of servers whose heartbeat has ended."""
    from dbos import DBOS

    if lease := leases.acquire("job-takeover"):
        with lease:
            steps.close_abandoned()
            for job in records.newest(Job.state == JobState.QUEUED, Job.inline.is_(False)):
                if DBOS.get_workflow_status(job.id) is None:
                    start(job.id)
            pending = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
            executors = {workflow.executor_id for workflow in pending}
            if dead := [
                name for name in executors if name and not leases.is_held(_heartbeat(name))
            ]:
                DBOS.recover_workflows(dead)


def _heartbeat(executor: str) -> str:
    return f"server:{executor}"


def _system_database() -> str:
    url = database_url()
    if url.get_backend_name() == "sqlite":
        return f"sqlite:///{settings().folder() / 'jobs.db'}"
    return url.render_as_string(hide_password=False)
