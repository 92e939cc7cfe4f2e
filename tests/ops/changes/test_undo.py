"""Undo puts back what a change altered, and removes what it created."""

from tests.support.calls import Request, differences, done, migrate, run


def test_undoing_a_first_migration_leaves_no_trace_and_is_undone_in_turn(migrated, target):
    request = Request("undo_change", change_id=migrated)
    assert request.plan["undoes"] == migrated
    assert set(request.actions.values()) == {"remove"}
    request.apply()
    assert not any(target.contents().values())

    again = run("undo_change")
    assert f"Change {migrated} was already undone by admin" in str(again.summary)

    done("undo_change", change_id=request.id)
    assert differences() == []
    assert Request("undo_change").plan["undoes"] == migrated


# https://github.com/apache/superset/issues/30436
def test_undoing_an_update_restores_content_annotations_links_and_owners(migrated, source, target):
    layer = {
        "annotationType": "EVENT",
        "sourceType": "NATIVE",
        "value": target.add_layer("Strikes"),
    }
    target.set_params("Revenue", annotation_layers=[layer])
    target.update("dashboard", "Shop", owners=[target.add_user("ann")])
    before = target.contents()
    source.set_metrics("orders", revenue="SUM(amount) * 2")
    source.add_chart("Stock", source.add_dataset("stock", sql="SELECT 1 AS one"))
    source.arrange("Shop", ["Stock", "Revenue"])
    source.update("dashboard", "Shop", slug="store")
    migrate()

    request = Request("undo_change")
    request.apply()

    assert request.plan["warnings"] == []
    assert target.contents() == before


def test_what_something_else_uses_by_now_stays(shop, source, target):
    for name in ("stock", "areas", "spare"):
        source.add_chart(name.title(), source.add_dataset(name, sql="SELECT 1 AS one"))
    source.arrange("Shop", ["Revenue", "Regions", "Stock", "Areas", "Spare"])
    change = migrate().change_id
    target.add_chart("Map", "stock", deck_slices=[target.id("chart", "Regions")])
    control = {"id": "F", "targets": [{"datasetId": target.id("dataset", "areas")}]}
    board = target.add_dashboard("Board")
    target.arrange(board, ["Revenue"], native_filter_configuration=[control])

    request = Request("undo_change", change_id=change)
    request.apply()

    assert "“Revenue” stays, because these use it by now: Board." in request.warnings
    assert target.names("dashboard") == ["Board"]
    assert target.names("chart") == ["Map", "Regions", "Revenue"]
    assert target.names("dataset") == ["areas", "orders", "stock"]
