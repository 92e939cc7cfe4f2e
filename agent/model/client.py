"""One streamed request to the model."""

import asyncio
import json
import queue
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import openai
from langchain_core.language_models import LanguageModelInput
from langchain_core.messages import AIMessageChunk
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from agent.model import server
from agent.model.errors import ModelError, ModelTimeout, ModelUnreachable, refusal
from agent.model.reply import REASONING_FIELDS, Reply
from core.settings import settings
from core.text import Text
from db.columns import Json

TICK_SECONDS = 0.1
RETRIES = 1

_starting = threading.Lock()


class FaithfulChatOpenAI(ChatOpenAI):
    """Keeps what ChatOpenAI drops: raw tool-call pieces coming in, and reasoning both ways."""

    def _convert_chunk_to_generation_chunk(
        self, chunk: Json, default_chunk_class: type, base_generation_info: Json | None
    ) -> ChatGenerationChunk | None:
        choice = (chunk.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        text_only = {"role": "assistant", "content": delta.get("content")}
        converted = super()._convert_chunk_to_generation_chunk(
            chunk | {"choices": [choice | {"delta": text_only}]},
            default_chunk_class,
            base_generation_info,
        )
        extras = {
            name: delta[name] for name in ("tool_calls", *REASONING_FIELDS) if delta.get(name)
        }
        if converted and extras:
            # As a string, because LangChain merges chunks and would trip over the structure.
            converted.message.additional_kwargs["delta"] = json.dumps(extras)
        return converted

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> Json:
        originals = kwargs.pop("originals")
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        for sent, original in zip(payload["messages"], originals, strict=True):
            if original["role"] == "assistant":
                sent.update(original)
        return payload


def ask(
    messages: list[Json],
    on_text: Callable[[str], None],
    *,
    tools: list[Json] | None = None,
    model: str | None = None,
    extra_body: Json | None = None,
) -> Reply:
    """Stream a reply to messages in the protocol's own form. Raises ModelError.

    `on_text` gets each piece of text, and "" ten times a second while the model is silent. If it
    raises, the provider's stream is closed at once, stalled or not.
    """
    chat = connect(model)
    options: Json = {k: v for k, v in {"tools": tools, "extra_body": extra_body}.items() if v}
    chunks: queue.SimpleQueue[AIMessageChunk | None] = queue.SimpleQueue()

    async def pump() -> None:
        try:
            async for chunk in chat.astream(messages, originals=messages, **options):
                chunks.put(chunk)
        finally:
            chunks.put(None)

    streaming = asyncio.run_coroutine_threadsafe(pump(), _loop())
    try:
        reply = _collect(chunks, on_text)
        if error := streaming.exception():
            raise _explained(error) from None
    finally:
        streaming.cancel()
    return reply


def connect(model: str | None = None) -> ChatOpenAI:
    """The first call takes a moment, for the SDK's imports and the certificates."""
    with _starting:
        return _chat(
            server.base_url(),
            server.api_key(),
            model or settings().llm_model,
            settings().llm_timeout_seconds,
        )


def _collect(
    chunks: queue.SimpleQueue[AIMessageChunk | None], on_text: Callable[[str], None]
) -> Reply:
    reply = Reply()
    while True:
        try:
            chunk = chunks.get(timeout=TICK_SECONDS)
        except queue.Empty:
            on_text("")
            continue
        if chunk is None:
            return reply
        reply.text += chunk.text
        reply.absorb(json.loads(chunk.additional_kwargs.get("delta", "{}")))
        reply.finish_reason = chunk.response_metadata.get("finish_reason") or reply.finish_reason
        if usage := chunk.usage_metadata:
            reply.input_tokens, reply.output_tokens = usage["input_tokens"], usage["output_tokens"]
        on_text(chunk.text)


def _explained(error: BaseException) -> ModelError:
    if (
        isinstance(error, TimeoutError | openai.APITimeoutError)
        or "Timeout" in type(error).__name__
    ):
        return ModelTimeout()
    if isinstance(error, openai.APIConnectionError):
        return ModelUnreachable()
    if isinstance(error, openai.APIError):
        body = error.body if isinstance(error.body, dict) else {}
        return refusal(getattr(error, "status_code", None), str(body.get("message", error.message)))
    return ModelError(
        Text(
            "The model's reply broke off or could not be read ({error}). Retry, and check that "
            "LLM_BASE_URL is an OpenAI-compatible address, which usually ends in /v1.",
            error=type(error).__name__,
        )
    )


@lru_cache(maxsize=16)
def _chat(base_url: str, api_key: str, model: str, timeout: float) -> ChatOpenAI:
    return FaithfulChatOpenAI(
        base_url=base_url,
        api_key=SecretStr(api_key),
        model=model,
        timeout=timeout,
        stream_chunk_timeout=timeout,
        max_retries=RETRIES,
        stream_usage=True,
        use_responses_api=False,
    )


def _loop() -> asyncio.AbstractEventLoop:
    """All streams share one loop: only cancelling a task can close a stream that has stalled."""
    with _starting:
        return _started_loop()


@cache
def _started_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-streams", daemon=True).start()
    return loop
