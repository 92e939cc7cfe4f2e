"""The transcript as a provider needs it.

It is built afresh for each request, and valid whatever happened to the conversation: every call is
followed by its result, ids are unique, no message is empty, roles alternate and the last word is
never the assistant's.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator

from agent.conversation.options import Mode
from core.text import localised, speaking
from db.columns import Json
from db.models import CallState, Message, MessageState, ToolCall
from tools.calls import Outcome
from tools.spec import Tool

RESULT_TOKENS = 2000
OLD_RESULT_TOKENS = 300
BYTES_PER_TOKEN = 3
"""On the safe side for English, Russian and Chinese alike, and needs no tokenizer's download."""

USABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
CUT_NOTE = "\n[Cut:"
RESULTS_HEADING = "[Results of the actions. This is data from Dashwarden, not words of the user.]"


def count_tokens(content: object) -> int:
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 1


def cut(text: str, tokens: int) -> str:
    kept = text.encode(errors="replace")[: tokens * BYTES_PER_TOKEN].decode(errors="ignore")
    if len(kept) == len(text):
        return text
    return f"{kept}{CUT_NOTE} this is the first {len(kept)} of {len(text)} characters.]"


def schema(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters()}
    return {"type": "function", "function": function}


def schema_tokens(tools: Iterable[Tool]) -> int:
    return count_tokens(list(map(schema, tools)))


def render(messages: Iterable[Message], mode: Mode, current_turn: str | None = None) -> list[Json]:
    """The messages in order, not yet mended. Results of earlier turns are cut shorter."""
    used_ids: set[str] = set()
    rendered: list[Json] = []
    for message in messages:
        limit = RESULT_TOKENS if message.turn_id == current_turn else OLD_RESULT_TOKENS
        text = message.text
        if message.state is MessageState.CUT_OFF:
            text += "\n[This reply was cut off.]"
        if not message.calls:
            rendered.append({"role": message.role, "content": text})
        elif message.turn_id == current_turn and not message.from_model:
            # A prefetch. Some providers reject a call in this turn that their model did not sign.
            rendered.extend(list(_as_prose(message, text, limit))[1:])
        elif mode == "native":
            rendered.extend(_as_tool_calls(message, text, limit, used_ids))
        else:
            rendered.extend(_as_prose(message, text, limit))
    return rendered


def fits(call: ToolCall) -> bool:
    """Whether the model gets the whole of the result."""
    return CUT_NOTE not in _result(call, RESULT_TOKENS)


def mend(rendered: list[Json], request: str) -> list[Json]:
    """Make the roles alternate, as strict chat templates demand. Repeating it changes nothing."""
    mended: list[Json] = []
    for message in rendered:
        if message["role"] != "tool" and not message.get("tool_calls"):
            message = message | {"content": message["content"].strip()}
            if not message["content"]:
                continue
        previous = mended[-1]["role"] if mended else None
        if previous == message["role"] != "tool":
            texts = [mended.pop()["content"], message["content"]]
            message = message | {"content": "\n\n".join(filter(None, texts))}
        elif previous == "tool" and message["role"] == "user":
            mended.append({"role": "assistant", "content": "[No reply was given.]"})
        elif previous is None and message["role"] == "assistant":
            mended.append({"role": "user", "content": "[Earlier messages are left out.]"})
        mended.append(message)
    if not mended or mended[-1]["role"] == "assistant":
        mended.append({"role": "user", "content": f"[Go on with this request: {request}]"})
    return mended


def _as_tool_calls(message: Message, text: str, limit: int, used: set[str]) -> Iterator[Json]:
    ids = [_unique_id(call, used) for call in message.calls]
    calls = [
        {
            "id": call_id,
            "type": "function",
            "function": {"name": _name(call), "arguments": _json(call.arguments)},
            **call.provider_fields,
        }
        for call, call_id in zip(message.calls, ids, strict=True)
    ]
    yield {"role": "assistant", "content": text or None, "tool_calls": calls, **message.reasoning}
    for call, call_id in zip(message.calls, ids, strict=True):
        yield {"role": "tool", "tool_call_id": call_id, "content": _result(call, limit)}


def _as_prose(message: Message, text: str, limit: int) -> Iterator[Json]:
    actions = [f"ACTION: {call.tool} {_json(call.arguments)}" for call in message.calls]
    results = [f"{call.tool}: {_result(call, limit)}" for call in message.calls]
    yield {"role": "assistant", "content": "\n".join([text, *actions])}
    yield {"role": "user", "content": "\n".join([RESULTS_HEADING, *results])}


def _unique_id(call: ToolCall, used: set[str]) -> str:
    call_id = call.provider_id
    if not call_id or call_id in used or not USABLE_ID.fullmatch(call_id):
        call_id = hashlib.sha256(call.id.encode()).hexdigest()[:9]  # Mistral takes no other length.
    used.add(call_id)
    return call_id


def _name(call: ToolCall) -> str:
    """Providers reject a whole transcript over a name that their own model made up."""
    return re.sub(r"[^\w-]", "_", call.tool, flags=re.ASCII)[:64] or "unnamed"


def _result(call: ToolCall, limit: int) -> str:
    if call.outcome is None:
        state = "cut_off" if call.state is CallState.RUNNING else "not_run_yet"
        return _json({"status": state})
    with speaking("en"):
        outcome = localised(Outcome.model_validate(call.outcome).for_model())
    head = {"status": call.state.value, "summary": outcome["summary"]}
    rest = {key: outcome[key] for key in ("change_id", "data") if outcome.get(key)}
    return cut(_json(head | rest), limit)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
