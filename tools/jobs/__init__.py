"""Long calls. A server runs them as DBOS workflows, and a command runs the same steps inline."""

import time

from core.text import Text, language
from db.columns import short_id
from db.models import Job
from ops.results import Facts, Result
from tools.calls import Call, Outcome
from tools.jobs import queue, records, steps
from tools.spec import Context


def run(context: Context, call: Call) -> Outcome:
    """The call's outcome if it comes within the caller's patience, else word of its job."""
    served = queue.current()
    job = Job(
        id=short_id(),
        tool=call.tool,
        arguments=call.arguments,
        user=context.user,
        language=language.get(),
        call_id=call.id,
        conversation_id=context.conversation_id,
        inline=served is None,
    )
    if served:
        served.start(records.add(job).id)
    else:
        steps.perform_inline(job, context)
    deadline = time.monotonic() + context.patience_seconds
    while (outcome := records.outcome_of(job.id)) is None:
        if time.monotonic() >= deadline and records.detach(job.id):
            summary = Text("This goes on in the background as the job {id}.", id=job.id)
            return Outcome.done(Result.of(summary, Facts(task_id=job.id)))
        time.sleep(0.05)
    return outcome
