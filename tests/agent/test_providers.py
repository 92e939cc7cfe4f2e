"""What providers' documentation and bug reports say of their protocols."""

import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.conversation import export
from agent.model import server
from agent.model.connection import Connection
from agent.model.errors import ModelError
from agent.model.thinking import ThinkFilter
from tests.support.chat import Chat
from tests.support.model import API_KEY, Handler, Script, calls, fails, says
from tests.support.waiting import eventually
from tools.catalogue import catalogue
from tools.model_schema import parameters_for
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("team")

LIST = ("list_environments", {})
NO_TOOLS_HERE = (
    "Function tools with reasoning_effort are not supported for gpt-5.4 in /v1/chat/completions. "
    "Please use /v1/responses instead."
)


def after(steps, script):
    script.steps[:0] = steps
    return script


def paths(model):
    return [path for path, _headers in model.envelopes]


def test_a_model_that_refuses_tools_on_chat_completions_is_asked_through_responses(model, set_env):
    set_env(LLM_EXTRA_BODY='{"reasoning_effort": "low", "max_tokens": 900}')
    model.objection = lambda request: "messages" in request and NO_TOOLS_HERE
    thinking = [{"encrypted_content": "opaque"}, {"content": "Looking.", "phase": "commentary"}]
    model.will(after(thinking, calls(LIST, ("list_backups", {}))), says("There ", "are none."))

    chat = Chat().say("hello")

    assert (chat.states, chat.texts) == (["done"] * 2, ["hello", "Looking.", "There are none."])
    assert paths(model) == ["/v1/chat/completions", "/v1/responses", "/v1/responses"]
    last = model.requests[-1]
    assert (last["store"], last["reasoning"], last["max_output_tokens"]) == (
        False,
        {"effort": "low"},
        900,
    )
    assert not any(tool["strict"] for tool in last["tools"])
    reasoning, words, call = last["input"][2:5]
    assert (reasoning["encrypted_content"], words["phase"]) == ("opaque", "commentary")
    assert (call["type"], call["name"]) == ("function_call", "list_environments")
    assert export.usage(chat.id) == {"input_tokens": 200, "output_tokens": 20}


def test_an_api_that_was_chosen_is_kept_to(model, set_env):
    set_env(LLM_API="chat")
    model.objection = lambda _request: NO_TOOLS_HERE

    assert "/v1/responses" in Chat().say("hello").events("error")[0]["message"]
    assert paths(model) == ["/v1/chat/completions"]


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [('{"query": "ba', "length"), ("{}", "length"), ('{"query": "ba', "stop"), ("{}", None)],
)
def test_cut_off_arguments_never_run_through_responses(model, set_env, arguments, ending):
    set_env(LLM_API="responses")
    model.otherwise = calls(("show_capabilities", arguments), finish_reason=ending)

    chat = Chat().say("hello")

    assert (chat.calls, chat.error) == ([], "MALFORMED_TOOL_CALL")


def test_stop_closes_a_stalled_response(model, set_env):
    set_env(LLM_API="responses")
    model.will(says("Half ", 60))
    chat = Chat().start("hello")
    eventually(lambda: chat.events("stream_token"))

    assert chat.stop().texts[-1] == "Half"
    eventually(model.hung_up.is_set)


def test_extra_body_and_headers_are_sent_and_null_takes_a_field_out(model, set_env):
    set_env(
        LLM_EXTRA_BODY='{"top_k": 3, "stream_options": null}',
        LLM_EXTRA_HEADERS='{"X-Gateway": "gate-secret"}',
    )
    model.will(fails(400, "gate-secret is not known"))

    chat = Chat().say("hello")

    assert model.requests[0]["top_k"] == 3 and "stream_options" not in model.requests[0]
    assert model.envelopes[0][1]["X-Gateway"] == "gate-secret"
    assert "*** is not known" in chat.events("error")[0]["message"]


