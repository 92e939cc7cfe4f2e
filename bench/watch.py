"""A quiet look at 200 dashboards, whose 600 charts all send queries of their own."""

import json
import logging
import time

from access.roles import BUILT_IN_ADMIN
from bench.dashboards import populate
from bench.estate import requests
from bench.report import figure, heading
from bench.stage import supersets
from tools import gate
from tools.calls import Call, Status
from tools.spec import Context

DASHBOARDS = 200
LOOKS = 4


def main() -> None:
    logging.getLogger("httpx").addHandler(requests)
    logging.getLogger("httpx").setLevel(logging.INFO)
    with supersets() as box:
        populate(box, DASHBOARDS)
        sql = box.dev.metadata_store.sql
        for number, stored in sql("SELECT id, params FROM slices"):
            params = json.loads(stored)
            own = {"expressionType": "SQL", "clause": "WHERE", "sqlExpression": f"{number} > 0"}
            params["adhoc_filters"] = [*params.get("adhoc_filters", []), own]
            sql("UPDATE slices SET params = ? WHERE id = ?", json.dumps(params), number)
        heading(f"Watching {DASHBOARDS} dashboards")
        _call("watch_dashboards", dashboards=["*"])
        for number in range(1, LOOKS + 1):
            started, requests.count = time.perf_counter(), 0
            summary = _call("list_incidents", fresh=True)
            taken = f"{time.perf_counter() - started:.1f} s, {requests.count} requests"
            figure(f"Look {number}. {summary}", taken, "under 60 s" if number > 1 else "")


def _call(tool: str, **arguments: object) -> str:
    call = Call(tool=tool, arguments={"environment": "dev", **arguments})
    outcome = gate.run_confirmed(Context(BUILT_IN_ADMIN), call)
    assert outcome.status is Status.DONE, outcome.summary
    return str(outcome.summary)


if __name__ == "__main__":
    main()
