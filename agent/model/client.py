"""One streamed request to the model."""

import asyncio
import queue
import threading
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from typing import Any

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from agent.model import server
from agent.model.errors import ModelError, ModelTimeout, ModelUnreachable, refusal
from agent.model.reply import Reply
from core import runtime
from core.settings import settings
from core.text import Text
from db.columns import Json

TICK_SECONDS = 0.1
RETRIES = 1


class FaithfulChatOpenAI(ChatOpenAI):
    async def chunks(self, messages: list[Json], **options: Any) -> AsyncGenerator[Json]:
        """As the provider sent them.

        `astream` drops raw tool-call pieces, loses reasoning both ways, and takes twice as long for
        each token.
        """
        body = self._get_request_payload(messages, **options)
        for sent, original in zip(body["messages"], messages, strict=True):
            if original["role"] == "assistant":
                sent.update(original)
        extra = body.pop("extra_body", None) or {}
        stream = await self.root_async_client.post(
            "/chat/completions",
            body=body | {"stream": True, "stream_options": {"include_usage": True}} | extra,
            options={"security": {"bearer_auth": True}},
            cast_to=object,
            stream=True,
            stream_cls=openai.AsyncStream[object],
        )
        async with stream:
            async for chunk in stream:
                yield chunk


class _Connections:
    """All streams share one event loop: only cancelling a task can close one that has stalled."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self._running = runtime.spawn("model-streams", self.loop.run_forever)
        self._chats: dict[tuple[str, str, str, float], FaithfulChatOpenAI] = {}
        self._connecting = threading.Lock()

    def chat(self, model: str) -> FaithfulChatOpenAI:
        """The first call takes a moment, for the SDK's imports and the certificates."""
        url, key, timeout = server.base_url(), server.api_key(), settings().llm_timeout_seconds
        with self._connecting:
            if (url, key, model, timeout) not in self._chats:
                self._chats[url, key, model, timeout] = FaithfulChatOpenAI(
                    base_url=url,
                    api_key=SecretStr(key),
                    model=model,
                    timeout=timeout,
                    max_retries=RETRIES,
                    use_responses_api=False,
                )
            return self._chats[url, key, model, timeout]

    def close(self) -> None:
        asyncio.run_coroutine_threadsafe(self._hang_up(), self.loop).result()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self._running.result()
        self.loop.close()

    async def _hang_up(self) -> None:
        streams = asyncio.all_tasks() - {asyncio.current_task()}
        for stream in streams:
            stream.cancel()
        await asyncio.gather(*streams, return_exceptions=True)
        for chat in self._chats.values():
            await chat.root_async_client.close()
        await self.loop.shutdown_asyncgens()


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
    chunks: queue.SimpleQueue[Json | None] = queue.SimpleQueue()
    reply = Reply()

    async def pump() -> None:
        try:
            async with aclosing(chat.chunks(messages, **options)) as stream:
                async for chunk in stream:
                    chunks.put(chunk)
        finally:
            chunks.put(None)

    streaming = asyncio.run_coroutine_threadsafe(pump(), runtime.shared(_Connections).loop)
    try:
        for chunk in _with_ticks(chunks):
            on_text(_absorbed(reply, chunk))
        if error := streaming.exception():
            raise _explained(error) from None
    finally:
        streaming.cancel()
    if not reply.has_begun:
        raise _explained(EOFError())
    return reply


def connect(model: str | None = None) -> FaithfulChatOpenAI:
    return runtime.shared(_Connections).chat(model or settings().llm_model or "")


def _with_ticks(chunks: queue.SimpleQueue[Json | None]) -> Iterator[Json]:
    """An empty chunk for each tick of silence.

    The socket's timeout is not enough, as a server can send keep-alive comments for ever.
    """
    patience = settings().llm_timeout_seconds
    deadline = time.monotonic() + patience * (RETRIES + 1)
    while time.monotonic() < deadline:
        try:
            if (chunk := chunks.get(timeout=TICK_SECONDS)) is None:
                return
            deadline = time.monotonic() + patience
        except queue.Empty:
            chunk = {}
        yield chunk
    raise ModelTimeout


def _absorbed(reply: Reply, chunk: Json) -> str:
    try:
        return reply.absorb(chunk)
    except (AttributeError, LookupError, TypeError) as error:
        raise _explained(error) from None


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
