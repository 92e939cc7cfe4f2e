import pytest

from ops import environments
from ops.environments import mappings
from tests.support.pages import press, show, visit, words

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

    assert "the connection test failed" in shown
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


def test_only_admins_see_more_than_their_own_settings():
    shown = words(visit("settings", "operator"))

    assert "My defaults" in shown and "Environments" not in shown
