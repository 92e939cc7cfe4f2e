"""Conversations, and who may open them: the owner, or an admin to read."""

from access import audit, users
from access.roles import require
from agent.conversation.options import Options
from core.errors import InvalidInput, NotFound, Refused
from core.text import Text
from db.columns import new_uuid
from db.models import Conversation, Role
from db.session import transaction
from ops import environments

TITLE_LENGTH = 60
LONGEST_TITLE = 200


def create(
    user: str,
    *,
    environment: str | None = None,
    options: Options | None = None,
    title: str = "",
    key: str | None = None,
) -> Conversation:
    """Repeating it with the same `key`, which becomes the id, creates no second one."""
    options = options or default_options(user)
    conversation = Conversation(
        id=key or new_uuid(),
        owner=require(user).name,
        title=" ".join(title.split()),
        environment=environments.get(environment).name if environment else None,
        settings=options.model_dump(),
    )
    with transaction() as session:
        return session.merge(conversation)


def readable(user: str, conversation_id: str) -> Conversation:
    account = require(user)
    with transaction() as session:
        conversation = session.get(Conversation, conversation_id)
    if conversation is None:
        raise NotFound(
            Text("There is no conversation {id}. Look for it in History.", id=conversation_id)
        )
    if conversation.owner != user and account.role is not Role.ADMIN:
        raise Refused(Text("This conversation belongs to somebody else."))
    return conversation


def owned(user: str, conversation_id: str) -> Conversation:
    conversation = readable(user, conversation_id)
    if conversation.owner != user:
        raise Refused(
            Text(
                "This conversation belongs to {owner}. You can only read it.",
                owner=conversation.owner,
            )
        )
    return conversation


def options_of(conversation: Conversation) -> Options:
    return Options.model_validate(conversation.settings)


def default_options(user: str) -> Options:
    return Options.model_validate(require(user).defaults)


def save_default_options(user: str, options: Options) -> None:
    users.set_defaults(user, options.model_dump())


def configure(user: str, conversation_id: str, options: Options) -> None:
    _update(user, conversation_id, settings=options.model_dump())


def choose_environment(user: str, conversation_id: str, environment: str) -> None:
    _update(user, conversation_id, environment=environments.get(environment).name)


def rename(user: str, conversation_id: str, title: str) -> None:
    title = " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise InvalidInput(
            Text("Give a title of 1 to {count:# character|# characters}.", count=LONGEST_TITLE)
        )
    _update(user, conversation_id, title=title)


def set_archived(user: str, conversation_id: str, archived: bool) -> None:
    conversation = owned(user, conversation_id)
    action = "conversation_archived" if archived else "conversation_restored"
    with transaction() as session:
        audit.record(session, user, action, conversation_id=conversation.id)
        session.get_one(Conversation, conversation.id).archived = archived


def title_for(first_message: str) -> str:
    first_line = first_message.strip().partition("\n")[0]
    return " ".join(first_line.split())[:TITLE_LENGTH]


def _update(user: str, conversation_id: str, **columns: object) -> None:
    owned(user, conversation_id)
    with transaction() as session:
        conversation = session.get_one(Conversation, conversation_id)
        for column, value in columns.items():
            setattr(conversation, column, value)
