"""What an undo does about all that has happened since its change."""

import json

from tests.support.calls import Request, done, migrate, run
from tools.spec import Context


def test_undo_warns_about_later_edits_and_keeps_later_owners(migrated, source, target):
    source.set_params("Revenue", row_limit=99)
    change = migrate().change_id
    target.set_params("Revenue", row_limit=5)
    target.update("chart", "Revenue", owner="ann")
    target.set_params("Regions", row_limit=7)

    request = Request("undo_change", change_id=change)
    request.apply()

    assert request.warnings.endswith("after that change, and those edits will be lost: Revenue.")
    assert [target.params(name)["row_limit"] for name in ("Revenue", "Regions")] == [10, 7]
    assert target.owners("chart", "Revenue") == ["ann"]


def test_undo_brings_back_what_the_old_state_needs_and_was_deleted_since(migrated, source, target):
    source.arrange("Shop", ["Revenue"])
    migrate()
    target.delete("chart", "Regions")

    done("undo_change")

    assert target.charts_on("Shop") == ["Regions", "Revenue"]


def test_a_use_that_appears_after_planning_is_still_safe(migrated, target):
    request = Request("undo_change", change_id=migrated)
    target.add_dashboard("Board", ["Revenue"])

    outcome = request.confirm()

    assert "Revenue" not in json.dumps(outcome.data["plan"]["objects"])
    assert target.charts_on("Board") == ["Revenue"]


def test_only_what_was_applied_can_be_undone_and_by_default_only_ones_own(migrated, source):
    source.set_params("Revenue", row_limit=99)
    answers = {
        "left nothing behind": run("undo_change", change_id=Request().id),
        "There is no change nope": run("undo_change", change_id="nope"),
        "operator has not applied any change": run("undo_change", context=Context(user="operator")),
    }

    for message, outcome in answers.items():
        assert message in str(outcome.summary)
