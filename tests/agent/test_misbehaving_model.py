import pytest

from agent.modes import written_calls
from core.settings import settings
from tests.support.chat import Chat
from tests.support.model import API_KEY, Script, calls, fails, says
from tests.support.waiting import free_port

pytestmark = pytest.mark.usefixtures("team")

LOOK_UP = ("show_capabilities", {"query": "backup"})
UNUSABLE = {
    "cut off at the limit": calls(("show_capabilities", '{"query": "back'), finish_reason="length"),
    "whole, but at the limit": calls(LOOK_UP, finish_reason="length"),
    "not JSON": calls(("show_capabilities", "query=backup")),
    "not an object": calls(("show_capabilities", '["backup"]')),
    "unclosed": calls(("show_capabilities", '{"query": "back')),
    "one bad among good": calls(LOOK_UP, ("show_capabilities", "{")),
    "the stream just ends": calls(("show_capabilities", '{"query": "back'), finish_reason=None),
}


@pytest.mark.parametrize("reply", UNUSABLE.values(), ids=UNUSABLE)
def test_unusable_arguments_never_run(model, reply):
    model.will(reply, reply)

    chat = Chat().say("hello")

    assert (chat.calls, chat.error) == ([], "MALFORMED_TOOL_CALL")
    assert "clarify" in chat.events("error")[0]["message"]
    first, second = (request["messages"][0]["content"] for request in model.requests)
    assert "not valid JSON" in second and "not valid JSON" not in first


def test_content_may_come_as_a_list_of_parts(model):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "Hello."}]
    model.will(says({"content": parts}))

    assert Chat().say("hello").messages[-1].text == "Hello."


@pytest.mark.parametrize("reply", [Script(finish_reason=None), says({"tool_calls": "what"})])
def test_a_stream_that_is_empty_or_of_another_shape_is_explained(model, reply):
    model.will(reply)

    assert "could not be read" in Chat().say("hello").events("error")[0]["message"]


def test_the_stricter_retry_can_succeed(model):
    model.will(UNUSABLE["not JSON"], calls(LOOK_UP), says("Done."))

    chat = Chat().say("hello")

    assert (chat.states, chat.error) == (["done"], None)


@pytest.mark.parametrize("ids", [[None, None], ["same", "same"], ["", "a b/c"]])
def test_missing_and_repeated_call_ids_are_mended(model, ids):
    twice = calls(LOOK_UP, ("list_environments", {}), ids=ids)
    model.will(twice, twice, says("Done."))

    chat = Chat().say("hello")

    assert (chat.states, chat.error) == (["done"] * 4, None)


def test_calls_with_no_index_and_repeated_names_are_told_apart(model):
    def piece(name, arguments, **more):
        return {"tool_calls": [{"function": {"name": name, "arguments": arguments}, **more}]}

    steps = [
        piece("show_capabilities", '{"query":'),
        piece("show_capabilities", '"backup"}'),
        piece("list_environments", "{}"),
        piece("list_backups", "", id="third", index=0),
    ]
    model.will(Script(steps, "tool_calls"), says("Done."))

    chat = Chat().say("hello")

    assert [(call.tool, call.arguments) for call in chat.calls] == [
        LOOK_UP,
        ("list_environments", {}),
        ("list_backups", {}),
    ]


def test_an_invented_tool_or_argument_is_explained_to_the_model(model):
    model.will(calls(("list environments!", {}), ("list_environments", {"x": 1})), says("Oops."))

    assert Chat().say("hello").states == ["failed", "failed"]

    results = [message["content"] for message in model.requests[1]["messages"][-2:]]
    assert "Try list_environments" in results[0]
    assert "no argument x" in results[1]


@pytest.mark.parametrize(
    ("failure", "code"),
    [
        (fails(401, f"bad key {API_KEY}"), "MODEL_UNAUTHORIZED"),
        (fails(429), "MODEL_RATE_LIMITED"),
        (fails(503), "MODEL_ERROR"),
        (fails(404, f"no such model for {API_KEY}"), "MODEL_ERROR"),
        (fails(400, "the request exceeds the available context size"), "CONTEXT_OVERFLOW"),
        (fails(400, "This model's maximum context length is 8192 tokens"), "CONTEXT_OVERFLOW"),
        (says(), "MODEL_ERROR"),
    ],
)
def test_a_provider_failure_is_a_clear_error_that_can_be_retried(model, failure, code):
    model.otherwise = failure
    chat = Chat().say("hello")
    assert chat.error == code
    assert API_KEY not in str(chat.events())
    assert Chat().say("list environments").states == ["done"]

    model.will(says("Hello."))

    assert chat.retry().texts == ["hello", "Hello."]


