"""The protocol against a real server, such as llama.cpp's. It says nothing of answer quality.

Runs when DASHWARDEN_TEST_LLM holds the server's base URL.
"""

import os

import pytest

from agent.conversation import export, feed
from agent.model import client, server
from agent.model.errors import ContextOverflow
from agent.prompt.protocol import schema
from agent.turn import turns
from core.settings import settings
from core.strict_json import strict_object
from tests.support.chat import Chat
from tests.support.waiting import eventually
from tools.catalogue import catalogue

SHORT = {"max_tokens": 96, "temperature": 0}
CALL = {"name": "get_dashboard", "arguments": '{"dashboard": "Fuel"}'}
# Without it, a tiny model talks until its tokens run out.
WORKED_EXAMPLE = [
    {"role": "user", "content": "Call get_dashboard for Fuel."},
    {
        "role": "assistant",
        "tool_calls": [{"id": "1", "type": "function", "function": CALL}],
        "content": None,
    },
    {"role": "tool", "tool_call_id": "1", "content": "{}"},
]


@pytest.fixture(autouse=True)
def real_model(team, monkeypatch):
    monkeypatch.setenv("LLM_BASE_URL", os.environ["DASHWARDEN_TEST_LLM"])
    monkeypatch.setenv("LLM_MODEL", "local")
    monkeypatch.setenv("LLM_TIMEOUT_SECONDS", "300")
    settings.cache_clear()
    server.check()


def test_a_streamed_call_is_put_together():
    reply = client.ask(
        [*WORKED_EXAMPLE, {"role": "user", "content": "Call get_dashboard for Sales."}],
        lambda _text: None,
        tools=[schema(catalogue()["get_dashboard"])],
        extra_body=SHORT | {"tool_choice": "required", "parallel_tool_calls": False},
    )

    assert reply.is_whole and reply.input_tokens
    assert reply.calls[0].name == "get_dashboard"
    assert "dashboard" in strict_object(reply.calls[0].arguments)


@pytest.mark.parametrize("mode", ["native", "dual"])
def test_a_transcript_with_a_call_is_accepted_and_a_reply_can_be_stopped(mode):
    others = [name for name in catalogue() if name != "list_environments"]
    chat = Chat(mode=mode, disabled_tools=others, loop_budget=2).say("list environments")

    chat.start("Thank you. Now tell me a long story.")
    eventually(
        lambda: (
            feed.Watcher(chat.id).text or turns.latest(chat.id).state not in ("queued", "running")
        )
    )
    turns.stop("admin", chat.id)

    assert chat.rest().error in (None, "LOOP_BUDGET")
    assert chat.messages[-1].from_model or export.usage(chat.id)["output_tokens"]


def test_an_overflow_is_recognised():
    with pytest.raises(ContextOverflow):
        client.ask([{"role": "user", "content": "word " * 200_000}], lambda _text: None)
