import pytest

from ops import backups, environments
from tests.support.calls import done, migrate, migration, run
from tests.support.pages import keys, press, show, visit, words
from tests.support.waiting import free_port
from tools.spec import Context

BIRTHS = "USA Births Names"


@pytest.mark.long
def test_an_applied_change_shows_its_people_and_plan_and_can_be_undone(mapped, prod_api):
    card = f"change-{migrate(BIRTHS).change_id}"
    app = show(visit("changes", "operator"), **{card: True})
    assert "Asked by: admin" in words(app) and "To create:" in words(app)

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
    assert "Awaiting your decision" not in words(visit(user="operator"))
    app = visit("changes")
    assert "Awaiting your decision: 1" in words(app)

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


@pytest.mark.long
def test_the_drift_table_outlasts_a_dead_environment(mapped, prod_api):
    migrate(BIRTHS)
    prod_api.put("dashboard/1", json={"css": "a {}"})
    environments.save(
        "admin", "qa", url=f"http://127.0.0.1:{free_port()}", username="u", password="p"
    )

    shown = words(show(visit("changes"), **{"changes-tab": "Drift"}))

    assert [shown.count(word) for word in ("≠ differs", "– missing", "✕ unreachable")] == [1, 3, 4]
