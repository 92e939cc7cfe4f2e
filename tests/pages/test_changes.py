import json

from db.models import ChangeState
from ops import backups, environments
from ops.changes import ledger
from tests.support.calls import done, migrate, migration, run
from tests.support.pages import keys, press, show, visit, words
from tests.support.waiting import free_port
from tools.spec import Context
from ui.shell.navigation import FOLDER

BIRTHS = "USA Births Names"


def test_an_applied_change_shows_its_people_and_plan_and_can_be_undone(mapped, prod_api):
    card = f"change-{migrate(BIRTHS).change_id}"
    app = show(visit("changes", "operator"), **{card: True})
    assert "Asked by: admin" in words(app) and "What changes" in words(app)

    app.session_state[card] = True
    press(app, "undo")
    assert prod_api.list("dashboard") != []
    press(app, "confirm")

    assert prod_api.list("dashboard") == []
    assert "· undone" in words(app)


def test_a_waiting_request_is_denied_with_a_reason_by_somebody_entitled(mapped):
    environments.save("admin", "prod", protected=True)
    request = run("execute_migration", context=Context("operator"), **migration(BIRTHS))
    assert not {"confirm", "deny"} & keys(visit("changes", "viewer"))
    assert "awaits your decision" not in words(visit(user="operator"))
    app = visit("changes")
    assert "1 request awaits your decision" in words(app)

    app.text_input(f"reason-{request.confirmation_id}").set_value("Freeze until Monday")
    shown = words(press(app, "deny"))

    assert "Freeze until Monday" in shown and "Nothing is waiting" in shown


def test_a_backup_is_taken_listed_and_planned_for_restoring_past_a_blocker(mapped, prod_api):
    prod_api.post("dashboard/", json={"dashboard_title": "Other", "slug": "births"})
    backup_id = done("run_backup", environment="dev", dashboards=[BIRTHS]).data["backup_id"]
    app = show(visit("changes"), **{"changes-tab": "Backups"})
    assert backup_id in words(app) and BIRTHS in words(app)

    app.session_state["changes-tab"] = "Backups"
    press(app, "backup-prod")
    assert len(backups.listing().backups) == 2

    show(app, **{"changes-tab": "Backups"})
    assert "belongs to another dashboard" in words(press(app, f"restore-{backup_id}-prod"))
    assert [box.key for box in app.checkbox] == ["blocked-without_slug"]
    app.checkbox("blocked-without_slug").check()
    assert "confirm" in keys(press(app, "blocked-again"))


def test_the_drift_table_outlasts_a_dead_environment(mapped, prod_api):
    migrate(BIRTHS)
    prod_api.put("dashboard/1", json={"css": "a {}"})
    environments.save(
        "admin", "qa", url=f"http://127.0.0.1:{free_port()}", username="u", password="p"
    )

    shown = words(show(visit("changes"), **{"changes-tab": "Drift"}))

    assert [shown.count(word) for word in ("≠ differs", "– missing", "✕ unreachable")] == [1, 3, 4]


def test_a_card_says_that_an_edit_leaves_the_totals_alone(mapped):
    migrate(BIRTHS)
    edit = {"environment": "prod", "kind": "chart", "names": ["Genders"]}
    run("update_assets", confirmed=False, **edit, set={"params.row_limit": 5})

    shown = words(visit("changes"))

    assert "Each overall total is computed as before." in shown
    assert "“Genders” will show at most 5 rows" in shown


def test_a_card_names_fields_and_chart_types_as_superset_does(connected):
    edit = {"environment": "dev", "kind": "chart", "names": ["Genders"]}
    run("update_assets", confirmed=False, **edit, set={"viz_type": "funnel"})

    shown = words(visit("changes"))

    assert all(each in shown for each in ("Chart type", "Pie Chart", "Funnel Chart"))


def test_a_first_migration_says_that_no_number_changes(mapped):
    run("execute_migration", confirmed=False, **migration(BIRTHS))

    assert "No existing chart or dataset changes." in words(visit("changes"))


def test_what_was_confirmed_in_the_chat_does_not_stand_among_the_waiting(connected):
    app = visit()
    app.chat_input[0].set_value(f"unpublish {BIRTHS} on dev").run()
    press(app, "confirm")

    shown = words(app.switch_page(str(FOLDER / "changes.py")).run())

    assert BIRTHS not in shown.partition("Decided")[0]
    assert f"Unpublish “{BIRTHS}” on dev" in shown