def test_azures_target_address_is_taken_as_the_portal_gives_it(model, set_env):
    target = "/openai/deployments/chat/chat/completions?api-version=2024-10-21"
    set_env(LLM_BASE_URL=model.url.removesuffix("/v1") + target)
    model.objection = lambda request: "messages" in request and NO_TOOLS_HERE
    model.will(says("Hello."))

    assert Chat().say("hello").texts[-1] == "Hello."
    assert paths(model) == [target, "/openai/v1/responses"]
    assert [headers["api-key"] for _path, headers in model.envelopes] == [API_KEY] * 2


def test_an_azure_resource_alone_means_its_v1_api():
    endpoint = Connection(base_url="https://bi.openai.azure.com/", api_key="k").endpoint()

    assert endpoint == ("https://bi.openai.azure.com/openai/v1", {}, {"api-key": "k"})


def test_openrouters_reasoning_goes_back_in_whole_blocks(model):
    text = {"type": "reasoning.text", "index": 0}
    sealed = [{"type": "reasoning.encrypted", "index": 0, "data": data} for data in "ab"]
    pieces = [
        *(text | {"text": words, "signature": None} for words in ("Let me ", "look.")),
        text | {"text": "", "signature": "sig"},
        text | {"index": 1, "text": "Again."},
        *sealed,
    ]
    model.will(after([{"reasoning_details": [p]} for p in pieces], calls(LIST)), says("None."))

    Chat().say("hello")

    assert model.requests[1]["messages"][2]["reasoning_details"] == [
        text | {"text": "Let me look.", "signature": "sig"},
        text | {"index": 1, "text": "Again."},
        *sealed,
    ]


def test_deepseek_gets_reasoning_on_every_assistant_message(model):
    def reasoning(request):
        return [m.get("reasoning_content") for m in request["messages"] if m["role"] == "assistant"]

    model.objection = lambda request: (
        None in reasoning(request)
        and ("The `reasoning_content` in the thinking mode must be passed back to the API.")
    )
    model.will(
        after([{"reasoning_content": "First."}], calls(LIST)),
        says({"reasoning_content": "Second."}, "None."),
        says("Welcome."),
    )

    chat = Chat().say("list backups").say("hello").say("thanks")

    assert chat.texts[-1] == "Welcome."
    assert reasoning(model.requests[-1]) == ["", "", "First.", "Second."]


def test_one_models_reasoning_is_not_sent_to_another(model, set_env):
    model.will(after([{"reasoning_content": "Hm."}], calls(LIST)), says("None."), says("Welcome."))
    chat = Chat().say("hello")
    set_env(LLM_MODEL="another")

    chat.say("thanks")

    assert "reasoning_content" not in json.dumps(model.requests[-1])


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.sets(st.integers(0, 60)))
def test_thoughts_are_held_back_however_the_stream_is_cut(cuts):
    text = "<think>a < b</think>\n\nUse `<think>`.<think> More.</think> 1 <"
    content = ThinkFilter()

    shown = [content.feed(text[a:b]) for a, b in pairwise([0, *sorted(cuts), len(text)])]

    assert "".join(shown) + content.close() == content.answer == "Use `<think>`. 1 <"
    assert content.thoughts == "a < b More."


@pytest.mark.parametrize("opening", ["<think>", ""])
def test_thoughts_are_no_answer_no_action_and_no_json(model, opening):
    model.will(
        says(opening, "ACTION: run_backup dev\n</thi", "nk>\nACTION: create_branch"),
        says(opening, '{"name": "A"}</think>```{"name": "B"}```'),
        says(opening, "It failed.</think>", "There is none."),
    )

    chat = Chat(mode="dual").say("hello")

    assert [(call.tool, call.arguments["name"]) for call in chat.calls] == [("create_branch", "B")]
    assert chat.texts == ["hello", "There is none."]
    assert chat.messages[-1].reasoning == {"thoughts": "It failed."}
    assert "run_backup dev" not in json.dumps(model.requests[-1]["messages"])


def test_a_thought_that_never_ends_is_no_answer(model):
    model.will(says("<think>Well", finish_reason="length"))

    chat = Chat().say("hello")

    assert (chat.texts, chat.error, chat.events("stream_token")) == (["hello"], "MODEL_ERROR", [])


def gemini(status, message, **more):
    return fails(status, [{"error": {"code": status, "message": message, **more}}])


