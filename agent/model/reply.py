"""A model's reply, put together from the pieces of its stream."""

import json
from dataclasses import dataclass, field
from typing import Any

from agent.model.runaway import repeats_itself
from agent.model.thinking import ThinkFilter
from core.strict_json import strict_object
from db.columns import Json

CHAT_REASONING = ("reasoning_content", "reasoning", "reasoning_details")
RESPONSES_REASONING = ("reasoning_items", "phase")
REASONING_FIELDS = (*CHAT_REASONING, *RESPONSES_REASONING)
"""What a provider sends beside the text, and wants back."""
DETAIL_TEXTS = ("text", "summary")
CALL_FIELDS = ("extra_content",)
"""Gemini puts a thought signature here, and rejects a transcript that has lost it."""

MOST_CALLS = 100
WHOLE = ("stop", "tool_calls", "function_call", "end_turn")


@dataclass
class RawCall:
    index: int | None
    id: str | None
    name: str = ""
    arguments: str = ""
    fields: Json = field(default_factory=dict)


@dataclass
class Reply:
    content: ThinkFilter = field(default_factory=ThinkFilter)
    calls: list[RawCall] = field(default_factory=list)
    reasoning: Json = field(default_factory=dict)
    finish_reason: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    has_begun: bool = False

    @property
    def text(self) -> str:
        """Without what the model only thought."""
        return self.content.answer

    @property
    def is_whole(self) -> bool:
        """False when the model hit its length limit, or the stream just ended."""
        return self.finish_reason in WHOLE

    @property
    def has_run_away(self) -> bool:
        thought = [each for each in self.reasoning.values() if isinstance(each, str)]
        written = (self.text, self.content.thoughts, *thought, *(c.arguments for c in self.calls))
        return len(self.calls) > MOST_CALLS or any(map(repeats_itself, written))

    def absorb(self, chunk: Json) -> str:
        """Take in one chunk of the stream. Returns the text that it adds."""
        choice = (chunk.get("choices") or [{}])[0]
        delta = choice.get("delta") or {}
        self.has_begun |= bool(chunk)
        self.finish_reason = choice.get("finish_reason") or self.finish_reason
        if usage := chunk.get("usage"):
            self.input_tokens = int(usage.get("prompt_tokens") or 0)
            self.output_tokens = int(usage.get("completion_tokens") or 0)
        self._absorb_extras(delta)
        return self.content.feed(_text_of(delta.get("content") or ""))

    def _absorb_extras(self, delta: Json) -> None:
        for name in REASONING_FIELDS:
            if piece := delta.get(name):
                self.reasoning[name] = _joined(name, self.reasoning.get(name), piece)
        for piece in delta.get("tool_calls") or []:
            function = piece.get("function") or {}
            call = self._call_for(piece, function.get("name"))
            call.id = call.id or piece.get("id")
            if function.get("name") != call.name:  # Some servers repeat it in every piece.
                call.name += function.get("name") or ""
            arguments = function.get("arguments") or ""
            call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
            call.fields |= {name: piece[name] for name in CALL_FIELDS if piece.get(name)}

    def _call_for(self, piece: Json, name: str | None) -> RawCall:
        """Indexes and ids both go missing or repeat, so either may be what starts a new call."""
        index, call_id = piece.get("index"), piece.get("id")
        call = next((call for call in reversed(self.calls) if call.index == index), None)
        if call is not None:
            another_id = call_id and call.id and call_id != call.id
            more = (piece.get("function") or {}).get("arguments")
            already_whole = more and call.arguments and strict_object(call.arguments) is not None
            if not (name and (another_id or already_whole)):
                return call
        self.calls.append(RawCall(index, call_id))
        return self.calls[-1]


def _joined(name: str, held: Any, piece: Any) -> Any:
    if name == "reasoning_details":
        return _merged_details(held or [], piece)
    return held + piece if held and name != "phase" else piece


def _merged_details(blocks: list[Json], pieces: list[Json]) -> list[Json]:
    """OpenRouter streams a block in pieces of one index, and its signature covers all of it."""
    for piece in pieces:
        block = next((block for block in reversed(blocks) if _continues(block, piece)), None)
        if block is None:
            blocks.append(dict(piece))
            continue
        texts = {k: (block.get(k) or "") + piece[k] for k in DETAIL_TEXTS if piece.get(k)}
        block |= {key: value for key, value in piece.items() if value} | texts
    return blocks


def _continues(block: Json, piece: Json) -> bool:
    """An encrypted block comes whole, and several of those may share an index."""
    is_same = all(block.get(key) == piece.get(key) for key in ("index", "type"))
    return (
        is_same and piece.get("index") is not None and not (block.get("data") and piece.get("data"))
    )


def _text_of(content: str | list[Json]) -> str:
    """Mistral's reasoning models send a list of parts, with the thinking among them."""
    if isinstance(content, str):
        return content
    return "".join(part["text"] for part in content if part.get("type") == "text")
