"""What both modes tell the model, and how both deal with a reply that cannot be used."""

from collections.abc import Callable
from typing import TypeVar

from agent.conversation.events import Notice
from agent.model import configuration
from agent.model.errors import MalformedCall, ModelError, ReplyUnfinished
from agent.model.reply import Reply
from agent.turn.active import ActiveTurn
from agent.vouching import grounds, notices
from core.errors import Refused
from core.text import Text
from db.columns import Json
from db.models import MessageState, ToolCall
from tools import joining
from tools.catalogue import catalogue

LAST_STEP = """
This is the turn's last step, and you can use no tool in it. Answer with what you have found, and \
say plainly what is still not done."""

OF_AN_ANSWER = ("reasoning_content", "phase")
"""The only reasoning that a provider wants back on a message without calls."""

T = TypeVar("T")


class LoopBudgetSpent(Refused):
    code = "LOOP_BUDGET"

    def __init__(self, count: int) -> None:
        super().__init__(
            Text(
                "The turn has used its budget of {count:# model step|# model steps}. "
                "Retry to go on, or raise the budget in the conversation's settings.",
                count=count,
            )
        )


def with_one_retry(attempt: Callable[[str], T | None], stricter: str) -> T:
    """Run `attempt(extra_instruction)`, which gives None for output that must not be acted on."""
    for extra in ("", f"\n{stricter}"):
        if (result := attempt(extra)) is not None:
            return result
    raise MalformedCall


def store(active: ActiveTurn, reply: Reply, text: str, calls: list[ToolCall]) -> None:
    """Store the reply's words for the user, with the calls that go with them."""
    text = text.strip()
    if not (text or calls):
        raise ModelError(
            Text("The model's reply was empty. Retry, or put the request another way.")
        )
    if reply.finish_reason is None:
        raise ReplyUnfinished
    active.add_message(
        "assistant",
        text,
        _as_releases(active, _joined(calls)),
        _notices(active, text, calls),
        state=MessageState.COMPLETE if reply.is_whole else MessageState.CUT_OFF,
        from_model=True,
        reasoning=_reasoning(active, reply, has_calls=bool(calls)),
    )


def keep_partial_text(active: ActiveTurn, text: str | None = None) -> None:
    """Whatever a person has seen stays in the transcript, marked as cut off."""
    if text := (text or active.feed.draft).strip():
        active.add_message(
            "assistant",
            text,
            notices=_notices(active, text, []),
            state=MessageState.CUT_OFF,
            from_model=True,
        )
    active.feed.end_draft()


def _notices(active: ActiveTurn, text: str, calls: list[ToolCall]) -> list[Notice]:
    if not text:
        return []
    return list(notices.about(text, grounds.of(active), arguments=[c.arguments for c in calls]))


def _joined(calls: list[ToolCall]) -> list[ToolCall]:
    """Only neighbours are joined, as a call between two writes may need to run between them."""
    kept = calls[:1]
    for call in calls[1:]:
        tool = catalogue().get(call.tool) if call.tool == kept[-1].tool else None
        if tool and (both := joining.joined(tool, kept[-1].arguments, call.arguments)):
            kept[-1].arguments = both
        else:
            kept.append(call)
    return kept


def _as_releases(active: ActiveTurn, calls: list[ToolCall]) -> list[ToolCall]:
    """Neighbouring writes of any tools become one release, and so one card."""
    kept = calls[:1]
    for call in calls[1:]:
        steps = [joining.as_steps(each.tool, each.arguments) for each in (kept[-1], call)]
        if all(steps) and joining.may_release(active.context_of(call.id)):
            kept[-1].tool, kept[-1].arguments = joining.RELEASE, {"steps": steps[0] + steps[1]}
        else:
            kept.append(call)
    return kept


def _reasoning(active: ActiveTurn, reply: Reply, *, has_calls: bool) -> Json:
    """What goes back to this `model`, and the `thoughts` that are only for people to unfold."""
    kept = {}
    if active.options.mode == "native" and (has_calls or active.calls()):
        kept = {k: v for k, v in reply.reasoning.items() if has_calls or k in OF_AN_ANSWER}
        kept["model"] = configuration.without_saved_secrets().model
    thoughts = reply.content.thoughts.strip()
    return kept | ({"thoughts": thoughts} if thoughts else {})
