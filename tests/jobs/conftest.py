import json
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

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


@pytest.fixture
def channel():
    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        server.posts, server.url = [], f"http://127.0.0.1:{server.server_port}/hooks/planted"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
