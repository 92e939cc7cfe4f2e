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
OF_A_CALL = {*NAMING, *HOLDING, "id", "type"}
TAG = r"<[|｜]?(?:tool[_▁]call|function[=_ ]|python_tag|invoke |channel\|>commentary)|\[TOOL_CALLS"
OPENING = regex.compile(
    rf"(?P<tag>{TAG})"
    r"|(?:```\w*\s*)?(?:\[\s*)?(?P<object>\{)\s*[\"']"
    rf"|^(?:```\w*\n)?[`\[ ]*(?:print\()?(?:functions\.)?(?P<function>{NAME})\("
    rf"|^[ \t*`>-]*(?:ACTION|[Aa]ction)\**\s*:[\s*`]*(?P<action>{NAME})",
    regex.MULTILINE,
)
ACTION = re.compile(r"^[ \t*`>-]*action\**\s*:[\s*`]*(\w+)[ \t*`:-]*(.*)$", re.I | re.MULTILINE)
NAMED_BEFORE = re.compile(rf"({NAME})(?:\W|ARGS)*\Z")
NAMED_WITHIN = re.compile(rf"""["'](?:{"|".join(NAMING)})["']\s*:\s*["']({NAME})["']""")
MENTION = re.compile(r"`[^`\n]+` +\w")
NEAR = 100
"""How many characters may lie between a tool's name and the brace of its call."""


class Written(NamedTuple):
    tool: str
    arguments: Json | None
    words: str | None = ""
    """What it says of them in place of `arguments`. None if it gives only the tool's name."""


def split(text: str) -> tuple[str, list[Written] | None]:
    """Return the words before the calls, and the calls, or None for any that cannot be read.

    What follows the calls is dropped: it can only be a result that the model has made up.
    """
    end = 0
    while found := OPENING.search(text, end):
        words, rest, end = text[: found.start()], text[found.start() :], found.end()
        if found["action"] and (found["action"] in catalogue() or "ACTION" in found[0]):
            return words, [Written(n, strict_object(d), d) for n, d in ACTION.findall(rest)]
        is_call = found["tag"] or (found["function"] in catalogue() and not MENTION.match(rest))
        if found["object"]:
            is_call, end = _object_at(text, found.start("object"), is_first=not words.strip())
        if is_call:
            return words, _in_json(rest) or None
    return text, []


def _object_at(text: str, start: int, *, is_first: bool) -> tuple[bool, int]:
    """Tell whether it is meant as a call, and where it ends.

    An answer may quote a release or an audit entry, which name tools too.
    """
    named = NAMED_WITHIN.search(text, start, start + NEAR)
    names_a_tool = named is not None and named[1] in catalogue()
    try:
        value, end = json.JSONDecoder().raw_decode(text, start)
    except (ValueError, RecursionError):
        return names_a_tool, start + 1
    is_alone = is_first and not text[end:].strip("`] \n")
    looks_like_one = (named and '"arguments"' in text[start:end]) or (names_a_tool and is_alone)
    return bool(_calls(value) or (looks_like_one and "steps" not in value)), end


def _in_json(text: str) -> list[Written] | None:
    """Return all of them, or None if one is cut off."""
    calls, end = [], 0
    while (start := text.find("{", end)) >= 0:
        lead = text[end:start][-NEAR:]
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
    has_no_strays = value.keys() <= OF_A_CALL or not value.keys().isdisjoint(HOLDING)
    return [Written(str(name), arguments)] if is_call and has_no_strays else []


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
