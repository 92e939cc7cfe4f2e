"""A scripted model that plays the solutions of bench.tasks, and knows only what it is sent.

It calls only tools that a request offers, and looks the others up. Each text in a call's
arguments must be made of words that the request holds.
"""

import json
import re

from tests.support.model import ScriptedModel, calls, fails, says
from tests.support.solutions import SOLUTIONS

OWN_WORDS = {"select", "count", "from", "where", "not"}
"""SQL, which any model knows."""


class Solver(ScriptedModel):
    def script_for(self, request):
        try:
            return self._next_step(request)
        except (LookupError, ValueError, AssertionError) as error:
            return fails(400, f"the solution is stuck: {error!r}")

    def _next_step(self, request):
        """The solution is played from its start, with the results that the transcript has."""
        messages = request["messages"]
        [solution] = [each for key, each in SOLUTIONS.items() if key in messages[1]["content"]]
        steps = solution(messages[0]["content"])
        try:
            step = next(steps)
            for message in _answers(messages):
                step = steps.send(message)
        except StopIteration as end:
            return says(end.value)
        if isinstance(step, str):
            return says(step)
        tool, arguments = step
        if tool not in [each["function"]["name"] for each in request.get("tools", [])]:
            assert tool in messages[0]["content"], f"{tool} was never named"
            return calls(("show_capabilities", {"query": tool.replace("_", " ")}))
        known = {*_words(json.dumps(request, ensure_ascii=False).replace("\\n", " ")), *OWN_WORDS}
        unknown = {word for text in _texts(arguments) for word in _words(text)} - known
        assert not unknown, f"{unknown} is in no request"
        return calls(step)


def _answers(messages):
    """Each result but those of looking up, and each later message of the user."""
    called = {c["id"]: c["function"]["name"] for m in messages for c in m.get("tool_calls", [])}
    for message in messages[2:]:
        if message["role"] == "user":
            yield message["content"].splitlines()[0]
        elif message["role"] == "tool" and called[message["tool_call_id"]] != "show_capabilities":
            yield json.loads(message["content"])


def _texts(value):
    if isinstance(value, dict):
        return [*value, *_texts(list(value.values()))]
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    return [value] if isinstance(value, str) else []


def _words(text):
    return re.findall(r"[^\W\d_]{2,}", text.lower())
