"""`get_chart_data` for each example chart, against what Chromium receives for it from Superset."""

import json
import shutil
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Route, sync_playwright

from access.roles import BUILT_IN_ADMIN
from bench.report import figure, heading
from bench.stage import supersets
from db.columns import Json
from ops import environments
from ops.kinds import layout
from ops.numbers import running
from ops.superset import Superset
from sandbox import Instance
from tests.support.browser import sign_in_to_superset
from tools import gate
from tools.calls import Call, Caller
from tools.spec import Context

PATIENCE_MS = 300_000


def main() -> None:
    with supersets(all_examples=True) as box:
        charts = environments.connect("dev").list("chart", columns=["id", "slice_name", "viz_type"])
        received = _received(box.dev, [chart["id"] for chart in charts])
        report(charts, received)


def report(charts: list[Json], received: dict[int, Json]) -> None:
    equal, admitted, wrong = 0, 0, []
    for chart in charts:
        call = Call(tool="get_chart_data", arguments={"environment": "dev", "chart": chart["id"]})
        data = gate.run(Context(BUILT_IN_ADMIN), call, Caller.PERSON).data
        if "rows" in data and _is_equal(data, received[chart["id"]].get("result", [])):
            equal += 1
        elif data.get("approximate") or data.get("truncated"):
            admitted += 1
        else:
            wrong.append(f"{chart['slice_name']} ({chart['viz_type']} {chart['id']})")
    heading(f"{len(charts)} example charts")
    figure("Equal in columns, rows and order", f"{equal} ({equal / len(charts):.0%})", "≥ 90%")
    figure("Not equal, and said to be approximate or cut", admitted)
    figure("Neither", len(wrong), "0 " + ", ".join(wrong))


def _is_equal(data: Json, results: list[Json]) -> bool:
    """Types of the older engine have no `result`, and count as not equal."""
    ours = [dict(zip(data["columns"], row, strict=True)) for row in data["rows"]]
    theirs = [running.answer({}, result) for result in results]
    return {name for answer in theirs for name in answer.columns} == set(data["columns"]) and all(
        [[row[name] for name in answer.columns] for row in ours] == answer.rows for answer in theirs
    )


def _received(site: Instance, ids: list[int]) -> dict[int, Json]:
    """From a dashboard that has them all. They are not drawn, which would take minutes."""
    with Superset(site.connection) as superset:
        number = superset.post("dashboard/", json={"dashboard_title": "All"})["id"]
        tree = layout.canonical({}, {each: str(each) for each in ids})
        positions = layout.for_import(tree, lambda _kind, key: int(key))
        metadata = json.dumps({"positions": positions})
        superset.put(f"dashboard/{number}", json={"json_metadata": metadata})
    received = {}

    def take(route: Route) -> None:
        [form] = parse_qs(urlsplit(route.request.url).query)["form_data"]
        received[json.loads(form)["slice_id"]] = route.fetch(timeout=PATIENCE_MS).json()
        route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        sign_in_to_superset(page, site)
        page.route(lambda url: "/chart/data?" in url or "/explore_json/?" in url, take)
        page.goto(f"{site.url}/superset/dashboard/{number}/?standalone=3")
        for _ in range(PATIENCE_MS // 500):
            if len(received) < len(ids):
                page.wait_for_timeout(500)
    return received


if __name__ == "__main__":
    main()
