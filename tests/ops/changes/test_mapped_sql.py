"""SQL that names a mapped schema reads the target's, by whatever way it got there."""

from zipfile import ZipFile

import pytest

from ops.environments import mappings, sql_names
from ops.environments.mappings import Side
from ops.git import commits
from tests.ops.changes.test_interchange import TERMINAL
from tests.ops.changes.test_repair import add_rule
from tests.support.calls import blockers, differences, done, migrate, migration
from tests.tools.estate import sql_metric

VIEW = "SELECT region, amount -- of staging.orders\nFROM {}.orders WHERE region != 'staging.x'"
SHARE = "SUM(amount) / (SELECT SUM({0}.orders.amount) FROM {0}.orders)"
CLAUSE = "region IN (SELECT region FROM {}.orders)"
COMMIT = {"dashboards": ["Shop"], "message": "Shop"}
DEPLOY = {"dashboards": ["Shop"], "ref": "main"}


def set_sql(site, sql):
    site.sql('UPDATE tables SET "sql" = ? WHERE table_name = ?', sql, "view")


def sql_on(site):
    """The view's, its metric's and a chart's own."""
    own = site.params("Viewed")["metrics"][-1]["sqlExpression"]
    return site.get("dataset", "view")["sql"], site.metrics("view")["share"], own


def in_schema(name):
    return VIEW.format(name), SHARE.format(name), f"MAX({name}.orders.amount)"


@pytest.fixture
def staged(shop, source):
    """What dev calls staging is main on prod, the one schema that every sandbox has."""
    source.add_dataset("view", sql=VIEW.format("main"), schema=None, share=SHARE.format("staging"))
    set_sql(source, VIEW.format("staging"))
    source.add_chart("Viewed", "view", metrics=[sql_metric("MAX(staging.orders.amount)")])
    source.add_chart("Rows", "view", all_columns=["region"], query_mode="raw")
    source.arrange("Shop", ["Viewed", "Rows"])
    sides = Side("dev", "examples"), Side("prod", "warehouse")
    mappings.map_databases("admin", *sides, schemas={"staging": "main"})


def test_a_migration_reads_the_targets_schema_and_leaves_no_drift(staged, source, target):
    add_rule(source, "listed", CLAUSE.format("staging"), "view")

    migrate()

    assert done("get_chart_data", environment="prod", chart="Rows").data["rows"] == [["prod"]]
    assert sql_on(target) == in_schema("main")
    assert target.sql("SELECT clause FROM row_level_security_filters") == [(CLAUSE.format("main"),)]
    assert differences() == []
    assert migrate().change_id is None
    assert migrate(source="prod", target="dev").change_id is None


def test_sql_that_was_left_on_the_old_schema_is_drift_and_spelling_is_none(staged, source, target):
    set_sql(source, VIEW.format("STAGING"))
    migrate()
    assert differences() == []
    assert not done("compare_environments", **migration(source="prod", target="dev")).data[
        "differences"
    ]

    target.update("dataset", "view", description="Touched", sql=None)
    set_sql(target, VIEW.format("staging"))
    assert "sql" in [row["field"] for row in differences()]


@pytest.mark.parametrize("way", ["deploy", "restore", "import"])
def test_every_other_way_maps_it_too(staged, target, way):
    if way == "deploy":
        done("commit_changes", environment="dev", **COMMIT)
        tool, arguments = "deploy_dashboard", {"target": "prod", **DEPLOY}
    elif way == "restore":
        backup = done("run_backup", environment="dev", dashboards=["Shop"]).data["backup_id"]
        tool, arguments = "restore_backup", {"environment": "prod", "backup_id": backup}
    else:
        path = done("export_assets", environment="dev", dashboards=["Shop"]).data["path"]
        tool, arguments = "import_assets", {"target": "prod", "file": path, "context": TERMINAL}

    done(tool, **arguments)

    assert sql_on(target) == in_schema("main")
    assert done(tool, **arguments).change_id is None


def test_a_chart_that_is_imported_without_its_dataset_is_mapped(staged, source, target, tmp_path):
    migrate()
    source.set_params("Viewed", metrics=[sql_metric("MIN(staging.orders.amount)")])
    path = done("export_assets", environment="dev", dashboards=["Shop"]).data["path"]
    with ZipFile(path) as archive:
        archive.extractall(tmp_path / "charts", [n for n in archive.namelist() if "/charts/" in n])

    done("import_assets", context=TERMINAL, target="prod", file=str(tmp_path / "charts"))

    assert sql_on(target)[-1] == "MIN(main.orders.amount)"


def test_both_environments_commit_the_same_files(staged):
    migrate()
    done("commit_changes", environment="dev", **COMMIT)

    assert done("commit_changes", environment="prod", **COMMIT).change_id is None


@pytest.mark.parametrize("is_in_the_ledger", [True, False])
def test_a_commit_with_unmapped_sql_deploys_rightly(staged, source, monkeypatch, is_in_the_ledger):
    migrate()
    with monkeypatch.context() as as_released:
        as_released.setattr(sql_names, "in_state", lambda state, _renamings: (state, []))
        as_released.setattr(
            commits.Commit, "payload", lambda it: it.commit.model_dump(exclude={"has_shared_sql"})
        )
        done("commit_changes", environment="prod", **COMMIT)
    if not is_in_the_ledger:
        monkeypatch.setattr(commits, "change_of", lambda _commit: None)

    assert done("deploy_dashboard", target="prod", **DEPLOY).change_id is None
    assert done("deploy_dashboard", target="dev", **DEPLOY).change_id is None
    assert sql_on(source) == in_schema("staging")


def test_sql_that_cannot_be_rewritten_blocks(staged, source):
    set_sql(source, "SELECT region, amount FROM {{ 'staging' }}.orders")

    assert "“view” names staging, which is mapped" in blockers("execute_migration", **migration())
