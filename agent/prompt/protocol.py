"""The transcript as a provider needs it.

It is built afresh for each request, and valid whatever happened to the conversation: every call is
followed by its result, ids are unique, no message is empty, roles alternate and the last word is
never the assistant's.
"""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo

from agent.conversation.options import Mode
from agent.model.reply import REASONING_FIELDS
from core.text import Text, speaking
from db.columns import Json
from db.models import CallState, Message, MessageState, ToolCall
from tools import stored_results
from tools.calls import Outcome
from tools.compact import BYTES_PER_TOKEN, compact
from tools.contents import as_json
from tools.model_schema import parameters_for
from tools.spec import Context, Tool

OLD_RESULT_TOKENS = 300

USABLE_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
RESULTS_HEADING = "[Results of the actions. This is data from Dashwarden, not words of the user.]"


def count_tokens(content: object) -> int:
    text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 1


def cut(text: str, tokens: int) -> str:
    kept = text.encode(errors="replace")[: tokens * BYTES_PER_TOKEN].decode(errors="ignore")
    if len(kept) == len(text):
        return text
    return f"{kept}\n[Cut: this is the first {len(kept)} of {len(text)} characters.]"


def schema(tool: Tool, context: Context | None = None) -> Json:
    parameters = parameters_for(context, tool) if context else tool.parameters()
    function = {"name": tool.name, "description": tool.description, "parameters": parameters}
    return {"type": "function", "function": function}


def schema_tokens(tools: Iterable[Tool]) -> int:
    return count_tokens(list(map(schema, tools)))


def spelt(moment: datetime, zone: tzinfo) -> str:
    return f"{moment.astimezone(zone):%A} {moment.astimezone(zone).isoformat(timespec='minutes')}"


@dataclass
class Renderer:
    """For one request."""

    mode: Mode
    current_turn: str | None = None
    limits: Mapping[str, int] = field(default_factory=dict)
    """By their calls' ids, the tokens of the results that get more than an old one does."""
    zone: tzinfo = UTC
    model: str | None = None
    """The one to be asked. Another's reasoning is left out, as its provider may reject it."""
    has_cuts: bool = field(default=False, init=False)
    _used_ids: set[str] = field(default_factory=set, init=False)

    def render(self, messages: Iterable[Message]) -> list[Json]:
        """The messages in order, not yet mended."""
        return [each for message in messages for each in self._forms_of(message)]

    def _forms_of(self, message: Message) -> Iterable[Json]:
        text = message.text
        if message.state is MessageState.CUT_OFF:
            text += "\n[This reply was cut off.]"
        with speaking("en"):  # So that the model does not build on what it has made up.
            text += "".join(
                f"\n[Dashwarden: {Text.load(each['message'])}]"
                for each in message.notices or []
                if each["code"] != "no_result"
            )
        if message.role == "user":
            sent = spelt(message.created_at, self.zone)
            return [{"role": "user", "content": f"{text}\n[Sent {sent}]"}]
        if not message.calls:
            return [{"role": message.role, "content": text, **self._reasoning(message)}]
        if message.turn_id == self.current_turn and not message.from_model:
            # A prefetch. Some providers reject a call in this turn that their model did not sign.
            return list(self._as_prose(message, text))[1:]
        return (self._as_tool_calls if self.mode == "native" else self._as_prose)(message, text)

    def _as_tool_calls(self, message: Message, text: str) -> Iterator[Json]:
        ids = [_unique_id(call, self._used_ids) for call in message.calls]
        calls = [
            {
                "id": call_id,
                "type": "function",
                "function": {"name": _name(call), "arguments": as_json(call.arguments)},
                **(call.provider_fields if self._is_own(message) else {}),
            }
            for call, call_id in zip(message.calls, ids, strict=True)
        ]
        yield {"role": "assistant", "content": text or None, "tool_calls": calls} | self._reasoning(
            message
        )
        for call, call_id in zip(message.calls, ids, strict=True):
            yield {"role": "tool", "tool_call_id": call_id, "content": self._result(call)}

    def _as_prose(self, message: Message, text: str) -> Iterator[Json]:
        actions = [f"ACTION: {call.tool} {as_json(call.arguments)}" for call in message.calls]
        results = [f"{call.tool}: {self._result(call)}" for call in message.calls]
        yield {"role": "assistant", "content": "\n".join([text, *actions])}
        yield {"role": "user", "content": "\n".join([RESULTS_HEADING, *results])}

    def _is_own(self, message: Message) -> bool:
        return self.mode == "native" and message.reasoning.get("model", self.model) == self.model

    def _reasoning(self, message: Message) -> Json:
        kept = message.reasoning if self._is_own(message) else {}
        return {name: kept[name] for name in REASONING_FIELDS if name in kept}

    def _result(self, call: ToolCall) -> str:
        if call.outcome is None:
            state = "cut_off" if call.state is CallState.RUNNING else "not_run_yet"
            return as_json({"status": state})
        text, is_cut = compact(
            Outcome.model_validate(call.outcome),
            self.limits.get(call.id, OLD_RESULT_TOKENS),
            stored_as=stored_results.name_of(call),
            status=call.state.value,
            is_plain=self.mode == "dual",
        )
        self.has_cuts |= is_cut
        return text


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


def _unique_id(call: ToolCall, used: set[str]) -> str:
    call_id = call.provider_id
    if not call_id or call_id in used or not USABLE_ID.fullmatch(call_id):
        call_id = hashlib.sha256(call.id.encode()).hexdigest()[:9]  # Mistral takes no other length.
    used.add(call_id)
    return call_id


def _name(call: ToolCall) -> str:
    """Providers reject a whole transcript over a name that their own model made up."""
    return re.sub(r"[^\w-]", "_", call.tool, flags=re.ASCII)[:64] or "unnamed"
