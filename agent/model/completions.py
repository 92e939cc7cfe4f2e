"""A request to `/chat/completions`."""

from collections.abc import AsyncGenerator

import openai
from langchain_openai import ChatOpenAI

from agent.model.reply import RESPONSES_REASONING
from db.columns import Json
from ops.kinds.fields import without


async def chunks(
    chat: ChatOpenAI, messages: list[Json], tools: list[Json], extra_body: Json
) -> AsyncGenerator[Json]:
    """As the provider sent them, through ChatOpenAI's own client.

    `astream` drops raw tool-call pieces, loses other providers' reasoning both ways, and takes
    twice as long for each token.
    """
    body = {
        "model": chat.model_name,
        "messages": [without(message, *RESPONSES_REASONING) for message in messages],
        **({"tools": tools} if tools else {}),
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    stream = await chat.root_async_client.post(
        "/chat/completions",
        body={key: value for key, value in (body | extra_body).items() if value is not None},
        options={"security": {"bearer_auth": True}},
        cast_to=object,
        stream=True,
        stream_cls=openai.AsyncStream[object],
    )
    async with stream:
        async for chunk in stream:
            yield chunk


def with_reasoning_throughout(messages: list[Json]) -> list[Json]:
    """DeepSeek wants the field on every assistant message, even on one that it did not write."""
    return [{"reasoning_content": ""} | m if m["role"] == "assistant" else m for m in messages]
