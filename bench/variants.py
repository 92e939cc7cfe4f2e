"""Planning a change of one chart for 40 variants, each on a database of its own."""

import json
import logging
import time

from access.roles import BUILT_IN_ADMIN
from bench.dashboards import populate
from bench.estate import requests
from bench.report import figure, heading
from bench.stage import supersets
from ops import environments
from sandbox import Sandbox
from tools import gate
from tools.calls import Call, Status
from tools.spec import Context

VARIANTS = 40
ESTATES = (0, 1000)
TEMPLATE = "Sales Dashboard"


def main() -> None:
    logging.getLogger("httpx").addHandler(requests)
    logging.getLogger("httpx").setLevel(logging.INFO)
    for size in ESTATES:
        with supersets() as box:
            populate(box, size)
            heading(f"{VARIANTS} variants of {TEMPLATE}, among {size} other dashboards")
            _measure("Making them", variants=_tenants(box))
            _measure("A plan with nothing to change", preview=True)
            for name, edit in [("description", {"description": "Edited"}), ("row limit", None)]:
                _edit_a_chart(edit)
                _measure(f"A plan for one chart's {name}", "≤ 10 s", preview=True)
                _measure("Planning and applying that")


def _tenants(box: Sandbox) -> list[dict[str, str]]:
    names = [f"Tenant {number}" for number in range(VARIANTS)]
    for name in names:
        connection = {"database_name": name, "sqlalchemy_uri": box.dev.warehouse_store.uri}
        environments.as_service("dev").post("database/", json=connection)
    return [{"name": name, "database": name, "role": name} for name in names]


def _edit_a_chart(fields: dict[str, str] | None) -> None:
    dev = environments.as_service("dev")
    titled = {"col": "dashboard_title", "opr": "eq", "value": TEMPLATE}
    [board] = dev.list("dashboard", columns=["id"], filters=[titled])
    number = dev.get(f"dashboard/{board['id']}/charts")["result"][0]["id"]
    params = json.loads(dev.get(f"chart/{number}")["result"]["params"]) | {"row_limit": 7}
    dev.put(f"chart/{number}", json=fields or {"params": json.dumps(params)})


def _measure(name: str, target: str = "", **options: object) -> None:
    arguments = {"environment": "dev", "dashboard": TEMPLATE, **options}
    started, requests.count = time.perf_counter(), 0
    outcome = gate.run_confirmed(
        Context(BUILT_IN_ADMIN), Call(tool="sync_variants", arguments=arguments)
    )
    assert outcome.status is Status.DONE, outcome.summary
    figure(name, f"{time.perf_counter() - started:.1f} s, {requests.count} requests", target)


if __name__ == "__main__":
    main()
