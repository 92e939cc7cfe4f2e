"""A scripted server that speaks chat completions and the Responses API, as strictly as any."""

import json
import select
import threading
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from core.settings import settings
from tests.support import responses

API_KEY = "sk-planted-model-key"


@dataclass
class Script:
    """One response. A step is a delta to send, seconds to pause, or an Event to wait for."""

    steps: list = field(default_factory=list)
    finish_reason: str | None = "stop"
    status: int = 200
    error: object = ""
    """A message, or the whole body."""
    breaks_off: bool = False
    """The connection closes before the promised length has been sent."""


def says(*steps, finish_reason="stop"):
    return Script([{"content": s} if isinstance(s, str) else s for s in steps], finish_reason)


def calls(*wanted, text=None, ids=None, finish_reason="tool_calls"):
    """Each of `wanted` is a tool's name and its arguments, as a dict or as raw text."""
    steps = [{"content": text}] if text else []
    for index, (name, arguments) in enumerate(wanted):
        raw = arguments if isinstance(arguments, str) else json.dumps(arguments)
        first = {"id": ids[index] if ids else f"call_{index}", "function": {"name": name}}
        halves = [
            {"function": {"arguments": h}} for h in (raw[: len(raw) // 2], raw[len(raw) // 2 :])
        ]
        steps += [{"tool_calls": [{"index": index} | piece]} for piece in [first, *halves]]
    return Script(steps, finish_reason)


def fails(status, error="no"):
    return Script(status=status, error=error)


def fault_in(messages):
    """Why a strict provider would reject this transcript, if it would."""
    roles = [message["role"] for message in messages]
    if roles[:2] != ["system", "user"] or "system" in roles[1:] or roles[-1] == "assistant":
        return f"bad order of roles: {roles}"
    seen, awaited = set(), []
    for previous, message in zip(roles, messages[1:], strict=False):
        if message["role"] == "tool":
            if not awaited or message["tool_call_id"] != awaited.pop(0):
                return "a result without its call"
            continue
        if (
            awaited
            or previous == message["role"]
            or (previous, message["role"]) == ("tool", "user")
        ):
            return f"{message['role']} cannot follow {previous} here"
        awaited = [call["id"] for call in message.get("tool_calls", [])]
        if not (awaited or message["content"]):
            return "an empty message"
        if not all(awaited) or len(seen | set(awaited)) != len(seen) + len(awaited):
            return "a missing or repeated call id"
        seen |= set(awaited)
    return "a call without its result" if awaited else None


class Completion:
    def add(self, delta):
        yield {"choices": [{"index": 0, "delta": delta}]}

    def end(self, finish_reason, error):
        if error:
            yield {"error": error}
        yield {"choices": [{"index": 0, "delta": {}, "finish_reason": finish_reason}]}
        yield {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}}


class ScriptedModel(ThreadingHTTPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.scripts = deque()
        self.otherwise = fails(400, "the script has run out")
        self.requests = []
        self.envelopes = []
        """The path and the headers of each request."""
        self.objection = lambda _request: None
        """A provider's own rule. It gives the words of a 400, which uses up no script."""
        self.faults = []
        self.is_down = False
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def will(self, *scripts):
        self.scripts.extend(scripts)

    def script_for(self, _request):
        return self.scripts.popleft() if self.scripts else self.otherwise

    @property
    def offered(self):
        return [tool.get("function", tool)["name"] for tool in self.requests[-1].get("tools", [])]

    @property
    def result(self):
        """The last tool result that it was sent."""
        results = [m for m in self.requests[-1]["messages"] if m["role"] == "tool"]
        return json.loads(results[-1]["content"])

    @property
    def settings(self):
        return {"LLM_BASE_URL": self.url, "LLM_MODEL": "scripted", "LLM_API_KEY": API_KEY}

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        self.answer(503 if self.server.is_down else 200, {"data": [{"id": "scripted"}]})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        self.server.envelopes.append((self.path, self.headers))
        objection = self.server.objection(request)
        script = fails(400, objection) if objection else self.server.script_for(request)
        is_chat = "/chat/completions" in self.path
        if fault := fault_in(request["messages"]) if is_chat else responses.fault_in(request):
            self.server.faults.append((fault, request))
            script = fails(400, fault)
        if self.headers["Authorization"] != f"Bearer {API_KEY}":
            script = fails(401)
        if script.status != 200:
            is_message = isinstance(script.error, str)
            body = {"error": {"message": script.error}} if is_message else script.error
            self.answer(script.status, body)
            return
        try:
            self.stream(script, Completion() if is_chat else responses.Response())
        except ConnectionError:
            self.server.hung_up.set()

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def stream(self, script, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        if script.breaks_off:
            self.send_header("Content-Length", 10**6)
        self.end_headers()
        for step in script.steps:
            if isinstance(step, dict):
                self.send(*reply.add(step))
            elif isinstance(step, threading.Event):
                while not step.is_set():
                    self.pause(0.02)
            else:
                self.pause(step)
        if script.finish_reason:
            self.send(*reply.end(script.finish_reason, script.error))
            self.wfile.write(b"data: [DONE]\n\n")

    def pause(self, seconds):
        if select.select([self.connection], [], [], seconds)[0]:
            raise ConnectionError("the client has closed the stream")

    def send(self, *chunks):
        for chunk in chunks:
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())


@pytest.fixture
def model(monkeypatch):
    """The configured model. The test fails if it was ever sent an invalid transcript."""
    server = ScriptedModel()
    for name, value in server.settings.items():
        monkeypatch.setenv(name, value)
    settings.cache_clear()
    yield server
    server.close()
    assert server.faults == []