def test_unticking_an_object_plans_again_without_it(mapped):
    run("execute_migration", confirmed=False, **migration(BIRTHS))
    app = visit("changes")

    next(box for box in app.checkbox if box.label.endswith("Genders")).uncheck().run()
    assert next(each for each in app.button if each.key.startswith("confirm")).disabled
    shown = words(press(app, "replan"))

    assert "Left out: Genders." in shown and shown.count("What changes") == 1


def test_only_those_who_may_see_rows_see_a_changes_numbers(connected):
    environments.save("admin", "dev", protected=True)
    values = {
        "params.metric": {"expressionType": "SQL", "sqlExpression": "MAX(4242)", "label": "n"}
    }
    change = done("update_assets", environment="dev", names=["Total Revenue"], set=values).change_id

    seen = {
        user: "4,242" in words(show(visit("changes", user), **{f"change-{change}": True}))
        for user in ("operator", "viewer")
    }

    assert seen == {"operator": True, "viewer": False}


def test_the_card_offers_to_keep_their_edits_and_to_decide_a_conflict(mapped, dev_api, prod_api):
    migrate(BIRTHS)
    for api, limit, more in ((dev_api, 7, {}), (prod_api, 8, {"description": "Hotfix"})):
        chart = girls(api)
        params = json.dumps(json.loads(chart["params"]) | {"row_limit": limit})
        api.put(f"chart/{chart['id']}", json={"params": params, **more})
    run("execute_migration", confirmed=False, **migration(BIRTHS))
    app = visit("changes")
    assert "Hotfix" in words(app) and "2 fields were edited on the target" in words(app)

    assert "Conflict in params.row_limit" in words(press(app, "keep"))
    app.radio("blocked-edit-0").set_value("source")
    assert "Keeps 1 field edited on the target" in words(press(app, "blocked-again"))
    press(app, "confirm")

    assert json.loads(girls(prod_api)["params"])["row_limit"] == 7
    assert girls(prod_api)["description"] == "Hotfix"


def test_a_request_that_waits_for_an_admin_is_withdrawn_when_it_is_planned_anew(mapped, prod_api):
    migrate(BIRTHS)
    prod_api.put(f"chart/{girls(prod_api)['id']}", json={"description": "Hotfix"})
    environments.save("admin", "prod", protected=True)
    app = visit(user="operator")
    app.chat_input[0].set_value(f"migrate {BIRTHS} from dev to prod").run()
    [overwriting] = ledger.in_state(ChangeState.PENDING)

    press(app, "keep")

    assert ledger.get(overwriting.id).state is ChangeState.WITHDRAWN


def test_a_request_that_is_confirmed_from_its_link_is_not_then_said_to_be_missing(mapped):
    request = run("execute_migration", confirmed=False, **migration(BIRTHS)).confirmation_id

    shown = words(press(visit("changes", request=request), "confirm"))

    assert "· applied" in shown and "not waiting for you" not in shown
    assert "not waiting for you" in words(visit("changes", request=request))


def test_a_drifted_field_is_pinned_from_its_row(mapped, prod_api):
    migrate(BIRTHS)
    prod_api.put(f"chart/{girls(prod_api)['id']}", json={"cache_timeout": 60})
    drift = {"changes-tab": "Drift"}
    app = show(visit("changes"), **drift)
    app.selectbox("drifted").select_index(0)
    show(app, **drift).session_state["changes-tab"] = "Drift"

    card = words(press(app, "pin-prod"))
    press(app, "confirm")

    assert "Pin fields of “Girls” on prod" in card and "$text" not in card
    assert "prod · Girls · Cache time, s: 60" in words(show(app, **drift))
    assert not app.selectbox


def test_the_card_of_a_release_for_later_says_when_it_is_applied(mapped):
    steps = [{"tool": "execute_migration", "args": migration(BIRTHS)}]
    run("apply_release", confirmed=False, steps=steps, at="2h")

    assert "Once confirmed, it is applied at" in words(visit("changes"))


def test_a_scheduled_release_is_listed_with_its_steps_and_withdrawn(mapped):
    steps = [{"tool": "execute_migration", "args": migration(BIRTHS)}]
    change_id = done("apply_release", title="Friday", steps=steps, at="2h").change_id
    card = {f"scheduled-{change_id}": True}
    assert "withdraw" not in keys(show(visit("changes", "viewer"), **card))
    app = show(visit("changes"), **card)
    assert "· Friday" in words(app) and "1. Migrate" in words(app)

    app.session_state[f"scheduled-{change_id}"] = True
    press(app, "withdraw")

    assert done("get_task_status", task_id=change_id).data["status"] == "withdrawn"


def girls(api):
    charts = api.list("chart", columns=["id", "slice_name", "params", "description"])
    return next(each for each in charts if each["slice_name"] == "Girls")
