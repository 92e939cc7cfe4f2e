from access import tokens, users
from access.preferences import save_preferences
from core.text import localised
from db.models import Role
from ops import environments
from tests.support.calls import done, run
from tests.support.pages import show, visit, words
from tests.support.site import Site
from tools import approvals, gate
from tools.environments import removal
from tools.policy import ToolPolicy
from tools.spec import Context


def test_a_change_and_its_undo_are_found_by_name_with_their_people(connected):
    environments.save("admin", "dev", protected=True)
    edit = {"environment": "dev", "names": ["Genders"], "set": {"description": "Shares"}}
    asked = run("update_assets", context=Context("operator"), **edit)
    gate.finish(approvals.decide("admin2", asked.confirmation_id, approve=True))
    done("undo_change", change_id=asked.confirmation_id)

    found = done("search_audit_log", query="genders", environment="dev", since="1h").data["changes"]

    assert [(row["requester"], row["approver"], row["objects"]) for row in localised(found)] == [
        ("admin", "admin", ["Genders"]),
        ("operator", "admin2", ["Genders"]),
    ]
    assert [row["status"] for row in found] == ["applied", "undone"]
    app = visit("audit")
    assert "Found 2 entries. Times are in UTC." in words(
        app.text_input("audit-words").set_value("genders").run()
    )
    assert "Found 1 entry." in words(app.selectbox("audit-user").select("admin2").run())
    assert "Found 0 entries." in words(app.selectbox("audit-environment").select("prod").run())


def test_what_was_recorded_of_a_removed_environment_stays_findable(connected, dev, dev_api):
    done("update_assets", environment="dev", names=["Genders"], set={"description": "Shares"})
    done("get_asset_history", environment="dev")
    Site(dev, dev_api).update("chart", "Trends", description="By hand")
    done("get_asset_history", environment="dev")

    removal.remove("admin", "dev")

    found = done("search_audit_log", environment="DEV").data
    assert [row["objects"] for row in localised(found["changes"])] == [["Genders"]]
    assert "environment_removed" in {row["event"] for row in found["entries"]}
    assert run("search_audit_log", environment="never").status != "done"
    app = visit("audit")
    assert "Found 1 entry." in words(app.selectbox("audit-environment").select("dev").run())
    app.session_state["audit-tab"] = "Edits made in Superset"
    shown = words(app.run())
    assert "Found 1 entry." in shown and "Trends" in shown


def test_the_log_words_our_own_codes_and_leaves_supersets_names_alone(connected):
    users.add("admin", "dana", Role.OPERATOR, "a long enough password")
    tokens.issue("dana", "laptop", scope=tokens.Scope.MCP)
    save_preferences("admin", ToolPolicy(disabled=["run_sql"]))
    run("audit_permissions", environment="dev", role="viewer")
    app = visit("audit")
    app.radio("language").set_value("ru").run()

    shown = words(show(app, **{"audit-tab": "Все события"}))

    assert "Роль: оператор" in shown and "Инструменты, по MCP" in shown
    assert "Настройки: Инструменты" in shown and "run_sql" not in shown
    assert "Роль: viewer" in shown


def test_a_call_that_was_refused_is_on_record_as_such(connected):
    run("run_backup", context=Context("viewer"), environment="dev")

    shown = words(show(visit("audit"), **{"audit-tab": "All events"}))

    assert "Tool refused" in shown and "This needs the role operator" in shown
