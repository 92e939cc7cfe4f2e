"""What a promotion does with the edits that the target has made since the last one."""

import pytest

from core.text import localised
from tests.support import assets
from tests.support.calls import Request, blockers, done, migrate, migration, run

KEEP = {"target_edits": "keep"}


def choice(path, use, name="Revenue", kind="chart"):
    return {"fields": [{"kind": kind, "name": name, "path": path, "use": use}]}


def settings(twin):
    return twin.params("Revenue")["row_limit"], twin.params("Revenue").get("y_axis_format")


@pytest.fixture
def hotfix(migrated, source, target):
    target.set_params("Revenue", y_axis_format="$")
    source.set_params("Revenue", row_limit=20)


def test_a_kept_hotfix_is_kept_again_and_is_still_the_targets_edit(hotfix, source, target):
    migrate(**KEEP)
    source.set_params("Revenue", row_limit=30)
    migrate(**KEEP)

    assert settings(target) == (30, "$")
    assert migrate(**KEEP).change_id is None
    assert "edits will be lost: Revenue" in Request().warnings


def test_by_default_it_is_overwritten_and_the_plan_shows_the_field(hotfix, target):
    request = Request()
    request.apply()

    [row] = request.plan["edits"]
    assert [row[key] for key in ("path", "base", "source", "target", "use")] == [
        *("params.y_axis_format", None, None, "$", "source")
    ]
    assert settings(target) == (20, None)


def test_an_undo_brings_back_the_base_too(hotfix, target):
    done("undo_change", change_id=migrate(**KEEP).change_id)
    assert settings(target) == (10, "$")

    migrate(**KEEP)
    assert settings(target) == (20, "$")


def test_a_conflict_blocks_and_its_decision_lasts(hotfix, target):
    target.set_params("Revenue", row_limit=5)

    blocked = run("execute_migration", **migration(**KEEP))
    [reason] = localised(blocked.data["blockers"])
    assert reason.startswith("Conflict in params.row_limit of the chart “Revenue”. It was: 10.")
    assert "The source has: 20" in reason and "prod has: 5" in reason

    assert migrate(**KEEP, fields=[blocked.data["ways_out"][1]["value"]]).change_id
    assert migrate(**KEEP).change_id is None
    assert settings(target) == (5, "$")


@pytest.mark.parametrize("mode", [{}, KEEP])
def test_a_change_that_is_left_out_ships_with_the_next_promotion(migrated, source, target, mode):
    source.set_params("Revenue", row_limit=20, y_axis_format="$")

    migrate(**mode, **choice("params.row_limit", "target"))
    assert settings(target) == (10, "$")

    request = Request(**mode)
    request.apply()
    assert settings(target) == (20, "$") and not request.plan["edits"]


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        (choice("params.rowlimit", "target"), "These differ: params.row_limit"),
        (choice("params.row_limit", "target", "Revenu"), "not part of this change"),
    ],
)
def test_a_slip_in_a_choice_is_refused(hotfix, slip, told):
    assert told in str(run("execute_migration", **migration(**slip)).summary)


def test_with_no_base_each_difference_is_a_conflict(shop, source, target):
    target.add(*assets.shop("warehouse").all())

    assert "No common earlier version" in blockers("execute_migration", **migration(**KEEP))
    assert "No earlier migration of this is on record" in Request().notes


def test_a_promotion_that_finds_both_alike_gives_a_base(source, target):
    for twin in (source, target):
        twin.add(*assets.shop(twin.database).all())
    assert migrate().change_id is None
    target.set_params("Revenue", y_axis_format="$")
    source.set_params("Revenue", row_limit=20)

    migrate(**KEEP)

    assert settings(target) == (20, "$")


def test_a_hotfix_goes_back_to_the_source_and_then_is_shared(hotfix, source, target):
    source.update("dataset", "orders", description="New on dev")

    done("execute_migration", source="prod", target="dev", dashboards=["Shop"], **KEEP)
    assert settings(source) == (20, "$")
    assert source.get("dataset", "orders")["description"] == "New on dev"

    source.set_params("Revenue", y_axis_format="€")
    migrate(**KEEP)
    assert settings(target) == (20, "€")


def test_a_deploy_merges_too(hotfix, target):
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Save")

    done("deploy_dashboard", ref="main", target="prod", dashboards=["Shop"], **KEEP)

    assert settings(target) == (20, "$")


def test_a_metric_that_the_source_removes_and_the_target_has_begun_to_use(migrated, source, target):
    source.set_metrics("orders", revenue="SUM(amount)")
    target.set_params("Regions", metrics=["count"])

    told = blockers("execute_migration", **migration(**KEEP))
    assert "metrics.count" in told and "these need it: Regions" in told

    migrate(**KEEP, **choice("metrics.count", "target", "orders", "dataset"))
    assert "count" in target.metrics("orders")


def test_a_column_that_the_target_removed_and_the_source_has_begun_to_use(migrated, source, target):
    columns = source.get("dataset", "orders")["columns"]
    source.update("dataset", "orders", columns=columns | {"tax": {"type": "REAL"}})
    migrate()
    target.update("dataset", "orders", columns=columns, column_order=[*columns])
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount - tax)")

    assert "Conflict in columns.tax" in blockers("execute_migration", **migration(**KEEP))


def test_a_deleted_chart_stays_deleted_unless_the_source_edits_it(migrated, source, target):
    target.delete("chart", "Regions")
    source.set_params("Revenue", row_limit=20)
    migrate(**KEEP)
    assert target.charts_on("Shop") == ["Revenue"] == target.names("chart")

    source.set_params("Regions", row_limit=7)
    assert "Conflict in * of the chart “Regions”" in blockers(
        "execute_migration", **migration(**KEEP)
    )

    migrate(**KEEP, **choice("*", "source", "Regions"))
    assert target.charts_on("Shop") == ["Regions", "Revenue"]


def test_a_chart_that_the_source_takes_off_and_the_target_has_edited(migrated, source, target):
    source.arrange("Shop", ["Revenue"])
    target.set_params("Regions", row_limit=7)

    assert "layout.Regions" in blockers("execute_migration", **migration(**KEEP))


def test_where_some_edits_of_a_chart_are_kept_the_warning_names_those_that_are_lost(hotfix, target):
    target.set_params("Revenue", row_limit=5)

    request = Request(**KEEP, **choice("params.row_limit", "source"))

    assert "will be lost: Revenue (params.row_limit)." in request.warnings
