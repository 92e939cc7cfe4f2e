"""The examples in the manual's page on architecture run as they are printed."""

import re

from docs import generate
from ops.kinds import SPECS
from ops.live import Instance
from ops.superset.resources import RESOURCES
from tests.support.calls import done
from tools.catalogue import catalogue


def run_examples(heading, **known):
    """Run the Python under the heading, up to the next, and return what it defines."""
    page = (generate.FOLDER / "architecture.md").read_text()
    section = page.partition(f"# {heading}\n")[2].partition("\n#")[0]
    examples = re.findall(r"```python\n(.*?)```", section, re.DOTALL)
    assert examples
    for code in examples:
        exec(code, known)
    return known


def test_the_change_is_applied_and_undone(shop, target):
    example = run_examples("A change, from request to undo")

    assert example["applied"].change_id
    assert not any(target.contents().values())


def test_the_mirror_tells_what_uses_a_dataset(migrated):
    charts = run_examples("The mirror")["charts"]

    assert sorted(chart.name for chart in charts.values()) == ["Regions", "Revenue"]


def test_the_read_tool_counts(migrated):
    catalogue()["count_charts"] = run_examples("Adding a tool")["count_charts"]

    assert str(done("count_charts", environment="prod").summary) == "It has 2 charts."


def test_the_write_tool_passes_its_test(shop, source):
    example = run_examples("A tool that writes", done=done)
    catalogue()["publish_dashboards"] = example["publish_dashboards"]

    example["test_a_draft_is_published_and_undo_takes_that_back"](shop, source)

    assert catalogue()["publish_dashboards"].main_environment == "environment"


def test_the_new_kind_is_found_by_name_and_is_in_the_graph(source, monkeypatch):
    example = run_examples("Adding a kind")
    monkeypatch.setitem(SPECS, "saved_query", example["SAVED_QUERY"])
    monkeypatch.setitem(RESOURCES, "saved_query", example["RESOURCE"])
    source.api.post("saved_query/", json={"db_id": 1, "label": "Takings", "sql": "SELECT 1"})
    dev = Instance.of("dev")

    [row] = dev.rows_named("saved_query", ["takings"])

    assert ("saved_query", row["id"]) in {use.user for use in dev.graph.uses_of([("database", 1)])}
