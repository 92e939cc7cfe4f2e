"""Values that belong to one environment."""

import pytest

from ops.git.repository import Repository
from ops.memos import pins
from tests.support.calls import Request, blockers, done, migrate, migration, run

LIMIT = {"params.row_limit": 5000}


def pin(values, name="Revenue", environment="prod", pin=True):
    return done("update_assets", environment=environment, names=[name], set=values, pin=pin)


def pinned(environment="prod"):
    return [each.path for its in pins.of(environment).values() for each in its]


@pytest.mark.parametrize("mode", ["overwrite", "keep"])
def test_a_pinned_value_outlasts_every_migration(migrated, source, target, mode):
    pin(LIMIT)
    source.set_params("Revenue", row_limit=20, y_axis_format="$")

    request = Request(target_edits=mode)
    request.apply()

    assert target.params("Revenue") == source.params("Revenue") | {"row_limit": 5000}
    assert not request.plan["edits"] and "keeps its pinned values" in request.notes


def test_a_released_field_follows_the_source_again(migrated, source, target):
    pin(LIMIT)
    pin(LIMIT, pin=False)

    migrate()

    assert target.params("Revenue")["row_limit"] == 10 and pinned() == []


def test_a_value_is_pinned_as_it_is_and_undo_takes_only_that_back(migrated, target):
    target.set_params("Revenue", row_limit=5000)

    first = pin(LIMIT).change_id
    pin({"cache_timeout": 60})
    done("undo_change", change_id=first)

    assert pinned() == ["cache_timeout"] and target.params("Revenue")["row_limit"] == 5000


def test_it_never_travels_to_an_environment_that_has_the_asset_or_lacks_it(shop, source, target):
    pin({"params.row_limit": 1}, environment="dev")

    migrate()
    assert target.params("Revenue")["row_limit"] == 10

    target.set_params("Revenue", row_limit=50)
    assert migrate().change_id is None


def test_git_gets_the_shared_value(migrated, source):
    pin(LIMIT | {"cache_timeout": 60})

    done("commit_changes", environment="prod", dashboards=["Shop"], message="Save")

    repository = Repository()
    [_, chart] = repository.state(repository.commit_of("main")).all("chart")
    assert chart.content == source.get("chart", "Revenue")


def test_sql_with_no_shared_value_is_not_copied(shop, source):
    source.update("dataset", "orders", sql="SELECT * FROM dev_only")
    pin({"sql": "SELECT * FROM dev_only"}, "orders", "dev")

    assert "no shared value is known" in blockers("execute_migration", **migration())


def test_a_filters_default_is_set_and_pinned_by_its_name(migrated, source, target):
    pin({"filters.Region.default": "EU"}, "Shop")
    [control] = source.get("dashboard", "Shop")["metadata"]["native_filter_configuration"]
    renamed = {"native_filter_configuration": [control | {"name": "Area"}]}
    source.update("dashboard", "Shop", metadata=renamed)

    migrate()

    [control] = target.get("dashboard", "Shop")["metadata"]["native_filter_configuration"]
    assert control["name"] == "Area"
    assert control["defaultDataMask"]["extraFormData"] == {
        "filters": [{"col": "region", "op": "IN", "val": ["EU"]}]
    }


def test_a_pin_whose_field_goes_is_reported_and_can_be_released(migrated, source):
    pin({"metrics.count.d3format": ",d"}, "orders")
    source.set_metrics("orders", revenue="SUM(amount)")

    request = Request()
    request.apply()
    assert "The pin on metrics.count.d3format" in request.warnings

    pin({"metrics.count.d3format": None}, "orders", pin=False)
    assert pinned() == []


def test_a_plan_is_stale_once_a_field_that_it_writes_is_pinned(migrated, source, target):
    source.set_params("Revenue", row_limit=20)
    request = Request()
    pin({"params.row_limit": 10})

    request.confirm()

    assert target.params("Revenue")["row_limit"] == 10


def test_what_no_promotion_carries_cannot_be_pinned(migrated):
    refusal = run("update_assets", environment="prod", names=["Shop"], set={"tags": []}, pin=True)

    assert "needs no pin" in str(refusal.summary)
