"""Dual agent: the chat model picks one action from a menu, or answers. It never sees a schema."""

import re
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json

from agent.model.reply import Reply
from agent.modes import constrained, event_agent, written_calls
from agent.modes.shared import LAST_STEP, LoopBudgetSpent, keep_partial_text, store, with_one_retry
from agent.modes.written_calls import Written
from agent.prompt.memory import History
from agent.router import mentions
from agent.turn.active import ActiveTurn
from agent.vouching import claims
from core.fences import unfenced
from core.strict_json import strict_object
from db.columns import Json
from db.models import ToolCall
from tools.catalogue import catalogue, risk_of
from tools.spec import Risk, Tool

ANSWER = "answer"
REPAIR, CHECK = "replace_references", "check_dashboard"
MENU = """\
[Choose the next action for the user's request.
{actions}
Reply in JSON: {{"action": "<name>"}}{or_answer}]"""
ANSWERING = "Reply from the results above, or say that you cannot do it. This changes nothing."
ONLY_ANSWER = (
    '[Answer the user from the results. Reply in JSON: {"answer": "<one or two sentences>"}]'
)
OR_ANSWER = ', or {"action": "answer", "answer": "<one or two sentences>"}'

STRICTER = "Your last reply was cut off or was not valid JSON. Reply again, much more briefly."
AN_OBJECT = re.compile(r"\s*(?:```\w*\s*)?(?=\{)")


def respond(
    active: ActiveTurn, history: History, tools: list[Tool], *, is_last: bool, must_act: bool
) -> None:
    task, form = menu({tool.name: tool.gist for tool in tools}, may_answer=not (must_act and tools))
    if is_last:
        task, form = f"[{LAST_STEP.strip()}]", {}
    elif not tools and active.calls():
        task, form = ONLY_ANSWER, constrained.form("step", {ANSWER: {"type": "string"}}, [ANSWER])

    def attempt(extra: str) -> tuple[Reply, str, list[Written]] | None:
        visible = _Answer(active.feed.stream)
        request = constrained.request(active, history, task + extra)
        reply = active.ask_model(request, visible, extra_body=form)
        visible.close()
        words, wanted = read(reply.text)
        if is_last and wanted:
            raise LoopBudgetSpent(active.options.loop_budget)
        if wanted is None or (wanted and not reply.is_whole):
            keep_partial_text(active)
            return None
        return reply, words, wanted

    reply, words, wanted = with_one_retry(attempt, STRICTER)
    changes = [tool for tool in tools if tool.risk is Risk.CHANGE]
    if changes and not (wanted or must_act) and _is_empty_claim(active, words):
        keep_partial_text(active, words)
        respond(active, history, changes, is_last=is_last, must_act=True)
        return
    calls = [
        ToolCall(
            tool=each.tool,
            arguments=event_agent.resolve(active, history, each, alone=len(wanted) == 1),
        )
        for each in wanted
    ]
    store(active, reply, words, [_check_before(active, call) or call for call in calls])


def _is_empty_claim(active: ActiveTurn, words: str) -> bool:
    """A model that calls a change done has understood that one is wanted, and can be held to it."""
    return (
        not any(tells(active.turn.text) for tells in (claims.is_question, claims.forbids))
        and claims.claims_a_change(words, in_any_voice=True)
        and all(risk_of(call.tool) is Risk.READ for call in active.calls())
    )


def _check_before(active: ActiveTurn, call: ToolCall) -> ToolCall | None:
    """Whoever asks for a repair seldom knows the two names. A check finds them, and offers it."""
    if call.tool != REPAIR or {"old", "new"} <= call.arguments.keys():
        return None
    check = catalogue()[CHECK]
    named = mentions.arguments(check, active.turn.text, {})
    is_new = all(each.tool != CHECK for each in active.calls())
    return (
        ToolCall(tool=CHECK, arguments=named) if is_new and {*check.required} <= {*named} else None
    )


def menu(actions: dict[str, str], *, may_answer: bool = True) -> tuple[str, Json]:
    """Return the task of choosing, and the part of a request's body that holds a model to it."""
    actions = actions | ({ANSWER: ANSWERING} if may_answer else {})
    lines = "\n".join(f"- {name}: {gist}" for name, gist in actions.items())
    properties: Json = {"action": {"type": "string", "enum": list(actions)}}
    properties |= {ANSWER: {"type": "string"}} if may_answer else {}
    task = MENU.format(actions=lines, or_answer=OR_ANSWER * may_answer)
    return task, constrained.form("step", properties, ["action"])


def read(text: str) -> tuple[str, list[Written] | None]:
    """Return the words and the actions. Without a schema, a model may reply in any form."""
    if words := _answer_in(text):
        return words, []
    step = strict_object(unfenced(text)) or {}
    if step.get("action") == ANSWER:
        return "", None
    if step.keys() <= {"action", ANSWER} and isinstance(step.get("action"), str):
        return "", [Written(step["action"], None, None)]
    words, wanted = written_calls.split(text)
    return ("", None) if AN_OBJECT.match(words) else (words, wanted)


def _answer_in(text: str) -> str:
    """Return as much as there is. What a model says beside an action is only its guess."""
    if start := AN_OBJECT.match(text):
        with suppress(ValueError):
            step = from_json(text[start.end() :].rstrip("`\n"), allow_partial="trailing-strings")
            return str(step.get(ANSWER) or "") if step.get("action", ANSWER) == ANSWER else ""
    return ""


class _Answer:
    """Passes on the answer as it streams in, whether in JSON or in prose."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._visible, self._text, self._shown = written_calls.Filter(show), "", 0

    def __call__(self, piece: str) -> None:
        self._text += piece
        if not re.fullmatch(r"\s*`*\w*\s*" if "`" in self._text else r"\s*", self._text):
            words = _answer_in(self._text) if AN_OBJECT.match(self._text) else self._text
            self._visible(words[self._shown :])
            self._shown = max(self._shown, len(words))

    def close(self) -> None:
        self._visible.close()
