from agent.conversation.conversations import options_of
from agent.model import server
from agent.model.errors import ModelError
from core.text import Text
from db.models import Conversation
from ops import environments
from tools.spec import Context


def tool_context(user: str, conversation: Conversation | None = None) -> Context:
    """What a tool knows of its caller, with the services that it may not import from up here."""
    current = environments.find(conversation.environment) if conversation else None
    has_model = server.is_configured()
    return Context(
        user=user,
        conversation_id=conversation.id if conversation else None,
        environment=current.name if current else None,
        disabled_tools=frozenset(options_of(conversation).disabled_tools if conversation else ()),
        check_model=server.check if has_model else None,
        ask_model=_ask_model if has_model else None,
        suggest_tools=_rank,
    )


def _rank(query: str) -> list[str]:
    from agent.router import rank

    return rank(query)


def _ask_model(instructions: str, material: str) -> str:
    from agent.model.client import ask

    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": material}]
    reply = ask(messages, lambda _text: None)
    if not reply.is_whole:
        raise ModelError(Text("The model's answer was cut off. Ask for less at once."))
    return reply.text
