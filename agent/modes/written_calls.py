"""Calls that a model has written into its text, in the forms that models are trained on."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import regex

from core.strict_json import strict_object
from db.columns import Json
from tools.catalogue import catalogue

NAME = r"[a-z]+(?:_[a-z]+)+"
NAMING = ("name", "tool", "tool_name", "action", "function")
HOLDING = ("arguments", "parameters", "args", "action_input", "input")
KEYS = "|".join((*NAMING, *HOLDING, "type", "tool_calls"))
OPENING = regex.compile(
    r"<\|?(?:tool_call|function|python_tag)|\[TOOL_CALLS"
    rf"|(?:```\w*\s*)?(?:\[\s*)?\{{\s*\"(?:{KEYS})\"|^[`\[ ]*{NAME}\("
    # Prose has "Action:" too, but no tool's name after it.
    rf"|^[ \t*`>-]*(?:ACTION|[Aa]ction)\**\s*:[\s*`]*{NAME}",
    regex.MULTILINE,
)
ACTION = re.compile(r"^[ \t*`>-]*action\**\s*:[\s*`]*(\w+)[ \t*`:-]*(.*)$", re.I | re.MULTILINE)
NAMED_BEFORE = re.compile(rf"({NAME})(?:\W|ARGS)*\Z")
TAGGED = re.compile(r"<\|?(?:tool_call|function|python_tag)|\[TOOL_CALLS")


class Written(NamedTuple):
    tool: str
    arguments: Json | None
    words: str | None = ""
    """What it says of them in place of `arguments`. None if it gives only the tool's name."""


def split(text: str) -> tuple[str, list[Written] | None]:
    """Return the words before the calls, and the calls, or None for any that cannot be read.

    What follows the calls is dropped: it can only be a result that the model has made up.
    """
    for start in OPENING.finditer(text):
        words, rest = text[: start.start()], text[start.start() :]
        if ACTION.match(rest):
            return words, [Written(n, strict_object(d), d) for n, d in ACTION.findall(rest)]
        calls = _in_json(rest)
        named = re.match(rf'[^{{(]*?({NAME})\(|.{{0,60}}?"({NAME})"', rest, re.DOTALL)
        if calls or TAGGED.match(rest) or (named and (named[1] or named[2]) in catalogue()):
            return words, calls or None
    return text, []


def _in_json(text: str) -> list[Written] | None:
    """Return all of them, or None if one is cut off."""
    calls, end = [], 0
    while (start := text.find("{", end)) >= 0:
        lead = text[end:start]
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            return None
        if (named := NAMED_BEFORE.search(lead)) and named[1] in catalogue():
            value = {"name": named[1], "arguments": value}
        calls += _calls(value)
    return calls


def _calls(value: Any) -> list[Written]:
    if not isinstance(value, dict):
        return []
    with suppress(KeyError, TypeError):
        return [call for each in value["tool_calls"] for call in _calls(each)]
    if isinstance(value.get("function"), dict):
        return _calls(value["function"])
    name = next((value[key] for key in NAMING if key in value), None)
    given: Any = next((value[key] for key in HOLDING if key in value), {})
    arguments = strict_object(given if isinstance(given, str) else json.dumps(given))
    is_call = isinstance(name, str) and name in catalogue() and arguments is not None
    return [Written(str(name), arguments)] if is_call else []


class Filter:
    """Passes streamed text on, up to where it may turn out to be a call."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show, self._text, self._shown = show, "", 0

    def __call__(self, piece: str) -> None:
        self._text += piece
        start = OPENING.search(self._text, self._shown, partial=True)
        self._show_up_to(start.start() if start else len(self._text))

    def close(self) -> None:
        self._show_up_to(len(split(self._text)[0]))

    def _show_up_to(self, end: int) -> None:
        self._show(self._text[self._shown : end])
        self._shown = max(self._shown, end)
