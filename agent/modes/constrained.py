"""Asking for one JSON object. A server that can hold its model to the schema does."""

from agent.prompt import attachments, instructions
from agent.prompt.memory import History
from agent.turn.active import ActiveTurn
from db.columns import Json


def request(active: ActiveTurn, history: History, task: str, system: str = "") -> list[Json]:
    """The task comes last, so that a server reads the rest once for all of a turn's requests."""
    *earlier, last = history.messages
    messages = [*earlier, last | {"content": f"{last['content']}\n\n{task}{history.time_note}"}]
    system = system or instructions.in_brief(active.context, active.turn.language)
    return [{"role": "system", "content": system}, *attachments.with_images(active.files, messages)]


def form(name: str, properties: Json, required: list[str]) -> Json:
    """Return what a request's body needs for it."""
    schema = {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
    wanted = {"type": "json_schema", "json_schema": {"name": name, "schema": schema}}
    return {"response_format": wanted}