QUOTA = "You exceeded your current quota, please check your plan and billing details."
UPSTREAM = {"message": "Provider returned error", "metadata": {"raw": '{"message": "Bad schema"}'}}
FAILURES = [
    (gemini(400, "Unknown name 'top_k'"), "MODEL_ERROR", "400): Unknown name 'top_k'. An"),
    (gemini(400, "API key not valid. Please pass a valid API key."), "MODEL_UNAUTHORIZED", "key"),
    (gemini(400, "The input token count (9) exceeds the maximum"), "CONTEXT_OVERFLOW", "too long"),
    (gemini(429, QUOTA, details=[{"quotaId": "RequestsPerMinute"}]), "MODEL_RATE_LIMITED", "Wait"),
    (
        fails(429, {"error": {"message": QUOTA, "code": "insufficient_quota"}}),
        "MODEL_QUOTA_SPENT",
        "billing",
    ),
    (fails(402, "Insufficient Balance"), "MODEL_QUOTA_SPENT", "Insufficient Balance"),
    (
        fails(403, "Project p does not have access to model m"),
        "MODEL_FORBIDDEN",
        "access to model m",
    ),
    (fails(400, {"error": UPSTREAM}), "MODEL_ERROR", "Bad schema"),
    (
        Script(error={"code": "rate_limit_exceeded", "message": "Slow down"}),
        "MODEL_ERROR",
        "Slow down",
    ),
]


@pytest.mark.parametrize("api", ["chat", "responses"])
@pytest.mark.parametrize(("failure", "code", "words"), FAILURES)
def test_an_error_keeps_its_cause(model, set_env, api, failure, code, words):
    set_env(LLM_API=api)
    model.otherwise = failure

    (error,) = Chat().say("hello").events("error")

    assert error["code"] == code
    assert words in error["message"]


def test_each_request_starts_with_the_one_before(model):
    model.will(calls(LIST), says("None."), says("Welcome."))

    Chat().say("which environments are there, and why?").say("thanks")

    for earlier, later in pairwise(request["messages"] for request in model.requests):
        assert later[: len(earlier)] == earlier
    assert model.requests[0]["tools"] == model.requests[1]["tools"]


@pytest.mark.parametrize(
    ("api", "unwanted", "refusal"),
    [
        ("responses", "include", "Encrypted content is not supported with this model."),
        (
            "chat",
            "max_tokens",
            "'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
        ),
        ("chat", "max_tokens", "max_tokens is too large: 8192. This model supports at most 4096."),
    ],
)
def test_what_a_server_refuses_is_left_out_from_then_on(model, set_env, api, unwanted, refusal):
    set_env(LLM_API=api)
    model.objection = lambda request: unwanted in request and refusal
    model.otherwise = says("Hello.")

    chat = Chat().say("hello").say("hello again")

    assert (chat.error, len(model.requests)) == (None, 3)
    assert ("max_completion_tokens" in model.requests[-1]) == ("instead" in refusal)


def test_a_prompt_that_is_too_long_does_not_lift_the_cap_for_good(model):
    model.objection = lambda _request: "Too long: 9000 in the messages, 8192 in the completion."
    assert Chat().say("hello").error

    model.objection, model.otherwise = lambda _request: None, says("Hello.")
    Chat().say("hello")

    assert model.requests[-1]["max_tokens"] == 8192


def test_no_schema_has_a_keyword_that_gemini_refuses():
    text = json.dumps([parameters_for(Context("admin"), tool) for tool in catalogue().values()])

    for keyword in ("$ref", "$defs", "additionalProperties", "propertyNames", "const", "null"):
        assert f'"{keyword}"' not in text


def test_a_list_of_models_that_wants_anthropics_headers_gets_them(model, monkeypatch, set_env):
    def list_models(request):
        has_both = request.headers["x-api-key"] == API_KEY and request.headers["anthropic-version"]
        request.answer(200 if has_both else 401, {"error": {"message": "Invalid bearer token"}})

    monkeypatch.setattr(Handler, "do_GET", list_models)
    assert "answers" in str(server.check())

    set_env(LLM_API_KEY="wrong")
    with pytest.raises(ModelError, match="key"):
        server.check()
