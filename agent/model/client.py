"""One streamed request to the model."""

import asyncio
import json
import queue
import threading
import time
from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import aclosing
from dataclasses import dataclass

import openai
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from agent.model import completions, configuration, quirks, responses
from agent.model.connection import Connection
from agent.model.errors import ConnectionLost, ModelError, ModelTimeout, ModelUnreachable, Refusal
from agent.model.quirks import Quirk
from agent.model.reply import Reply
from core import runtime
from core.text import Text
from db.columns import Json

TICK_SECONDS = 0.1
RETRIES = 1
REFUSALS = (openai.BadRequestError, openai.NotFoundError, openai.UnprocessableEntityError)
CHUNKS_BETWEEN_LOOKS = 50


@dataclass
class Model:
    """A connection in use, and what its server has turned out to need."""

    connection: Connection
    quirks: set[Quirk]

    def __post_init__(self) -> None:
        self.chats = {flag: _chat(self.connection, responses=flag) for flag in (False, True)}

    @property
    def uses_responses(self) -> bool:
        return Quirk.RESPONSES in self.quirks

    async def chunks(
        self, messages: list[Json], tools: list[Json], extra_body: Json
    ) -> AsyncGenerator[Json]:
        """A server that says what it needs gets that, now and from then on."""
        known = set(self.quirks)
        while True:
            tried = set(self.quirks)
            try:
                async with aclosing(self._chunks(messages, tools, extra_body)) as stream:
                    async for chunk in stream:
                        yield chunk
                return
            except REFUSALS as error:
                ruled_out = {Quirk.RESPONSES} if self.connection.api == "chat" else set()
                if (quirk := quirks.named_by(error.message, tried | ruled_out)) is None:
                    # Giving these up did not help, so the fault was in this request alone.
                    self.quirks -= {Quirk.NO_CAP, Quirk.NO_FORMAT} - known
                    raise
                self.quirks.add(quirk)

    def _chunks(self, messages: list[Json], tools: list[Json], body: Json) -> AsyncGenerator[Json]:
        if Quirk.REASONING_BACK in self.quirks or any("reasoning_content" in m for m in messages):
            messages = completions.with_reasoning_throughout(messages)
        chat, body = self.chats[self.uses_responses], quirks.fitted(body, self.quirks)
        if not self.uses_responses:
            return completions.chunks(chat, messages, tools, body)
        reasons = Quirk.NO_ENCRYPTED_REASONING not in self.quirks
        return responses.chunks(chat, messages, tools, body, reasons=reasons)


def _chat(connection: Connection, *, responses: bool) -> ChatOpenAI:
    url, query, headers = connection.endpoint(responses=responses)
    return ChatOpenAI(
        base_url=url,
        default_query=query,
        default_headers=headers,
        api_key=SecretStr(connection.key),
        model=connection.model,
        timeout=connection.timeout_seconds,
        stream_chunk_timeout=None,  # `_with_ticks` keeps the time, for both APIs.
        max_retries=RETRIES,
        use_responses_api=responses,
        output_version="responses/v1",
    )


class _Connections:
    """All streams share one event loop: only cancelling a task can close one that has stalled."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self._running = runtime.spawn("model-streams", self.loop.run_forever)
        self._models: list[Model] = []
        self._connecting = threading.Lock()

    def model(self, connection: Connection) -> Model:
        """The first call takes a moment, for the SDK's imports and the certificates."""
        with self._connecting:
            model = next((each for each in self._models if each.connection == connection), None)
            if model is None:
                known = {Quirk.RESPONSES} if connection.starts_with_responses else set()
                self._models.append(model := Model(connection, known))
            return model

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
        for chat in (chat for model in self._models for chat in model.chats.values()):
            await chat.root_async_client.close()
        await self.loop.shutdown_asyncgens()


def ask(
    messages: list[Json],
    on_text: Callable[[str], None],
    *,
    tools: list[Json] | None = None,
    model: str | None = None,
    extra_body: Json | None = None,
    connection: Connection | None = None,
) -> Reply:
    """Stream a reply to messages in the protocol's own form. Raises ModelError.

    `on_text` gets each piece of text, and "" ten times a second while the model is silent. If it
    raises, the provider's stream is closed at once, stalled or not. Another `model` than the
    connected one does not get that one's extra body.
    """
    connection = connection or configuration.current()
    if model and model != connection.model:
        connection = connection.model_copy(update={"model": model, "extra_body": {}})
    request = connect(connection).chunks(
        messages, tools or [], connection.extra_body | (extra_body or {})
    )
    chunks: queue.SimpleQueue[Json | None] = queue.SimpleQueue()
    reply = Reply()

    async def pump() -> None:
        try:
            async with aclosing(request) as stream:
                async for chunk in stream:
                    chunks.put(chunk)
        finally:
            chunks.put(None)

    streaming = asyncio.run_coroutine_threadsafe(pump(), runtime.shared(_Connections).loop)
    try:
        for count, chunk in enumerate(_with_ticks(chunks, connection.timeout_seconds), 1):
            on_text(_absorbed(reply, chunk))
            if count % CHUNKS_BETWEEN_LOOKS == 0 and reply.has_run_away:
                reply.finish_reason = "length"
                return reply
        if error := streaming.exception():
            raise _explained(error, connection, reply) from None
    finally:
        streaming.cancel()
    if not reply.has_begun:
        raise _unreadable(EOFError())
    on_text(reply.content.close())
    return reply


def connect(connection: Connection | None = None) -> Model:
    return runtime.shared(_Connections).model(connection or configuration.current())


def _with_ticks(chunks: queue.SimpleQueue[Json | None], patience: float) -> Iterator[Json]:
    """An empty chunk for each tick of silence.

    The socket's timeout is not enough, as a server can send keep-alive comments for ever.
    """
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
        raise _unreadable(error) from None


def _explained(error: BaseException, connection: Connection, reply: Reply) -> ModelError:
    if (
        isinstance(error, TimeoutError | openai.APITimeoutError)
        or "Timeout" in type(error).__name__
    ):
        return ModelTimeout()
    if isinstance(error, openai.APIConnectionError):
        return ConnectionLost() if reply.has_begun else ModelUnreachable()
    if isinstance(error, openai.APIError):
        status = getattr(error, "status_code", None)
        return Refusal.of(status, error.body or error.message, connection.secrets).explained()
    # LangChain raises these for a response that failed, and for a stream that has nothing in it.
    if isinstance(error, ValueError) and not isinstance(error, json.JSONDecodeError):
        return Refusal.of(None, str(error), connection.secrets).explained()
    return _unreadable(error)


def _unreadable(error: BaseException) -> ModelError:
    return ModelError(
        Text(
            "The model's reply broke off or could not be read ({error}). Retry, and check that "
            "its address is an OpenAI-compatible one, which usually ends in /v1.",
            error=type(error).__name__,
        )
    )
