"""Comparing environments."""

from core.text import localised
from ops import backups, environments
from ops.backups import archive, storage
from ops.environments import shared_names
from ops.live import Instance, instance
from ops.objects import files
from ops.promotion import overview
from tests.support.calls import Request, differences, done, migrate, migration


def exported(environment):
    instance = Instance.of(environment)
    state = instance.read(instance.dashboards(["*"]))
    return files.to_files(shared_names.to_shared(state, environment))


# https://github.com/apache/superset/issues/33784 https://github.com/preset-io/backend-sdk/issues/16
def test_the_examples_arrive_whole_and_are_the_same_files_on_both(source, target, mapped):
    outcome = migrate("*")

    titles = source.names("dashboard")
    assert [link["title"] for link in outcome.data["links"]] == titles
    assert all(link["url"].startswith(target.instance.url) for link in outcome.data["links"])
    assert [target.charts_on(title) for title in titles] == list(map(source.charts_on, titles))
    assert exported("prod") == exported("dev")

    before = target.rows()
    assert migrate("*").change_id is None
    assert target.rows() == before


def test_differences_are_rows_by_object_and_field(migrated, source, target):
    assert differences() == []
    source.set_params("Revenue", row_limit=99)
    source.add_chart("Trend", "orders")
    source.arrange("Shop", ["Revenue", "Trend"])
    target.add_dashboard("Board")

    assert [tuple(row.values()) for row in differences("Shop", "Board")] == [
        ("changed", "dashboard", "Shop", "layout.added", "Trend", None),
        ("changed", "dashboard", "Shop", "layout.removed", None, "Regions"),
        ("changed", "chart", "Revenue", "params.row_limit", 99, 10),
        ("removed", "dashboard", "Board", None, None, None),
        ("added", "chart", "Trend", None, None, None),
    ]
    summary = done("compare_environments", source="prod", target="dev", dashboards="Board").summary
    assert str(summary) == "1 object is only on prod, 0 are only on dev, and 0 fields differ."


def test_a_migration_that_was_undone_is_no_edit_of_the_target(shop):
    def compared():
        outcome = done("compare_environments", source="dev", target="prod")
        return str(outcome.summary), localised(outcome.data["offers"])

    before = compared()
    migrate()
    done("undo_change")

    assert compared() == before


def test_parts_of_an_estate_that_share_charts_and_datasets_add_up(
    migrated, source, target, monkeypatch
):
    def findings():
        steps = []
        taken = backups.take("admin", "dev", ["Store", "Shop"], lambda *step: steps.append(step))
        manifest, state = archive.unpack(storage.find(taken.manifest.id))
        return steps, (differences("Store", "Shop"), manifest.dashboards, state, taken.counts)

    source.add_dashboard("Store", ["Revenue"])
    source.set_params("Revenue", row_limit=99)
    target.set_metrics("orders", count="COUNT(*)", revenue="0")
    _, at_once = findings()
    monkeypatch.setattr(instance, "DASHBOARDS_IN_A_PART", 1)

    steps, in_parts = findings()

    assert steps == [(0, 2), (1, 2), (2, 2)]
    assert in_parts == at_once
    rows, _, state, counts = in_parts
    assert [row["name"] for row in rows] == ["Revenue", "orders", "Store"]
    assert counts == {"dashboard": 2, "chart": 2, "dataset": 1}
    assert state.access.keys() == state.assets.keys()


def test_the_drift_table_outlives_a_dead_environment(shop, source, target, relay):
    source.add_dashboard("Store")
    migrate("Shop", "Store")
    target.set_metrics("orders", revenue="0")
    target.add_dashboard("Board")
    environments.save("admin", "prod", url=relay.upstream)
    environments.save("admin", "stage", url=relay.url, username="admin", password="unused")
    relay.down = True

    table = overview.table()

    standings = {row.title: list(row.standings.values()) for row in table.rows}
    assert table.environments == ["dev", "prod", "stage"]
    assert standings["Shop"] == ["reference", "differs", "unreachable"]
    assert standings["Store"] == ["reference", "same", "unreachable"]
    assert standings["Board"] == ["missing", "reference", "unreachable"]
    assert "Cannot reach stage" in str(table.failures["stage"])


def test_a_hotfix_is_traced_to_its_author_and_can_be_brought_back(migrated, source, target):
    environments.save("admin", "prod", protected=True)
    target.add_user("ann", "Admin")
    with target.used_by("ann") as ann:
        ann.set_params("Revenue", row_limit=5)
    source.update("chart", "Regions", description="New")

    outcome = done("compare_environments", **migration())

    data = localised(outcome.data)
    assert [[row[k] for k in ("name", "environment", "dashboards")] for row in data["edits"]] == [
        ["Regions", "dev", ["Shop"]],
        ["Revenue", "prod", ["Shop"]],
    ]
    assert data["edits"][1]["by"] == ["ann Doe"]
    assert [link["title"] for link in data["links"]] == ["“Revenue”, edited on prod by: ann Doe"]
    forth, back = data["offers"]
    assert forth["arguments"] == {"source": "dev", "target": "prod", "dashboards": ["Shop"]}
    assert back["title"].endswith("overwriting 1 edit on dev")
    request = Request(back["tool"], **back["arguments"])
    request.apply()
    assert (
        "on dev since the last migration, and those edits will be lost: Regions."
        in request.warnings
    )
    assert source.params("Revenue")["row_limit"] == 5
    assert differences() == []


def test_a_deleted_metric_shows_at_once_and_the_overwriting_way_comes_last(migrated, target):
    assert differences() == []
    dataset = target.get("dataset", "orders")
    [metric] = [each["id"] for each in dataset["metrics"] if each["metric_name"] == "revenue"]
    target.api.delete(f"dataset/{dataset['id']}/metric/{metric}")

    data = localised(done("compare_environments", **migration()).data)

    assert [row["field"] for row in data["differences"]] == ["metrics.revenue"]
    assert [(row["environment"], row["by"]) for row in data["edits"]] == [("prod", ["not known"])]
    assert [offer["title"].split(",")[0] for offer in data["offers"]] == [
        "Migrate 1 dashboard from prod to dev",
        "Overwrite the edits to 1 dashboard on prod from dev",
    ]
