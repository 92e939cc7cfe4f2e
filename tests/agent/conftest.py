import socket

import pytest

from access.preferences import save_preferences
from agent.router import routing
from core.settings import settings
from ops import environments
from tools.catalogue import catalogue
from tools.policy import ToolPolicy
from tools.vocabulary import Vocabulary, vocabularies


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


@pytest.fixture
def set_env(monkeypatch):
    def change(**values):
        for name, value in values.items():
            monkeypatch.delenv(name) if value is None else monkeypatch.setenv(name, value)
        settings.cache_clear()

    return change


@pytest.fixture
def add_tool(monkeypatch):
    """Lets a conversation have a tool of the test's own, which no message routes to."""

    def add(tool):
        words = Vocabulary(keywords=[], example={}, commands=[])
        monkeypatch.setitem(vocabularies(), tool.name, words)
        catalogue()[tool.name] = tool
        routing._built.cache_clear()

    yield add
    routing._built.cache_clear()
