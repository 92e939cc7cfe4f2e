"""What a person can do in a conversation. Each act is stored first, and a worker follows it up."""

from collections.abc import Collection, Sequence

from sqlalchemy import func, select, update

from access import audit
from agent.conversation import conversations
from agent.conversation.context import tool_context
from agent.conversation.transcript import Recorder
from agent.turn import worker
from agent.turn.assent import is_assent
from agent.turn.open_turns import OpenTurns
from core.clock import now
from core.errors import InvalidInput, Refused
from core.text import Text, language
from db import search_index
from db.columns import Json
from db.models import Change, Conversation, Job, Message, ToolCall, Turn, TurnState
from db.session import transaction
from documents import store
from ops.changes import change_log
from tools import approvals, gate
from tools.calls import Outcome

LONGEST_MESSAGE = 100_000


def send(
    user: str,
    conversation_id: str,
    text: str,
    *,
    command: Json | None = None,
    files: Sequence[str] = (),
    origin: str | None = None,
) -> Turn | None:
    """Queue a message, unless it is empty.

    `command` is a tool and arguments chosen by a form, and `files` are ids from `store.receive`.
    """
    if len(text) > LONGEST_MESSAGE:
        raise InvalidInput(
            Text(
                "A message can have up to {count:# character|# characters}. Send less at once.",
                count=LONGEST_MESSAGE,
            )
        )
    if not (text.strip() or files):
        return None
    turn = Turn(text=text.strip(), command=command, origin=origin)
    return _enqueue(user, conversation_id, turn, files)


def append(user: str, conversation_id: str, texts: list[tuple[str, str]]) -> list[Message]:
    """Store what was said elsewhere, each a role and its text, as a turn that is already over."""
    conversations.owned(user, conversation_id)
    turn = Turn(conversation_id=conversation_id, text="", state=TurnState.DONE, language="en")
    with transaction() as session:
        audit.record(
            session, user, "messages_appended", conversation_id=conversation_id, count=len(texts)
        )
        conversation = session.get_one(Conversation, conversation_id)
        conversation.title = conversation.title or conversations.title_for(texts[0][1])
        conversation.updated_at = now()
        session.add(turn)
        session.flush()
        search_index.add(session, conversation_id, " ".join(text for _role, text in texts))
        place = {"conversation_id": conversation_id, "turn_id": turn.id}
        session.add_all(
            Message(role=role, text=text, from_model=role == "assistant", **place)
            for role, text in texts
        )
    return Recorder(turn).messages()


def retry(
    user: str, conversation_id: str, turn_id: str | None = None, *, origin: str | None = None
) -> Turn:
    """Take up a failed request again, by default the last.

    Its message is repeated only if others have come since, as a model would answer the last.
    """
    conversations.owned(user, conversation_id)
    last = latest(conversation_id)
    with transaction() as session:
        failed = session.get(Turn, turn_id) if turn_id else last
    if not (failed and failed.conversation_id == conversation_id and failed.error):
        raise Refused(Text("The last turn did not fail, so there is nothing to retry."))
    is_last = last is not None and last.id == failed.id
    again = Turn(text=failed.text, command=failed.command, silent=is_last, origin=origin)
    return _enqueue(user, conversation_id, again)


def move_to_tab(turn: Turn, origin: str) -> None:
    """With the others that its tab sent to the conversation."""
    sent = update(Turn).filter_by(conversation_id=turn.conversation_id, origin=turn.origin)
    with transaction() as session:
        session.execute(sent.values(origin=origin))


def stop(user: str, conversation_id: str, *, queued_too: bool = False) -> None:
    """Ask the turn at work to stop. A write that has begun is finished first."""
    conversations.owned(user, conversation_id)
    open_turns = OpenTurns.of(conversation_id)
    request_stop(
        list(filter(None, [open_turns.next_turn, *(open_turns.queued if queued_too else [])]))
    )


def request_stop(turns: list[Turn]) -> None:
    ids = [turn.id for turn in turns]
    with transaction() as session:
        session.execute(update(Turn).where(Turn.id.in_(ids)).values(stop_requested=True))


