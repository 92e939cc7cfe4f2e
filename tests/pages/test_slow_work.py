"""What a page does by itself shows its progress, and can be stopped."""

import threading
from concurrent.futures import wait

import pytest

from ops import environments
from ops.environments import servers
from ops.execution import applying
from ops.mirror import definitions
from tests.support.pages import keys, press, show, visit, words
from tests.support.waiting import eventually
from ui.widgets import slow_work

DRIFT = {"changes-tab": "Drift"}


@pytest.fixture
def held(monkeypatch):
    """Makes a function wait until the returned event is set."""
    monkeypatch.setattr(slow_work, "PATIENCE_SECONDS", 0)
    go_on = threading.Event()

    def hold(owner, name):
        function = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: go_on.wait() and function(*a, **k))
        return go_on

    yield hold
    go_on.set()


def ended(app, key):
    wait([app.session_state[f"work-{key}"].outcome])


def test_an_environment_is_not_saved_once_that_was_stopped(team, dev, held):
    go_on = held(servers, "identify")
    app = visit("start")
    for field, value in {"name": "dev", "url": dev.url, "username": dev.username}.items():
        next(box for box in app.text_input if field in box.key).set_value(value)
    next(box for box in app.text_input if "password" in box.key).set_value(dev.password)

    press(press(app, "new-0-save"), "stop")
    go_on.set()
    ended(app, "saving-")

    assert "Stopped." in words(app.run()) and environments.names() == []
    press(app, "retry")
    eventually(lambda: environments.names() == ["dev"])


def test_an_environment_stays_once_its_removal_was_stopped(team, fake_target, held):
    go_on = held(applying, "recover")
    app = visit("settings")

    press(press(app, "remove-prod"), "stop")
    go_on.set()
    ended(app, "removing")

    assert "Stopped." in words(app.run()) and environments.names() == ["prod"]
    press(app, "retry")
    ended(app, "removing")
    assert "Remove prod" not in words(app.run()) and environments.names() == []


def test_a_stopped_comparison_shows_no_part_of_its_table(mapped, held):
    go_on = held(definitions.Refresher, "read_stale")
    app = show(visit("changes"), **DRIFT)
    assert "stop" in keys(app)

    app.session_state["changes-tab"] = "Drift"
    press(app, "stop")
    go_on.set()
    ended(app, "drift")

    shown = words(show(app, **DRIFT))
    assert "Stopped." in shown and "<table>" not in shown