def test_a_stall_times_out_and_keeps_what_was_said(model, monkeypatch):
    monkeypatch.setenv("LLM_TIMEOUT_SECONDS", "1")
    settings.cache_clear()
    model.will(says("Half ", 60), says("Whole."))

    chat = Chat().say("hello")

    assert chat.error == "MODEL_TIMEOUT"
    assert (chat.messages[-1].text, chat.messages[-1].state) == ("Half", "cut_off")
    assert chat.retry().texts[-1] == "Whole."


def test_an_absent_server_is_named_as_the_cause(model, monkeypatch):
    monkeypatch.setenv("LLM_BASE_URL", f"http://127.0.0.1:{free_port()}/v1")
    settings.cache_clear()

    assert Chat().say("hello").error == "MODEL_UNREACHABLE"


def test_reasoning_goes_back_to_the_provider_and_is_not_shown(model):
    reply = calls(LOOK_UP)
    reply.steps[0]["tool_calls"][0]["extra_content"] = {"google": {"thought_signature": "sig"}}
    reply.steps[:0] = [
        {"reasoning_content": "Let me "},
        {"reasoning_content": "look.", "reasoning_details": [{"type": "reasoning.encrypted"}]},
    ]
    model.will(reply, says("Done."))

    chat = Chat().say("hello")

    echoed = model.requests[1]["messages"][2]
    assert echoed["reasoning_content"] == "Let me look."
    assert echoed["reasoning_details"] == [{"type": "reasoning.encrypted"}]
    assert echoed["tool_calls"][0]["extra_content"] == {"google": {"thought_signature": "sig"}}
    assert chat.texts == ["hello", "Done."]


def test_a_call_that_has_failed_twice_is_not_run_again(model):
    model.will(*[calls(("get_task_status", {"task_id": "none"}))] * 3, says("I give up."))

    chat = Chat().say("hello")

    assert [call.outcome["code"] for call in chat.calls] == ["NOT_FOUND", "NOT_FOUND", "REPEATED"]


def test_output_is_capped_and_a_reply_that_goes_in_circles_is_cut(model):
    model.will(says("So: ", *["it is what it is, and "] * 400, 30))

    chat = Chat().say("hello")

    assert chat.messages[-1].state == "cut_off" and len(chat.texts[-1]) < 4000
    assert model.requests[0]["max_tokens"] == 8192 and model.hung_up.wait(10)


@pytest.mark.parametrize("mode", ["native", "dual"])
@pytest.mark.parametrize(
    "written",
    [
        '<tool_call>\n{"name": "list_backups", "arguments": {}}\n</tool_call>',
        '```json\n{"name": "list_backups", "parameters": {}}\n```\nThere are 12.',
        '{"type": "function", "function": {"name": "list_backups", "arguments": "{}"}}',
        '[TOOL_CALLS][{"name": "list_backups", "arguments": {}}]',
        "[TOOL_CALLS]list_backups[ARGS]{}",
        "<function=list_backups>{}</function>",
        "list_backups({})",
    ],
)
def test_a_call_written_as_text_is_run_and_not_shown(model, written, mode):
    model.will(says("Looking.\n", *written), says("None."))

    chat = Chat(mode=mode).say("hello")

    assert [(call.tool, call.state) for call in chat.calls] == [("list_backups", "done")]
    assert "".join(event["text"] for event in chat.events("stream_token")) == "Looking.\nNone."


@pytest.mark.parametrize(
    "written", ['<tool_call>{"name": "run_backup", "argum', 'run_backup(environment="dev")']
)
def test_a_written_call_that_cannot_be_read_is_asked_for_again(model, written):
    model.will(says(written), says('Its settings are {"name": "Shop", "type": "table"}.'))

    chat = Chat().say("hello")

    assert chat.calls == [] and chat.texts[1:] == [
        'Its settings are {"name": "Shop", "type": "table"}.'
    ]
    assert "".join(event["text"] for event in chat.events("stream_token")) == chat.texts[1]


@pytest.mark.parametrize(
    ("text", "is_call"),
    [
        ('The entry is {"tool": "run_backup", "user": "ann"}, so Ann did it.', False),
        ('Save this:\n```json\n{"steps": [{"tool": "start_maintenance", "args": {}}]}\n```', False),
        ("Action: date_trunc is missing in SQLite.", False),
        ("`run_backup()` makes a backup.", False),
        ('{"tool": "run_backup", "environment": "dev"}', True),
        ('{"id": "1", "name": "list_backups", "arguments": {}}', True),
        ('{"name": "get_revenue", "arguments": {}}', True),
        ("{'name': 'list_backups', 'arguments': {}}", True),
        ('<invoke name="list_backups"></invoke>', True),
        ("```tool_code\nprint(list_backups())\n```", True),
    ],
)
def test_a_call_is_told_from_an_answer_that_quotes_a_tool(text, is_call):
    words, written = written_calls.split(text)

    assert (words, written != []) == (("", True) if is_call else (text, False))
