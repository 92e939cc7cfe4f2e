"""`get_usage` on an event log of a million rows: the first reading, and repeats."""

import statistics
import time

from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading
from bench.stage import supersets, tool
from db.columns import Json
from sandbox import Instance
from tools import gate
from tools.calls import Call, Caller
from tools.spec import Context

ROWS, DAYS, PEOPLE = 1_000_000, 90, 200

# As a browser leaves it: of each 80 rows, one is a view and ten are charts' loads.
FILL = f"""
WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {ROWS})
INSERT INTO logs (action, json, user_id, dashboard_id, slice_id, dttm)
SELECT
    CASE WHEN n % 80 <= 10 THEN 'log' ELSE 'ChartDataRestApi.data' END,
    CASE WHEN n % 80 = 0 THEN '{{"event_name": "mount_dashboard"}}'
         WHEN n % 80 <= 10 THEN '{{"event_name": "load_chart", "duration": ' || (n % 3000) || '}}'
         ELSE '{{"path": "/api/v1/chart/data", "form_data": "' || hex(zeroblob(100)) || '"}}' END,
    n / 80 % {PEOPLE} + 1,
    n / 80 % 3 + 1,
    n % 20 + 1,
    strftime('%Y-%m-%d %H:%M:%f000', julianday('now') - {DAYS} + n * {DAYS}.0 / {ROWS})
FROM numbers
"""


def main() -> None:
    with supersets() as box:
        _fill(box.dev)
        heading(f"Usage, with {ROWS:,} rows in the log")
        figure("first reading", f"{_seconds():.0f} s")
        views = sum(row["views"] for row in _usage()["dashboards"])
        figure("views counted", views, f"= {ROWS // 80}")
        figure(
            "repeat, median of 5",
            f"{statistics.median(_seconds() for _ in range(5)):.2f} s",
            "≤ 1 s",
        )
        figure("repeat that reads the log again", f"{_seconds(fresh=True):.1f} s")
        figure("repeat as a whole command", f"{tool('get_usage', environment='dev').seconds:.1f} s")


def _fill(site: Instance) -> None:
    site.metadata_store.sql(FILL)
    site.keep_event_log()


def _usage(**arguments: object) -> Json:
    call = Call(tool="get_usage", arguments={"environment": "dev", "days": DAYS + 1, **arguments})
    return gate.run(Context(BUILT_IN_ADMIN), call, Caller.PERSON).data


def _seconds(**arguments: object) -> float:
    started = time.perf_counter()
    _usage(**arguments)
    return time.perf_counter() - started


if __name__ == "__main__":
    main()