def archive(user: str, conversation_id: str) -> None:
    """Put the conversation away, leaving nothing at work or pending in it."""
    stop(user, conversation_id, queued_too=True)
    conversations.set_archived(user, conversation_id, True)
    for change in OpenTurns.of(conversation_id).pending:
        approvals.withdraw(change)
    worker.wake(conversation_id)


def decide(
    user: str, confirmation_id: str, *, approve: bool, reason: str | None = None
) -> Outcome | None:
    """Confirm or deny. A conversation's request goes on in its turn, and gives no outcome here."""
    change = approvals.decide(user, confirmation_id, approve=approve, reason=reason)
    if change.conversation_id is None or change.due_at:
        outcome = gate.finish(change, tool_context)
        return outcome if change_log.shows_numbers(user, change) else outcome.without_data()
    worker.wake(change.conversation_id)
    return None


def cancel(user: str, confirmation_id: str) -> None:
    """Take back one's own request."""
    change = approvals.cancel(user, confirmation_id)
    if change.conversation_id:
        worker.wake(change.conversation_id)


def deliver(job: Job) -> None:
    """Post a job's result to its conversation, as a turn that nobody sent and withdraws nothing."""
    assert job.conversation_id is not None
    turn = Turn(
        id=f"job-{job.id}",
        conversation_id=job.conversation_id,
        text=f"job {job.id}",
        command={"tool": "get_task_status", "arguments": {"task_id": job.id}},
        silent=True,
        language=job.language,
    )
    with transaction() as session:
        if session.get(Turn, turn.id) is None:
            session.add(turn)
    worker.wake(turn.conversation_id)


def latest(conversation_id: str) -> Turn | None:
    query = select(Turn).filter_by(conversation_id=conversation_id).order_by(Turn.created_at.desc())
    with transaction() as session:
        return session.scalar(query.limit(1))


def since(conversation_id: str, ids: Collection[str]) -> list[Turn]:
    """The oldest of these turns and all that followed it, in order."""
    start = select(func.min(Turn.created_at)).where(Turn.id.in_(ids)).correlate(None)
    query = select(Turn).filter_by(conversation_id=conversation_id).order_by(Turn.created_at)
    with transaction() as session:
        return list(session.scalars(query.where(Turn.created_at >= start.scalar_subquery())))


def last_error(conversation_id: str) -> Json | None:
    query = select(Turn.error).filter_by(conversation_id=conversation_id, state=TurnState.FAILED)
    with transaction() as session:
        return session.scalar(query.order_by(Turn.created_at.desc()).limit(1))


def asking(change: Change) -> Turn:
    """The turn in which a conversation's request was made."""
    query = select(Turn).join(Message).join(ToolCall).where(ToolCall.id == change.call_id)
    with transaction() as session:
        return session.scalars(query).one()


def suggestions(turn: Turn) -> list[str]:
    return [tool for message in Recorder(turn).messages() for tool in message.suggestions]


def _enqueue(user: str, conversation_id: str, turn: Turn, files: Sequence[str] = ()) -> Turn:
    if conversations.owned(user, conversation_id).archived:
        raise Refused(Text("This conversation is archived. Restore it to go on."))
    for change in OpenTurns.of(conversation_id).pending:
        if not (change.waits_for_another or is_assent(turn.text)):
            approvals.withdraw(change)
    turn.conversation_id, turn.language = conversation_id, language.get()
    with transaction() as session:
        audit.record(
            session, user, "message_sent", conversation_id=conversation_id, length=len(turn.text)
        )
        conversation = session.get_one(Conversation, conversation_id)
        turn.attachments = store.attach(session, user, conversation_id, files)
        about = turn.text or ", ".join(file["name"] for file in turn.attachments)
        conversation.title = conversation.title or conversations.title_for(about)
        conversation.updated_at = now()
        session.add(turn)
    worker.wake(conversation_id)
    return turn
