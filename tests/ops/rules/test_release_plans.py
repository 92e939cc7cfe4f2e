"""Joining the steps of a release into one plan, and who may approve that."""

import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
import yaml

from ops import environments
from ops.changes import change_log, ledger
from tests.support.calls import ADMIN, Request, blockers, done, migration, run
from tools.spec import Context

ROOT = Path(__file__).parents[3]
FROM_DISK = replace(ADMIN, reads_paths=True)
MIGRATE = {"tool": "execute_migration", "args": migration()}


def setting(environment="prod", name="Shop", **values):
    arguments = {"environment": environment, "names": [name], "set": values}
    return {"tool": "update_assets", "args": arguments}


def test_a_later_step_edits_what_an_earlier_one_creates_and_one_undo_takes_all(shop, target):
    request = Request("apply_release", steps=[MIGRATE, setting(certified_by="Finance")])
    outcome = request.apply()

    assert set(request.actions.values()) == {"create"} and len(request.plan["steps"]) == 2
    assert target.get("dashboard", "Shop")["certified_by"] == "Finance"
    done("undo_change", change_id=outcome.change_id)
    assert target.names("chart") == []


def test_steps_that_cancel_out_change_nothing(migrated):
    there_and_back = [setting(title="Store"), setting(name="Store", title="Shop")]

    assert done("apply_release", steps=there_and_back).change_id is None


def test_a_step_sees_the_pin_that_an_earlier_one_makes(migrated, source, target):
    source.set_params("Revenue", row_limit=20, y_axis_format="$")
    pin = setting(name="Revenue", **{"params.row_limit": 5})
    pin["args"]["pin"] = True

    done("apply_release", steps=[pin, MIGRATE])

    assert target.params("Revenue") == source.params("Revenue") | {"row_limit": 5}


def test_an_undo_can_be_a_step(migrated, target):
    retitled = done("update_assets", **setting(title="Store")["args"]).change_id

    done("apply_release", steps=[{"tool": "undo_change"}, setting(description="Back")])

    assert target.get("dashboard", "Shop")["description"] == "Back"
    assert ledger.undo_of(ledger.get(retitled))


def test_a_release_over_two_environments_is_one_line_of_the_ledger(shop, source, target):
    change_id = done(
        "apply_release", steps=[MIGRATE, setting("dev", description="Shipped")]
    ).change_id

    assert [each.id for each in change_log.newest(ledger.WRITTEN, 0, 9)] == [change_id]
    assert source.get("dashboard", "Shop")["description"] == "Shipped"
    done("undo_change")
    assert target.names("dashboard") == [] and "description" not in source.get("dashboard", "Shop")


def test_if_one_environment_has_moved_the_other_is_not_touched(migrated, source, target):
    request = Request("apply_release", steps=[setting(slug="a"), setting("dev", slug="b")])
    source.update("dashboard", "Shop", description="Edited")

    assert request.confirm().status == "needs_confirmation"
    assert target.get("dashboard", "Shop")["slug"] == "shop"


def test_the_strictest_rules_of_all_its_environments_hold(migrated):
    environments.save("admin", "prod", protected=True)
    environments.save("admin", "dev", four_eyes=True)
    steps = [setting(description="A"), setting("dev", description="B")]

    as_operator = run("apply_release", steps=steps, context=Context("operator"))
    as_admin = run("apply_release", steps=steps)

    assert "prod is protected" in str(as_operator.summary)
    assert "dev requires a second person" in str(as_admin.summary)


def test_a_blocker_names_its_step(shop):
    told = blockers("apply_release", steps=[MIGRATE, setting(name="Shopp", published=True)])

    assert told.startswith("Step 2 (Edit assets): ") and "Shop" in told


@pytest.mark.parametrize("tool", ["run_backup", "apply_release", "migrate_it"])
def test_only_tools_that_plan_a_change_are_steps(shop, tool):
    assert str(run("apply_release", steps=[MIGRATE, {"tool": tool}]).summary).startswith("Step 2")


GOOD = """title: Friday
steps:
  - tool: execute_migration
    args: {source: dev, target: prod, dashboards: [Shop]}
  - tool: update_assets
    args:
      environment: prod
      names: [Shop]
      set: {description: Готово}
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_holds_the_same_steps_and_fits_the_schema(shop, target, tmp_path, encoding):
    (file := tmp_path / "release.yaml").write_text(GOOD, encoding, newline="\r\n")

    outcome = done("apply_release", file=str(file), context=FROM_DISK)

    assert str(outcome.summary).startswith("Friday: done")
    assert target.get("dashboard", "Shop")["description"] == "Готово"
    schema = json.loads((ROOT / "docs" / "release.schema.json").read_text())
    jsonschema.validate(yaml.safe_load(GOOD), schema)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("      names", "\tnames", "line 8: while scanning"),
        ("environment: prod", "environmnt: prod", "line 7: update_assets has no argument"),
        ("tool: update_assets", "tool: update_asset", "line 5: There is no tool update_asset"),
        ("title:", "titel:", "line 1: titel: Extra inputs"),
        ("title: Friday", "title: A\ntitle: B", "line 2: title is given twice"),
        (
            "title: Friday",
            "title: A\nat: 2020-01-31T18:00:00Z",
            "line 2: “2020-01-31T18:00:00Z” is",
        ),
        ("title: Friday", "version: 2", "line 1: version"),
    ],
)
def test_a_bad_file_names_the_line_and_the_cause(team, tmp_path, old, new, told):
    (file := tmp_path / "release.yaml").write_text(GOOD.replace(old, new))

    assert told in str(run("apply_release", file=str(file), context=FROM_DISK).summary)
