"""What a job does. After a crash the interrupted step runs again, so each is safe to repeat."""

from dataclasses import replace

from core import identity
from core.errors import Unavailable
from core.text import Text, speaking
from db import leases
from db.models import Job
from db.session import DatabaseUnavailable
from ops.plan import Result
from tools.calls import Outcome
from tools.catalogue import get_tool
from tools.jobs import records
from tools.policy import admitted
from tools.spec import Context


def perform(job_id: str, context: Context) -> None:
    """Long tools only read Superset, so a second run costs at worst a second backup or report.

    Raises only if our own database is away, in which case it should be run again.
    """
    job = records.get(job_id)

    def progress(done: int, total: int) -> None:
        records.report(job.id, done, total)
        context.progress(done, total)

    with speaking(job.language), identity.acting_for(job.user):
        try:
            records.report(job.id, 0, 0)
            tool = get_tool(job.tool)
            args = admitted(context, tool, job.arguments)
            own = replace(context, progress=progress, conversation_id=job.conversation_id)
            result = tool.function(own, args)
            assert isinstance(result, Result)
            outcome = Outcome.done(result)
        except DatabaseUnavailable:
            raise
        except Exception as error:
            outcome = Outcome.of_exception(job.tool, error)
        records.finish(job.id, outcome)


def perform_inline(job: Job, context: Context) -> None:
    """Under a lease, by which a server can tell when the command has been killed."""
    lease = leases.acquire(_lease_name(job))
    assert lease is not None
    with lease:
        perform(records.add(job).id, context)


def fail_unfinished(job_id: str) -> bool:
    """For a job whose workflow has ended without it. False if it has an outcome after all."""
    cause = Text(
        "The job was interrupted, most likely because Dashwarden's own database was unavailable. "
        "Run it again."
    )
    return records.finish(job_id, Outcome.of_error(Unavailable(cause)))


def close_abandoned() -> None:
    """End the jobs of commands that were killed. Nobody is left to want their results."""
    for job in records.newest(Job.inline.is_(True), records.OPEN):
        if not leases.is_held(_lease_name(job)):
            cause = Unavailable(Text("The command that ran this job was stopped."))
            records.finish(job.id, Outcome.of_error(cause))


def _lease_name(job: Job) -> str:
    return f"job:{job.id}"
