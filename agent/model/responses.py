"""A request to the Responses API. Its messages and chunks have the form of chat completions."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import cast

from langchain_core.messages import AIMessageChunk
from langchain_openai import ChatOpenAI

from db.columns import Json
from ops.kinds.fields import without

ENCRYPTED_REASONING: Json = {"include": ["reasoning.encrypted_content"]}
"""The provider keeps nothing, so the model's reasoning comes to us encrypted, and goes back."""
RENAMED = {"max_tokens": "max_output_tokens", "max_completion_tokens": "max_output_tokens"}


async def chunks(
    chat: ChatOpenAI, messages: list[Json], tools: list[Json], extra_body: Json, *, reasons: bool
) -> AsyncGenerator[Json]:
    # This API is strict unless told otherwise, and would make every argument required.
    lenient = [tool | {"function": tool["function"] | {"strict": False}} for tool in tools]
    options: Json = {"store": False, "extra_body": _body(extra_body)}
    options |= (ENCRYPTED_REASONING if reasons else {}) | ({"tools": lenient} if tools else {})
    stream = chat.astream(list(map(_message, messages)), **options)
    async with aclosing(cast(AsyncGenerator[AIMessageChunk], stream)) as pieces:
        async for piece in pieces:
            yield _chunk(piece)


def _body(extra: Json) -> Json:
    """What was written for chat completions goes on working after the switch."""
    body = {RENAMED.get(key, key): value for key, value in extra.items() if value is not None}
    if effort := body.pop("reasoning_effort", None):
        body["reasoning"] = {"effort": effort} | body.get("reasoning", {})
    if wanted := body.pop("response_format", None):
        form = {"type": wanted["type"], "strict": False} | wanted.get("json_schema", {})
        body["text"] = body.get("text", {}) | {"format": form}
    return body


def _message(message: Json) -> Json:
    if message["role"] != "assistant":
        return message
    phase = {"phase": message["phase"]} if "phase" in message else {}
    text = [{"type": "text", "text": message["content"], **phase}] if message["content"] else []
    return {
        "role": "assistant",
        "content": [*message.get("reasoning_items", []), *text],
        "tool_calls": message.get("tool_calls", []),
    }


def _chunk(piece: AIMessageChunk) -> Json:
    """Arguments come from the raw pieces. In `tool_calls`, LangChain has completed cut-off ones."""
    blocks = [block for block in piece.content if isinstance(block, dict)]
    delta = {
        "content": "".join(block.get("text") or block.get("refusal") or "" for block in blocks),
        "phase": next((block["phase"] for block in blocks if "phase" in block), None),
        "reasoning_items": [without(b, "index") for b in blocks if b.get("encrypted_content")],
        "tool_calls": [
            {
                "index": c["index"],
                "id": c["id"],
                "function": {"name": c["name"], "arguments": c["args"]},
            }
            for c in piece.tool_call_chunks
        ],
    }
    status, used = piece.response_metadata.get("status"), piece.usage_metadata
    return {
        "choices": [{"delta": delta, "finish_reason": "stop" if status == "completed" else status}],
        "usage": used
        and {"prompt_tokens": used["input_tokens"], "completion_tokens": used["output_tokens"]},
    }
