"""What the target has of its own is never taken over."""

import pytest

from ops.git.program import git
from tests.support.calls import Request, blockers, differences, done, migrate, migration, run


# https://github.com/apache/superset/issues/10479
def test_a_taken_slug_blocks_and_can_be_done_without(shop, target):
    target.add_dashboard("Another shop", slug="shop")
    before = target.rows()

    blocked = run("execute_migration", **migration())
    assert "“Another shop”" in str(blocked.summary)
    assert blocked.data["ways_out"] == [{"blocker": 0, "argument": "without_slug", "value": True}]
    assert target.rows() == before

    migrate(without_slug=True)
    assert target.get("dashboard", "Shop")["slug"] is None
    assert target.rows()["dashboards"][0] == before["dashboards"][0]


def test_an_existing_dashboard_cannot_take_a_slug_either_and_keeps_its_own(
    migrated, source, target
):
    target.add_dashboard("Store", slug="store")
    source.update("dashboard", "Shop", slug="store", css="a {}")

    assert "belongs to another dashboard" in blockers("execute_migration", **migration())
    migrate(without_slug=True)

    assert target.get("dashboard", "Shop")["slug"] == "shop"


def test_two_dashboards_can_swap_their_slugs(source, target, mapped):
    source.add_dashboard("East", slug="one")
    source.add_dashboard("West", slug="two")
    migrate("East and West")
    for title, slug in (("West", None), ("East", "two"), ("West", "one")):
        source.update("dashboard", title, slug=slug)

    migrate("East and West")

    assert [target.get("dashboard", title)["slug"] for title in ("East", "West")] == ["two", "one"]


@pytest.fixture
def own_dataset(shop, target):
    number = target.add_dataset("orders", count="COUNT(*)", own="MIN(amount)")
    target.update("dataset", "orders", description="Kept by the prod team")
    return number


def test_the_targets_own_dataset_is_reused_untouched_now_and_later(own_dataset, source, target):
    target.set_metrics("orders", count="COUNT(*)", own="MIN(amount)", revenue="SUM(amount)")
    before = target.rows()

    request = Request()
    request.apply()
    assert "has its own dataset orders" in request.notes
    assert target.params("Revenue")["datasource"] == f"{own_dataset}__table"
    assert {(row["kind"], row["field"]) for row in differences()} == {
        ("dataset", "description"),
        ("dataset", "metrics.own"),
    }

    source.update("dataset", "orders", description="Kept by the dev team")
    assert migrate().change_id is None
    assert done("execute_migration", **migration(source="prod", target="dev")).change_id is None

    done("undo_change")
    assert target.rows() == before


def test_a_stand_in_goes_by_its_shared_name_where_the_original_is_missing(own_dataset, source):
    migrate(same_table="reuse")
    [original] = source.sql("SELECT uuid FROM tables WHERE table_name = 'orders'")
    source.delete("dataset", "orders")

    migrate(source="prod", target="dev")

    assert source.sql("SELECT uuid FROM tables WHERE table_name = 'orders'") == [original]


def test_an_own_dataset_that_would_break_charts_blocks_with_the_choices(own_dataset, target):
    advice = blockers("execute_migration", **migration())
    assert "that the charts use: revenue." in advice
    assert "“Use the target's own”" in advice
    assert "“Replace the target's own”" in advice

    reuse = Request(**migration(same_table="reuse"))
    assert "orders" not in reuse.actions
    assert "revenue" in reuse.warnings

    update = Request(**migration(same_table="update"))
    update.apply()
    assert "loses metrics: own" in update.warnings
    assert target.id("dataset", "orders") == own_dataset
    assert differences() == []


def test_a_virtual_dataset_is_no_stand_in_for_a_table_of_its_name(shop, target):
    target.add_dataset("orders", sql="SELECT 1 AS one")

    assert "Its SQL is different" in blockers("execute_migration", **migration())


def test_a_dataset_cannot_be_renamed_onto_one_of_the_targets_own(migrated, source, target):
    target.add_dataset("sales", sql="SELECT 1 AS one")
    source.update("dataset", "orders", table_name="sales")

    assert "Rename or delete either" in blockers("execute_migration", **migration())


def test_a_table_can_pass_from_one_dataset_to_another_and_back(migrated, source, target):
    before = target.contents()
    source.update("dataset", "orders", table_name="old_orders")
    source.add_chart("Fresh", source.add_dataset("orders"))
    source.arrange("Shop", ["Revenue", "Regions", "Fresh"])

    migrate()
    assert target.names("dataset") == ["old_orders", "orders"]
    assert "revenue" in target.metrics("old_orders")

    done("undo_change")
    assert target.contents() == before


def test_incoming_datasets_that_the_import_would_mix_up_block(source, target, mapped, home):
    source.add_chart("One", source.add_dataset("twin", sql="SELECT 1 AS amount"))
    source.add_chart("Two", source.add_dataset("other", sql="SELECT 2 AS amount", schema=None))
    source.add_dashboard("Shop", ["One", "Two"])
    done("commit_changes", environment="dev", dashboards=["Shop"], message="Twins")
    # By way of git, because a Superset on SQLite cannot hold two datasets of one name.
    [other] = home.glob("repository/datasets/other.*")
    other.write_text(other.read_text().replace("name: other", "name: twin"))
    git(home / "repository", "-c", "user.name=A", "-c", "user.email=a@b.c", "commit", "-am", "Twin")

    said = blockers("deploy_dashboard", ref="main", target="prod", dashboards=["Shop"])

    assert "for one, and overwrite either" in said


def test_names_that_differ_in_case_collide_where_the_target_ignores_it(shop, target):
    target.add_dataset("Orders", sql="SELECT 999 AS amount")
    target.add_dashboard("Own", slug="SHOP")
    before = target.contents()

    if target.sql("SELECT 1 FROM tables WHERE table_name = 'ORDERS'"):
        said = blockers("execute_migration", **migration())
        assert "Orders (id 1), has the same table name as the dataset" in said
        assert "The slug SHOP" in said
    else:
        migrate()
        assert target.names("dataset") == ["Orders", "orders"]
        done("undo_change")
    assert target.contents() == before
