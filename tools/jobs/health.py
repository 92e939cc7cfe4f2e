"""Whether jobs and schedules are getting done."""

from datetime import timedelta

from core.clock import now
from core.text import Text
from db.models import Job, JobState, Schedule
from ops.health import Check
from tools.catalogue import get_tool
from tools.jobs import queue, records, schedules

LATE_AFTER = timedelta(minutes=2)


def checks() -> list[Check]:
    problems = [(Text("Jobs"), _of_jobs())]
    problems += [(_name(each), _of_schedule(each)) for each in schedules.everything()]
    found = [Check(name, "warning", problem) for name, problem in problems if problem]
    return found or [Check(Text("Jobs"), "ok", Text("None is stuck, and no schedule is failing."))]


def _of_jobs() -> Text | None:
    waiting = [job.id for job in records.newest(records.OPEN, Job.inline.is_(False))]
    if not waiting or queue.is_any_server_up():
        return None
    return Text(
        "These are unfinished, and no server runs: {ids}. Run `dashwarden serve`.", ids=waiting
    )


def _of_schedule(schedule: Schedule) -> Text | None:
    if schedule.next_run_at is None:
        return None
    if schedule.next_run_at < now() - LATE_AFTER:
        return Text(
            "It was due on {time:time} and has not run. It needs a running server: `dashwarden "
            "serve`.",
            time=schedule.next_run_at,
        )
    if job := schedules.last_run(schedule.id):
        if job.state is JobState.FAILED and job.summary:
            return Text("Its last run failed: {cause}", cause=Text.load(job.summary))
        if job.finished_at is None and schedules.next_run(schedule, job.created_at) < now():
            return Text(
                "Runs are being skipped, because the job {id} has not ended. Wait for it, or "
                "cancel it on the Overview page.",
                id=job.id,
            )
    return Text.load(schedule.delivery_problem) if schedule.delivery_problem else None


def _name(schedule: Schedule) -> Text:
    title, places = get_tool(schedule.tool).title, records.places_of(schedule)
    return Text("Schedule “{title}” ({places})", title=title, places=places)
