"""A proxy in front of a real Superset, at which a test can meddle with writes."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

HOP_HEADERS = {"connection", "content-encoding", "content-length", "transfer-encoding"}


class Relay(ThreadingHTTPServer):
    """`meddle(number, forward)` answers each write. None drops the connection instead."""

    def __init__(self, upstream, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream = upstream
        self.transport = httpx.HTTPTransport()
        self.down = False
        self.heard = []
        """The headers of every request."""
        self.has_login_form = True
        self.passes_on = ["login"]
        """A request with any of these in its path counts as no write."""
        self.on_write()

    def on_write(self, meddle=lambda number, forward: forward()):
        """Writes are numbered from 1, starting now."""
        self.meddle, self.writes = meddle, []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        self.transport.close()


class _Handler(BaseHTTPRequestHandler):
    def relay(self):
        relay = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = httpx.Request(
            self.command, relay.upstream + self.path, headers=self.headers.items(), content=body
        )

        def forward():
            response = relay.transport.handle_request(request)
            response.read()
            return response

        relay.heard.append(request.headers)
        if relay.down:
            return
        if (self.command, self.path) == ("POST", "/login/") and not relay.has_login_form:
            response = httpx.Response(405)
        elif self.command == "GET" or any(each in self.path for each in relay.passes_on):
            response = forward()
        else:
            relay.writes.append(f"{self.command} {self.path}")
            response = relay.meddle(len(relay.writes), forward)
        if response is not None:
            with suppress(ConnectionError):
                self.answer(response)

    def answer(self, response):
        self.send_response_only(response.status_code)
        for name, value in response.headers.multi_items():
            if name not in HOP_HEADERS:
                self.send_header(name, value)
        self.send_header("Content-Length", len(response.content))
        self.end_headers()
        self.wfile.write(response.content)

    do_GET = do_POST = do_PUT = do_DELETE = relay  # noqa: N815
