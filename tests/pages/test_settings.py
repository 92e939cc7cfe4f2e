import math

import pytest

from access.preferences import save_preferences
from agent.conversation import conversations
from agent.conversation.options import Options
from agent.model import server
from core.settings import settings
from ops import environments
from ops.backups import BackupRetention
from ops.environments import mappings
from ops.results.privacy import ModelPrivacy
from tests.support.model import API_KEY, says
from tests.support.pages import press, show, visit, words
from tests.support.relay import Relay
from tests.support.waiting import eventually, free_port
from tools.policy import ToolPolicy
from tools.status import databases

pytestmark = pytest.mark.usefixtures("team")


def add(app, **fields):
    key = f"new-{len(environments.everything())}"
    for name, value in fields.items():
        app.text_input(f"{key}-{name}").set_value(value)
    return words(press(app, f"{key}-save"))


def test_an_environment_is_added_and_tested(dev):
    app = visit("settings")

    shown = add(app, name="dev", url=dev.url, username=dev.username, password=dev.password)

    assert "the sign-in works" in shown
    assert "dev:examples" in words(press(app, "test-dev"))
    assert app.text_input("environment-dev-password").value == ""


def test_a_failed_connection_test_is_not_passed_off_as_a_success(dev):
    app = visit("settings")

    shown = add(app, name="dev", url=dev.url, username=dev.username, password="wrong")

    assert "Its test is below" in shown and 'dw-bad">failed' in shown
    assert app.session_state["edit-dev"]


def test_a_mistake_is_explained_and_what_was_typed_stays(connected, prod):
    app = visit("settings")

    assert "must look like" in add(app, name="qa", url="qa.test", username="u", password="p")
    assert app.text_input("new-2-username").value == "u"
    assert "already" in add(app, name="PROD", url="https://qa.test")
    assert environments.get("prod").url == prod.url


def test_databases_are_mapped_from_what_superset_lists(connected):
    app = show(visit("settings"), **{"settings-tab": "Databases"})
    app.session_state["settings-tab"] = "Databases"

    next(each for each in app.button if each.key == "map").click().run()

    assert [row.database for row in mappings.everything()] == ["examples", "warehouse"]


def test_retry_reads_the_databases_of_an_environment_that_is_back(connected, prod, monkeypatch):
    monkeypatch.setattr(databases, "FRESH_SECONDS", math.inf)
    port, account = free_port(), {"username": prod.username, "password": prod.password}
    environments.save("admin", "prod", url=f"http://127.0.0.1:{port}", **account)
    app = show(visit("settings"), **{"settings-tab": "Databases"})
    assert "The databases of prod have not been read" in words(app)

    with Relay(prod.url, port):
        eventually(lambda: "not been read" not in words(on_tab(app, "Databases", "map-again-1")))

    assert app.selectbox("map-database-1-prod").value == "warehouse"


def test_only_admins_see_more_than_their_own_settings():
    shown = words(visit("settings", "operator"))

    assert "My defaults" in shown and "Environments" not in shown


def on_tab(app, title, button=None):
    """AppTest forgets which tab is open at each run."""
    app.session_state["settings-tab"] = title
    return app.button(button).click().run() if button else app.run()


def test_an_old_environment_form_saves_only_what_was_changed_in_it(fake_target):
    app = visit("settings")
    environments.save("admin2", "prod", protected=True, username="robot")

    app.checkbox("environment-prod-four-eyes").check()
    app.text_area("environment-prod-headers").set_value("X-Key: hunter2")
    press(app, "environment-prod-save")

    saved = environments.get("prod")
    assert (saved.protected, saved.username, saved.four_eyes) == (True, "robot", True)
    assert saved.encrypted_headers and app.text_area("environment-prod-headers").value == ""

    environments.save("admin2", "prod", four_eyes=False)
    app.checkbox("environment-prod-protected").uncheck()
    press(app, "environment-prod-save")

    saved = environments.get("prod")
    assert (saved.protected, saved.four_eyes, bool(saved.encrypted_headers)) == (False, False, True)


def test_the_other_old_forms_keep_what_was_saved_meanwhile():
    app = on_tab(visit("settings"), "Tools")
    save_preferences("admin2", ToolPolicy(disabled=["run_sql"], confirmed=["run_backup"]))
    save_preferences("admin2", ModelPrivacy(withhold_rows=True))
    app.multiselect("tools-disabled").select("list_backups")
    on_tab(app, "Tools", "tools-save")
    assert ToolPolicy.load() == ToolPolicy(
        disabled=["run_sql", "list_backups"], confirmed=["run_backup"]
    )
    assert ModelPrivacy.load().withhold_rows

    on_tab(app, "Backups and git")
    save_preferences("admin2", BackupRetention(keep_days=90))
    app.number_input("keep-last").set_value(3)
    on_tab(app, "Backups and git", "retention-save")
    assert BackupRetention.load() == BackupRetention(keep_last=3, keep_days=90)

    on_tab(app, "My defaults")
    conversations.save_default_options("admin", Options(mode="dual", loop_budget=3))
    app.number_input("defaults-memory_tokens").set_value(900)
    on_tab(app, "My defaults", "defaults-save")
    assert conversations.default_options("admin") == Options(
        mode="dual", loop_budget=3, memory_tokens=900
    )


def test_an_environment_is_moved_renamed_and_removed(fake_target):
    app = visit("settings")

    app.text_input("environment-prod-url").set_value(f"http://127.0.0.1:{free_port()}")
    assert "Earlier changes cannot be undone" in words(press(app, "environment-prod-save"))

    app.text_input("new-name-prod").set_value("live")
    assert "Changes to live can no longer be undone" in words(press(app, "rename-prod"))

    press(app, "remove-live")
    eventually(lambda: environments.names() == [])


def test_a_model_is_tested_and_saved_and_its_key_is_never_shown(model, monkeypatch):
    for name in ("LLM_BASE_URL", "LLM_API_KEY"):
        monkeypatch.delenv(name)
    settings.cache_clear()
    model.will(says("One, ", "two."), says("I cannot."), says('{"action": "get_owner"}'))
    tab = {"settings-tab": "Model"}
    app = show(visit("settings"), **tab)
    assert app.text_input("model-model").disabled and "they win: LLM_MODEL" in words(app)
    app.text_input("model-base_url").set_value(model.url)
    app.text_input("model-api_key-0").set_value(API_KEY)

    app.button("model-test").click()
    assert "Recommended mode: Dual agent" in words(show(app, **tab))
    assert not server.is_configured()

    app.button("model-save").click()
    assert show(show(app, **tab), **tab).text_input("model-api_key-1").value == ""
    assert "answers" in str(server.check())
