"""Pages under Streamlit's AppTest."""

from pathlib import Path

from streamlit.testing.v1 import AppTest

from access import sessions, users
from ui.shell.navigation import FOLDER
from ui.shell.session import TICKET

ENTRY = Path(__file__).with_name("entry.py")


def visit(page="chat", user="admin", **query):
    app = AppTest.from_file(ENTRY, default_timeout=90)
    if user:
        app.session_state[TICKET] = sessions.ticket_of(users.find(user))
    app.query_params.update(query)
    app.run()
    if page != "chat":
        app.switch_page(str(FOLDER / f"{page}.py")).run()
    assert not app.exception
    return app


def words(app):
    """Everything that the page says, with Markdown's escapes taken out."""
    assert not app.exception, app.exception
    protos = [getattr(node, "proto", None) for node in app]
    parts = [str(getattr(proto, name, "")) for proto in protos for name in ("body", "label")]
    return "\n".join(filter(None, parts)).replace("\\", "").replace("\u2060", "")


def press(app, key):
    """The button whose key is, or starts with, `key`."""
    return next(each for each in app.button if (each.key or "").startswith(key)).click().run()


def keys(app):
    return {(each.key or "").partition("-")[0] for each in app.button}


def show(app, **state):
    """Open tabs, expanders or popovers, which AppTest cannot click."""
    for key, value in state.items():
        app.session_state[key] = value
    return app.run()
