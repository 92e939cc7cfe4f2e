"""Dual agent: the chat model replies in prose and names actions. It never sees a schema."""

import re
from collections.abc import Callable

from agent.model.reply import Reply
from agent.modes import event_agent
from agent.modes.shared import (
    LAST_STEP,
    LoopBudgetSpent,
    keep_partial_text,
    store,
    system_message,
    with_one_retry,
)
from agent.prompt import attachments
from agent.prompt.memory import History
from agent.turn.active import ActiveTurn
from db.models import ToolCall
from tools.spec import Tool

HOW_TO_ACT = """
To look something up or to change it, write one short sentence for the user, then one line for \
each action, and stop:
ACTION: action_name what it is for, with the dashboard and environment names
For a preview, put the word preview right after the action's name. \
The results will follow. When you have what you need, answer without any ACTION line. The actions:
{actions}"""
STRICTER = "Your last reply was cut off, so nothing was run. Reply again, much more briefly."

DECORATION = " \t*-`>"
# Small models change the letter case. Prose has "Action:" too, but no tool's name after it.
LABEL = r"(?:ACTION|[Aa]ction(?=[\s*`:]+[a-z]+_[a-z]))"
ACTION = re.compile(
    rf"^[{re.escape(DECORATION)}]*{LABEL}\**\s*:[\s*`]*(\w+)[ \t*`:-]*(.*)$", re.MULTILINE
)


class ActionFilter:
    """Passes streamed text on, and holds back each line for as long as it could be an action."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._held = ""
        self._passing = False

    def __call__(self, text: str) -> None:
        shown = ""
        for piece in text.splitlines(keepends=True):
            self._held += piece
            start = self._held.lstrip(DECORATION).upper()
            undecided = "ACTION".startswith(start) or start.startswith("ACTION")
            if self._passing or not undecided:
                shown, self._held, self._passing = shown + self._held, "", True
            if piece.endswith("\n"):
                shown += self._end_line()
        self._show(shown)

    def close(self) -> None:
        self._show(self._end_line())

    def _end_line(self) -> str:
        line, self._held, self._passing = self._held, "", False
        return "" if ACTION.match(line) else line


def respond(active: ActiveTurn, history: History, tools: list[Tool], *, is_last: bool) -> None:
    seen = attachments.with_images(active.files, history.messages)
    actions = "\n".join(f"- {tool.name}: {tool.description}" for tool in tools)
    how = LAST_STEP if is_last else HOW_TO_ACT.format(actions=actions)

    def attempt(extra: str) -> Reply | None:
        visible = ActionFilter(active.feed.stream)
        reply = active.ask_model([system_message(active, history, how + extra), *seen], visible)
        visible.close()
        if is_last and ACTION.search(reply.text):
            raise LoopBudgetSpent(active.options.loop_budget)
        if ACTION.search(reply.text) and not reply.is_whole:
            keep_partial_text(active)
            return None
        return reply

    reply = with_one_retry(attempt, STRICTER)
    wanted = ACTION.findall(reply.text)
    calls = [
        ToolCall(
            tool=name,
            arguments=event_agent.resolve(
                active, history.messages, name, detail, alone=len(wanted) == 1
            ),
        )
        for name, detail in wanted
    ]
    lines = reply.text.splitlines(keepends=True)
    store(active, reply, "".join(line for line in lines if not ACTION.match(line)), calls)
