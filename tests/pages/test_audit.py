from core.text import localised
from ops import environments
from tests.support.calls import done, run
from tests.support.pages import visit, words
from tools import approvals, gate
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
    assert "Found: 2. Times are in UTC." in words(
        app.text_input("audit-words").set_value("genders").run()
    )
    assert "Found: 1." in words(app.selectbox("audit-user").select("admin2").run())
    assert "Found: 0." in words(app.selectbox("audit-environment").select("prod").run())
