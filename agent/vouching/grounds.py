"""Gathering what the reply of a turn can rest on."""

from typing import TYPE_CHECKING

from agent.conversation import transcript
from agent.prompt import attachments
from agent.turn.active import ActiveTurn
from agent.vouching.notices import Grounds
from db.models import CallState, ChangeState, ToolCall
from ops.changes import ledger
from tools.catalogue import catalogue, risk_of
from tools.contents import Contents
from tools.previews import PREVIEW
from tools.spec import Risk

if TYPE_CHECKING:
    from agent.router.routing import Route

MOST_MESSAGES = 60
ANSWERED = (CallState.DONE, CallState.REFUSED, CallState.NEEDS_INPUT)


def of(active: ActiveTurn) -> Grounds:
    """A model's earlier words count only if nothing was said against them.

    Withheld rows do not count: the model reads its notices, and could learn them by guessing.
    """
    messages = transcript.messages(active.conversation.id, last=MOST_MESSAGES)
    calls, own = [call for message in messages for call in message.calls], active.calls()
    trusted = [message for message in messages if not message.notices]
    texts = [message.text for message in attachments.briefed(active.files, trusted)]
    outcomes = (each.for_model() for each in map(transcript.outcome_of, calls) if each)
    return Grounds(
        active.turn.text,
        texts=texts,
        results=[(outcome.summary, Contents.of(outcome)) for outcome in outcomes],
        has_looked=bool(active.files or active.calls(*ANSWERED)),
        is_for_a_change=_is_for_a_change(active),
        has_asked_to_change=any(risk_of(call.tool) is Risk.CHANGE for call in own),
        has_changed=any(map(_has_changed, own)),
        has_changed_before=any(map(_has_changed, calls)),
        has_made_a_file=any(
            risk_of(call.tool) is Risk.LOCAL for call in active.calls(CallState.DONE)
        ),
    )


def leads_to_a_change(route: "Route") -> bool:
    return any(
        best.hits and catalogue()[best.tool].risk is Risk.CHANGE for best in route.scores[:1]
    )


def _is_for_a_change(active: ActiveTurn) -> bool:
    if asked := [call for call in active.calls() if risk_of(call.tool) is Risk.CHANGE]:
        return not all(call.arguments.get(PREVIEW) for call in asked)
    return any(map(leads_to_a_change, active.routes.values()))


def _has_changed(call: ToolCall) -> bool:
    change = ledger.of_call(call.id) if risk_of(call.tool) is Risk.CHANGE else None
    return change is not None and change.state is ChangeState.APPLIED
