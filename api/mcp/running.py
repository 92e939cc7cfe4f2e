"""One call, in a thread, as a client follows it: with its progress, and until it is cancelled."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from core import runtime
from db.models import Job
from tools import gate
from tools.calls import Call, Caller, Outcome
from tools.jobs import records
from tools.spec import Context

PATIENCE_SECONDS = 45
"""Then a server answers with the job's id, before the minute after which clients give up."""

REPORT_SECONDS = 0.25

Report = Callable[[int, int | None], Awaitable[None]]


class _Running(dict["_Progress", tuple[str, str]]):
    """The calls at work in this process, each with its user and its client's id for it."""


def cancel(user: str, request_id: object) -> None:
    """Stop a call. Over HTTP, older clients ask for that in a request of its own.

    If two of the user's clients have chosen the same id, nothing tells which is meant.
    """
    at_work = dict(runtime.shared(_Running))
    meant = [progress for progress, key in at_work.items() if key == (user, str(request_id))]
    if len(meant) == 1:
        runtime.spawn("mcp-cancel", meant[0].cancel, should_finish=True)


async def run(context: Context, call: Call, request_id: object, report: Report) -> Outcome:
    """The caller is always a model, for which the gate withholds rows and demands confirmation."""
    progress = _Progress(context.user, call.id)
    context = replace(context, progress=progress.note, patience_seconds=PATIENCE_SECONDS)
    work = asyncio.wrap_future(
        runtime.spawn("mcp", lambda: gate.run(context, call, Caller.MODEL), should_finish=True)
    )
    reported, at_work = 0, runtime.shared(_Running)
    at_work[progress] = context.user, str(request_id)
    try:
        while not work.done():
            await asyncio.wait([work], timeout=REPORT_SECONDS)
            done, total = await asyncio.to_thread(progress.latest)
            if done > reported:  # The protocol demands that it grows.
                await report(reported := done, total or None)
    except asyncio.CancelledError:
        runtime.spawn("mcp-cancel", progress.cancel, should_finish=True)
        raise
    finally:
        del at_work[progress]
    return work.result()


class _Progress:
    """Work in the call's own thread calls `note`. A server's job writes to its row instead."""

    def __init__(self, user: str, call_id: str) -> None:
        self._user, self._call_id = user, call_id
        self._noted = (0, 0)
        self._is_cancelled = False

    def note(self, done: int, total: int) -> None:
        if self._is_cancelled:
            raise records.Cancelled
        self._noted = (done, total)

    def latest(self) -> tuple[int, int]:
        return next(((job.done, job.total) for job in self._jobs()), self._noted)

    def cancel(self) -> None:
        self._is_cancelled = True
        for job in self._jobs():
            records.cancel(self._user, job.id)

    def _jobs(self) -> list[Job]:
        return records.newest(Job.call_id == self._call_id)
