"""Merges and pins, judged by what Superset stores and answers."""

import json
from random import Random
from zipfile import ZipFile

import yaml

from core.text import localised
from ops.kinds import layout
from ops.live import Instance
from ops.merging import merge
from ops.objects import State
from ops.superset.writing import writer_for
from tests.support import assets
from tests.support.calls import Request, blockers, differences, done, migrate, migration
from tests.support.drawn_layouts import drawn_dashboards

KEEP = {"target_edits": "keep"}


def test_each_side_keeps_its_chart_and_its_metric(migrated, source, target):
    for site, name in ((source, "Trend"), (target, "Hotfix")):
        site.set_metrics("orders", **site.metrics("orders"), **{name: "MAX(amount)"})
        site.add_chart(name, "orders", metrics=[name])
        site.arrange("Shop", ["Revenue", "Regions", name])

    migrate(**KEEP)

    position = target.position("Shop")
    placed = [node["meta"]["chartId"] for node in layout.nodes(position, "CHART").values()]
    assert target.charts_on("Shop") == ["Hotfix", "Regions", "Revenue", "Trend"]
    assert sorted(placed) == sorted(target.id("chart", name) for name in target.charts_on("Shop"))
    assert target.metrics("orders").keys() == {"count", "revenue", "Trend", "Hotfix"}
    assert migrate(**KEEP).change_id is None


def test_a_conflict_names_who_changed_each_side(migrated, source, target):
    for site, user, limit in ((source, "bob", 20), (target, "ann", 5)):
        site.add_user(user, "Admin")
        with site.used_by(user) as theirs:
            theirs.set_params("Revenue", row_limit=limit)

    told = blockers("execute_migration", **migration(**KEEP))

    assert "The source has: 20 (changed by bob Doe on " in told
    assert "prod has: 5 (changed by ann Doe on " in told


def test_the_saved_query_follows_the_merged_settings(migrated, source, target):
    target.warehouse_sql("INSERT INTO orders VALUES ('north', 2), ('south', 3)")
    target.set_params("Regions", row_limit=2)
    query = {"metrics": ["count"], "columns": ["region"], "row_limit": 2}
    context = {
        "datasource": {"id": target.id("dataset", "orders"), "type": "table"},
        "queries": [query],
        "form_data": target.params("Regions"),
    }
    target.update("chart", "Regions", query_context=json.dumps(context))
    source.set_params("Regions", metrics=["revenue"])

    migrate(**KEEP)

    [answer] = target.api.get(f"chart/{target.id('chart', 'Regions')}/data/")["result"]
    assert (answer["colnames"], answer["rowcount"]) == (["region", "revenue"], 2)


def test_superset_stores_and_serves_merged_layouts(migrated, target):
    prod, boards = Instance.of("prod"), []
    [dataset] = prod.find("dataset", ["orders"])
    for seed in range(12):
        dice = Random(seed)
        merged = merge(*drawn_dashboards(seed), lambda _, d=dice: d.choice(["source", "target"]))
        shown = {key: assets.uuid_of(key) for key in layout.charts(merged.content["layout"])}
        content = merged.renamed(shown).content | {"name": f"Merged {seed}"}
        boards.append(assets.dashboard(content["name"], []).holding(content))
    charts = [
        assets.chart(uuid, "").renamed({assets.uuid_of(uuid): uuid, assets.uuid_of(""): dataset})
        for uuid in {uuid for board in boards for uuid in board.refers_to("chart")}
    ]

    writer_for(prod.superset).put(State(), assets.owned(*charts, *boards))

    for board in boards:
        assert target.charts_on(board.name) == board.refers_to("chart")
        assert [*layout.walk(target.position(board.name))] == [
            *layout.walk(board.content["layout"])
        ]
        if target.version >= (5, 0):  # Superset's own walk through the tree.
            assert (
                "all_tabs"
                in target.api.get(f"dashboard/{target.id('dashboard', board.name)}/tabs")["result"]
            )


def test_a_pin_is_listed_is_no_drift_and_stays_out_of_an_export(migrated, source, target):
    values = {"params.row_limit": 5000, "cache_timeout": 60}
    done("update_assets", environment="prod", names=["Revenue"], set=values, pin=True)

    assert done("get_asset", environment="prod", name="Revenue").data["pins"] == sorted(values)
    assert differences() == []
    assert len(localised(done("compare_environments", **migration()).data["pins"])) == 2

    exported = done("export_assets", environment="prod", dashboards=["Shop"]).data["path"]
    with ZipFile(exported) as archive:
        [name] = [name for name in archive.namelist() if "/charts/Revenue" in name]
        chart = yaml.safe_load(archive.read(name))
    assert (chart["params"]["row_limit"], chart["cache_timeout"]) == (10, None)


def test_a_backup_of_another_environment_leaves_the_pin_alone(migrated, source, target):
    done(
        "update_assets",
        environment="prod",
        names=["Revenue"],
        set={"params.row_limit": 9},
        pin=True,
    )
    source.set_params("Revenue", row_limit=20, y_axis_format="$")
    backup = done("run_backup", environment="dev").data["backup_id"]

    Request("restore_backup", environment="prod", backup_id=backup).apply()

    assert [target.params("Revenue")[key] for key in ("row_limit", "y_axis_format")] == [9, "$"]
