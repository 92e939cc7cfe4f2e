"""Reading, searching, comparing and changing estates of these numbers of dashboards."""

import gc
import json
import logging
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from sqlalchemy import delete, select

from access.roles import BUILT_IN_ADMIN
from bench.dashboards import CHARTS_EACH, drop_added_dashboards, populate
from bench.report import figure, heading
from bench.stage import supersets, tool
from db.models import AssetVersion, Mirror
from db.session import transaction
from ops import environments
from ops.mirror import upkeep
from sandbox import Sandbox
from tools import gate
from tools.calls import Call, Caller, Status
from tools.spec import Context

SIZES = (100, 1000)
RUNS = 5
EDITS = 3
DEV = {"environment": "dev"}
BOTH = {"source": "dev", "target": "prod"}
INSIDE = DEV | {"kind": "chart", "query": "sum(sales)"}
SECOND_LOOKS = {
    "search_dashboards": DEV | {"query": "report 7"},
    "search_assets": INSIDE,
    "find_dependents": DEV | {"table": "birth_names"},
    "find_unused_assets": DEV,
}


class Requests(logging.Handler):
    """httpx logs each one."""

    count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


requests = Requests()


def main() -> None:
    gc.set_threshold(50_000)  # As the launcher does for a server.
    logging.getLogger("httpx").addHandler(requests)
    logging.getLogger("httpx").setLevel(logging.INFO)
    with supersets() as box:
        for size in map(int, sys.argv[1:] or SIZES):
            _start_with(box, size)
            heading(f"{size} dashboards with {CHARTS_EACH} charts each")
            _first_readings()
            _second_looks(box)
            _storage()
        among_other_charts(box)


def among_other_charts(box: Sandbox) -> None:
    heading("Changing one chart")
    for charts in (200, 2000):
        _start_with(box, charts // CHARTS_EACH)
        for site in (box.dev, box.prod):
            drop_added_dashboards(site)
        figure(f"Among {charts} charts", _one_chart(), "the same for both")


def _start_with(box: Sandbox, size: int) -> None:
    populate(box, size)
    with transaction() as session:
        session.execute(delete(Mirror))


def _first_readings() -> None:
    for name, run in [
        ("run_backup", tool("run_backup", **DEV)),
        ("First reading", tool("search_assets", **INSIDE)),
    ]:
        figure(name, f"{run.seconds:.1f} s, {run.megabytes:.0f} MB")


def _second_looks(box: Sandbox) -> None:
    """In this process, which is signed in already, as a server is."""
    _call("compare_environments", **BOTH)
    for name, arguments in SECOND_LOOKS.items():
        figure(name, _measured(partial(_call, name, **arguments)), "≤ 1 s, 20 requests")
    box.dev.keep_event_log()
    box.prod.keep_event_log()
    compare = partial(_call, "compare_environments", **BOTH)
    figure(f"Drift after {EDITS} edits", _measured(compare, _edit), "≤ 5 s, 40 requests")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    figure("This process's peak memory", f"{peak:.0f} MB", "< 500 MB")


def _storage() -> None:
    figure("Versions stored", _stored())
    for _ in range(RUNS):
        upkeep.keep_up()
        _call("get_asset_history", **DEV)
    figure(f"After {RUNS} more readings", _stored(), "the same")


def _one_chart() -> str:
    def migrate() -> None:
        call = Call(tool="execute_migration", arguments=BOTH | {"dashboards": ["Sales Dashboard"]})
        assert gate.run_confirmed(Context(BUILT_IN_ADMIN), call).change_id

    def edit() -> None:
        dev = environments.as_service("dev")
        [board] = dev.list("dashboard", columns=["id"], filters=[titled])
        chart = dev.get(f"dashboard/{board['id']}/charts")["result"][0]
        dev.put(f"chart/{chart['id']}", json={"description": str(time.time())})

    titled = {"col": "dashboard_title", "opr": "eq", "value": "Sales Dashboard"}
    return _measured(migrate, edit)


def _measured(work: Callable[[], None], prepare: Callable[[], None] = lambda: None) -> str:
    seconds, counts = [], []
    for _ in range(RUNS):
        prepare()
        started, requests.count = time.perf_counter(), 0
        work()
        seconds.append(time.perf_counter() - started)
        counts.append(requests.count)
    return f"{median(seconds):.2f} s, {median(counts)} requests"


def _call(name: str, **arguments: object) -> None:
    outcome = gate.run(Context(BUILT_IN_ADMIN), Call(tool=name, arguments=arguments), Caller.PERSON)
    assert outcome.status is Status.DONE, outcome.summary


def _edit() -> None:
    stamp = f"Edited at {time.time()}"
    environments.as_service("dev").put("chart/100", json={"description": stamp})
    environments.as_service("prod").put("chart/200", json={"description": stamp})
    environments.as_service("prod").put("dashboard/50", json={"css": f"/* {stamp} */"})


def _stored() -> str:
    with transaction() as session:
        sizes = [len(json.dumps(each)) for each in session.scalars(select(AssetVersion.content))]
    return f"{len(sizes)}, {sum(sizes) / 1e6:.1f} MB"


if __name__ == "__main__":
    main()
