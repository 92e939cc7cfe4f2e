import threading
from dataclasses import replace

import pytest

from agent.conversation.context import tool_context
from agent.turn import active, turns
from ops import environments
from tests.support.relay import Relay
from tools.jobs import engine


@pytest.fixture
def server(connected, monkeypatch):
    """The job engine in this process, with callers that wait for no job."""

    def impatient(*arguments, **options):
        return replace(tool_context(*arguments, **options), patience_seconds=0)

    monkeypatch.setattr(active, "tool_context", impatient)
    with engine.running(tool_context, turns.deliver):
        yield


@pytest.fixture
def hold(connected, dev):
    """Chart queries on dev wait until `release` is set. `reached` says that one has come."""
    with Relay(dev.url) as relay:
        relay.reached, relay.release = threading.Event(), threading.Event()

        def wait(_number, forward):
            relay.reached.set()
            relay.release.wait()
            return forward()

        relay.on_write(wait)
        environments.save("admin", "dev", url=relay.url)
        yield relay
        relay.release.set()
