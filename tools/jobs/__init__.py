"""Long calls. A server runs them as DBOS workflows, and a command runs the same steps inline."""

import time

from core.text import Text, language
from db.models import Job
from tools.calls import Call, Outcome, Status
from tools.jobs import engine, records, steps
from tools.spec import Context


def run(context: Context, call: Call) -> Outcome:
    """The call's outcome if it comes within the caller's patience, else word of its job."""
    job = records.add(
        Job(
            tool=call.tool,
            arguments=call.arguments,
            user=context.user,
            language=language.get(),
            call_id=call.id,
            conversation_id=context.conversation_id,
            inline=not engine.is_running(),
        )
    )
    if job.inline:
        steps.perform(job.id, context)
    else:
        engine.start(job.id)
    deadline = time.monotonic() + context.patience_seconds
    while (outcome := records.outcome_of(job.id)) is None:
        if time.monotonic() >= deadline and records.detach(job.id):
            summary = Text("This goes on in the background as the job {id}.", id=job.id)
            return Outcome(status=Status.DONE, summary=summary, data={"task_id": job.id})
        time.sleep(0.05)
    return outcome
