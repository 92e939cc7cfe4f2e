"""Gets one query's result from SQL Lab, whether Superset runs it at once or on a Celery worker."""

import secrets
import time
from contextlib import suppress
from functools import partial
from itertools import chain, repeat
from typing import NamedTuple

from core.errors import DashwardenError, InvalidInput, Unavailable
from core.steps import Progress
from core.text import Text
from db.columns import Json
from ops.superset.errors import OutcomeUnknown, Rejected, SupersetError
from ops.superset.http.client import Superset
from ops.superset.secrets import without_secrets

STOP_SECONDS = 10.0
FIRST_PAUSES = (0.1, 0.2, 0.4)
PAUSE = 0.8
USUAL_QUEUE_SECONDS = 1.0

FAULTS_OF_THE_SQL = {400, 422, 500}
NO_BACKEND = "RESULTS_BACKEND_NOT_CONFIGURED_ERROR"
NO_WORKER = "ASYNC_WORKERS_ERROR"
QUEUED = ("pending", "scheduled")
UNFINISHED = (*QUEUED, "running", "fetching")


TASK_NOT_READY = "'NoneType' object has no attribute 'push'"
"""Celery sets SQL Lab's task up on first use. A query that comes at that moment fails with this,
before it has reached the database."""


class Reply(NamedTuple):
    id: int
    """Of the query in SQL Lab's history."""

    columns: list[Json]
    records: list[Json]

    is_at_limit: bool
    """It has as many rows as it was allowed, by us or by Superset."""


def execute(superset: Superset, request: Json, timeout: float, progress: Progress) -> Reply:
    try:
        reply = _execute(superset, request, timeout, progress)
    except InvalidInput as error:
        if TASK_NOT_READY not in str(error):
            raise
        reply = _execute(superset, request, timeout, progress)
    records = reply["data"]
    is_at_limit = reply.get("displayLimitReached") or len(records) == reply["query"]["limit"]
    return Reply(reply["query_id"], reply["columns"], records, bool(is_at_limit))


def _execute(superset: Superset, request: Json, timeout: float, progress: Progress) -> Json:
    """When we stop waiting for a query, for whatever reason, Superset is asked to stop it."""
    handle = {"client_id": secrets.token_hex(5)}
    deadline = time.monotonic() + timeout
    try:
        reply = superset.post(
            "sqllab/execute/", json=request | handle | {"runAsync": False}, timeout=timeout
        )
    except OutcomeUnknown as error:
        _stop(superset, handle)
        raise _too_slow(timeout) from error
    except Rejected as error:
        if explained := _explain(superset, error):
            raise explained from error
        raise
    if "data" in reply:
        return reply
    # SQLLAB_FORCE_RUN_ASYNC overrules `runAsync`, and the reply only says that it is queued.
    try:
        wait_until = partial(_wait, superset, reply["query"]["queryId"], progress)
        query = wait_until(min(deadline, time.monotonic() + USUAL_QUEUE_SECONDS))
        if query["status"] in QUEUED:  # Whoever set up no backend may run no worker either.
            _require_results_backend(superset)
        if query["status"] in UNFINISHED:
            query = wait_until(deadline)
        if query["status"] in QUEUED:
            raise _no_worker(superset)
        if query["status"] in UNFINISHED:
            raise _too_slow(timeout)
    except BaseException:
        _stop(superset, handle)
        raise
    return _result(superset, query)


def _wait(superset: Superset, query_id: int, progress: Progress, deadline: float) -> Json:
    """Superset's record of the query, once that has ended or the deadline has come."""
    pauses = chain(FIRST_PAUSES, repeat(PAUSE))
    while True:
        progress(0, 1)
        query: Json = superset.get(f"query/{query_id}", timeout=STOP_SECONDS)["result"]
        left = deadline - time.monotonic()
        if query["status"] not in UNFINISHED or left <= 0:
            return query
        time.sleep(min(next(pauses), left))


def _require_results_backend(superset: Superset) -> None:
    """Asking for any result tells, but leaves an error in Superset's log, so it needs a reason."""
    try:
        superset.get("sqllab/results/", q={"key": "none"}, timeout=STOP_SECONDS)
    except Rejected as error:
        if NO_BACKEND in error.kinds:
            raise _no_backend(superset) from error


def _result(superset: Superset, query: Json) -> Json:
    if query["status"] == "failed":
        _require_results_backend(superset)
        raise _failed(without_secrets(query["error_message"] or ""))
    if query["status"] != "success":
        raise Unavailable(
            Text(
                "Superset ended the query as “{status}”. Try again, or narrow it.",
                status=query["status"],
            )
        )
    if not query["results_key"]:  # The worker ran the query, and had nowhere to put its rows.
        raise _no_backend(superset)
    return superset.get("sqllab/results/", q={"key": query["results_key"]})


def _stop(superset: Superset, handle: Json) -> None:
    with suppress(SupersetError):  # Not every engine can, and few while the query is queued.
        superset.post("query/stop", json=handle, timeout=STOP_SECONDS)


def _explain(superset: Superset, error: Rejected) -> DashwardenError | None:
    if NO_BACKEND in error.kinds:
        return _no_backend(superset)
    if NO_WORKER in error.kinds:
        return _no_worker(superset)
    return _failed(error.detail) if error.status in FAULTS_OF_THE_SQL else None


def _failed(detail: str) -> InvalidInput:
    return InvalidInput(
        Text(
            "The query failed: {detail}. Check it against the database's tables and columns.",
            detail=detail.rstrip("."),
        )
    )


def _too_slow(timeout: float) -> Unavailable:
    return Unavailable(
        Text(
            "The query got no answer within {seconds:# second|# seconds}, and Superset was asked "
            "to stop it. Narrow it and try again.",
            seconds=timeout,
        )
    )


def _no_backend(superset: Superset) -> Unavailable:
    return Unavailable(
        Text(
            "{name} is set to run queries asynchronously, but has no results backend. The SQL is "
            "not the cause. In Superset, set RESULTS_BACKEND, or turn off SQLLAB_FORCE_RUN_ASYNC "
            "and the database's “Asynchronous query execution”.",
            name=superset.name,
        )
    )


def _no_worker(superset: Superset) -> Unavailable:
    return Unavailable(
        Text(
            "No worker of {name} took the query. The SQL is not the cause. "
            "Check Superset's Celery workers and their broker.",
            name=superset.name,
        )
    )
