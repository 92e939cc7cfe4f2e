import socket

import pytest

from access.preferences import save_preferences
from ops import environments
from tools.policy import ToolPolicy


@pytest.fixture
def gated(team):
    """Makes a cheap read wait for confirmation, for tests of the pause and not of Superset."""
    save_preferences("admin", ToolPolicy(confirmed=["show_capabilities"]))


@pytest.fixture
def silent_environment(team):
    """An environment whose server takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        environments.save("admin", "silent", url=url, username="u", password="p")
        yield
