import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


@pytest.fixture
def channel():
    """The other end of a webhook. It has a `url`, keeps the `posts`, and answers `status`."""

    class Hook(BaseHTTPRequestHandler):
        def do_POST(self):
            server.posts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(server.status)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Hook) as server:
        server.posts, server.url = [], f"http://127.0.0.1:{server.server_port}/hooks/planted"
        server.status = 200
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
