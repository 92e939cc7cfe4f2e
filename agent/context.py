from agent.conversations import options_of
from agent.model import server
from agent.router import keywords
from db.models import Conversation
from ops import environments
from tools.spec import Context


def tool_context(
    user: str, conversation: Conversation | None = None, *, by_model: bool = False
) -> Context:
    """What a tool knows of its caller, with the services that it may not import from up here."""
    current = environments.find(conversation.environment) if conversation else None
    return Context(
        user=user,
        conversation_id=conversation.id if conversation else None,
        environment=current.name if current else None,
        disabled_tools=frozenset(options_of(conversation).disabled_tools if conversation else ()),
        by_model=by_model,
        check_model=server.check if server.is_configured() else None,
        suggest_tools=keywords.rank,
    )
