"""Ids in Jinja and in links, judged by what the target then shows."""

import json

import pytest

from ops.backups import archive
from ops.kinds import texts
from ops.live import Instance
from ops.objects import files
from tests.support.calls import Request, blockers, differences, done, migrate, migration
from tests.support.viewers import answer


@pytest.fixture
def templated(source, target, mapped):
    """On prod, the id of dev's `base` belongs to a dataset with other numbers."""
    base = source.add_dataset("base", sql="SELECT 1 AS amount", double="SUM(amount) * 2")
    while len(target.names("dataset")) < base:
        target.add_dataset(f"decoy{len(target.names('dataset'))}", sql="SELECT 999 AS amount")
    view = source.add_dataset(
        "view", sql=f"SELECT dataset_{base}.amount FROM {{{{ dataset({base}) }}}}"
    )
    source.set_metrics("view", own="SUM(amount)", more=f"{{{{ metric('own', {view}) }}}} + 10")
    expression = f"{{{{ metric('double', {base}) }}}}"
    metric = {"expressionType": "SQL", "sqlExpression": expression, "label": "twice"}
    source.add_chart("Total", "view", metrics=[metric])
    source.add_dashboard("Shop", ["Total"])
    return base


def test_macros_read_the_same_datasets_on_the_target(templated, source, target):
    before = target.contents()

    migrate()

    assert answer(target, "view") == [1]
    assert answer(target, "view", metrics=["more"]) == [11]
    assert answer(target, "view", metrics=target.params("Total")["metrics"]) == [2]
    assert differences() == []
    assert "base" not in str(done("find_unused_assets", environment="prod").data["datasets"])
    done("undo_change")
    assert target.contents() == before

    source.update(
        "dataset",
        "view",
        sql="{% set id = " + str(templated) + " %}SELECT amount FROM {{ dataset(id) }}",
    )
    assert "dataset(id)" in blockers("execute_migration", **migration())
    assert "may be other datasets" in Request(keep_ids=True).warnings


def test_files_of_format_1_get_their_ids_from_where_they_were_made(templated, target, monkeypatch):
    with monkeypatch.context() as as_released:
        as_released.setattr(
            texts, "visited", lambda content, _visit: json.loads(json.dumps(content))
        )
        as_released.setattr(Instance, "rules_on", lambda *_: None)
        as_released.setattr(files, "FORMAT", 1)
        as_released.setattr(archive.Manifest.model_fields["format"], "default", 1)
        archive.Manifest.model_rebuild(force=True)
        done("commit_changes", environment="dev", dashboards=["Shop"], message="Old")
        backup = done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]
    archive.Manifest.model_rebuild(force=True)

    for request in (
        lambda: Request("deploy_dashboard", target="prod", dashboards=["Shop"], ref="main"),
        lambda: Request("restore_backup", environment="prod", backup_id=backup),
    ):
        planned = request()
        assert "as dev has them today: base" in planned.warnings
        assert "not known whether these datasets had row-level security rules" in planned.warnings
        planned.apply()
        assert answer(target, "view") == [1]
        done("undo_change")


def test_links_lead_to_the_same_things_and_dead_filters_are_named(shop, source, target):
    def text(site, *, elsewhere):
        return (
            f"[self]({site.instance.url}/superset/dashboard/{site.id('dashboard', 'Shop')}/) "
            f"[chart](/explore/?slice_id={site.id('chart', 'Regions')}) "
            f"[other](/superset/dashboard/{elsewhere}/) [gone](/superset/dashboard/404/)"
        )

    other = source.add_dashboard("Other")
    position = source.position("Shop")
    note = {"code": text(source, elsewhere=other), "width": 4, "height": 20}
    position["NOTE"] = {"id": "NOTE", "type": "MARKDOWN", "children": [], "meta": note}
    position["ROW-Revenue"]["children"].append("NOTE")
    dead = {
        "id": "NATIVE_FILTER-1",
        "name": "Zone",
        "targets": [{"datasetId": 404, "column": {"name": "zone"}}],
    }
    metadata = {"positions": position, "native_filter_configuration": [dead]}
    source.update("dashboard", "Shop", json_metadata=json.dumps(metadata))

    request = Request()
    request.apply()

    assert "may lead to something else, or back to the source: dashboard 404" in request.warnings
    assert "has links to what is not on prod" in request.warnings
    assert "have lost their dataset, and show an error: Zone" in request.warnings
    [uuid] = Instance.of("dev").dashboards(["Other"])
    assert target.position("Shop")["NOTE"]["meta"]["code"] == text(target, elsewhere=uuid)
    for name in ("dev", "prod"):
        rows = done("check_dashboard", environment=name, dashboards=["Shop"]).data["charts"]
        assert [row["name"] for row in rows if row["status"] == "broken"] == ["Zone"]

    migrate("Shop", "Other")

    elsewhere = target.id("dashboard", "Other")
    assert target.position("Shop")["NOTE"]["meta"]["code"] == text(target, elsewhere=elsewhere)
    assert differences("Shop", "Other") == []
