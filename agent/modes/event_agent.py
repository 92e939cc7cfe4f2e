"""Finds an action's arguments: in the words and the context, and with a model for the rest."""

import re

from agent.conversation import transcript
from agent.modes import constrained, edits, live_values
from agent.modes.shared import with_one_retry
from agent.modes.support import SUBJECTS, Support
from agent.modes.written_calls import Written
from agent.prompt.memory import History
from agent.router import mentions
from agent.turn.active import ActiveTurn
from agent.vouching import claims
from core.fences import unfenced
from core.strict_json import strict_object
from core.text import localised
from db.columns import Json
from db.models import CallState
from ops.results import Offers
from tools.arguments import ENVIRONMENT, Needed
from tools.catalogue import catalogue
from tools.compact import READ_RESULT
from tools.contents import as_json
from tools.presentation import of_type
from tools.previews import PREVIEW
from tools.schema import portable
from tools.spec import Risk, Tool

TASK = """\
[Give the arguments of {name} as one JSON object. {description}
{arguments}
Leave out whatever the conversation does not say.]"""
STRICTER = "Your last reply was not valid JSON. Reply with only a complete JSON object."

AS_PREVIEW = re.compile(r"^preview\b[\s:,]*", re.IGNORECASE)


def resolve(active: ActiveTurn, history: History, action: Written, *, alone: bool) -> Json:
    """Return them. Whatever stays missing, the gate asks the user for.

    The user's message counts only for an action that is `alone`, as with several nothing tells
    which words belong to which.
    """
    if (tool := catalogue().get(action.tool)) is None:
        return {}
    request, words = active.turn.text, AS_PREVIEW.sub("", action.words or "")
    offered = _offered(active, tool) if action.words is None and not action.arguments else None
    known = offered or _known(active, tool, action, words, alone=alone)
    # Those of read_result are all optional, and no words of the user give them.
    is_open = action.words is None or (tool.name == READ_RESULT and not action.arguments)
    if (is_open and not offered) or not all(map(known.get, tool.required)):
        known = _ask(active, history, tool, known, words) | {k: v for k, v in known.items() if v}
    if tool.risk is Risk.CHANGE and alone and not any(map(known.get, SUBJECTS)):
        known |= _named_dashboards(tool, request)
    arguments = {k: v for k, v in known.items() if k in tool.fields and v is not None}
    # A question or a prohibition is no sure request for a change, and so raises no card.
    is_asked = claims.is_only_a_question(request) or claims.forbids(request)
    is_preview = is_asked or known.get(PREVIEW) is True or AS_PREVIEW.match(action.words or "")
    return arguments | ({PREVIEW: True} if tool.risk is Risk.CHANGE and is_preview else {})


def _named_dashboards(tool: Tool, request: str) -> Json:
    """Left out, they may mean all. Where a form will ask instead, only a lone title is sure."""
    named = mentions.arguments(tool, request, {}).get("dashboards")
    if not named:
        return {}
    argument = tool.fields["dashboards"]
    will_ask = argument.is_required or argument.marker(Needed)
    return {} if will_ask and named[1:] else {"dashboards": named}


def _offered(active: ActiveTurn, tool: Tool) -> Json | None:
    """Return the arguments with which this turn's last result suggests the tool, if only once."""
    outcomes = filter(None, map(transcript.outcome_of, active.calls(CallState.DONE)[-1:]))
    parts = [part for outcome in outcomes for part in of_type(outcome.parts_for_reader(), Offers)]
    offers = [each for part in parts for each in part.offers if each["tool"] == tool.name]
    # One with a selection lists candidates, among which a person is meant to choose.
    is_plain = len(offers) == 1 and "selection" not in offers[0]
    return localised(offers[0]["arguments"]) if is_plain else None


def _known(active: ActiveTurn, tool: Tool, action: Written, words: str, *, alone: bool) -> Json:
    """Return what needs no model."""
    previous = transcript.last_call(active.conversation.id)
    referent = previous.arguments if previous else {}
    known = mentions.arguments(tool, active.turn.text, referent) if alone else {}
    if action.words is None:  # A title may be named only to be left out.
        known = {k: v for k, v in known.items() if k in (*tool.required, ENVIRONMENT)}
        if tool.risk is Risk.CHANGE and known.get("dashboards", [])[1:]:
            del known["dashboards"]  # Which of several is meant, the model has to tell.
    known |= action.arguments or strict_object(words) or mentions.arguments(tool, words, referent)
    if tool.takes_current_environment and active.context.environment:
        known.setdefault(ENVIRONMENT, active.context.environment)
    return known


def _ask(active: ActiveTurn, history: History, tool: Tool, known: Json, purpose: str) -> Json:
    agent, support = (
        active.options.event_agent,
        Support.of(tool, active.turn.text, history.messages),
    )
    place = known.get(ENVIRONMENT)
    wanted = {
        name: live_values.held_to_them(tool.fields[name], schema, support, place)
        for name, schema in portable(tool.parameters(), tool.parameters())["properties"].items()
        if not known.get(name) and support.may_bear_on(name, schema)
    }
    if not wanted:
        return {}
    wanted, needed = edits.narrowed(wanted, support.request)
    required = [name for name in wanted if name in (*tool.required, *needed)]
    lines = [_line(name, schema, is_required=name in required) for name, schema in wanted.items()]
    lines += [f"Known already: {as_json(known)}"] * bool(known)
    lines += [f"It is for: {purpose}"] * bool(purpose)
    task = TASK.format(name=tool.name, description=tool.gist, arguments="\n".join(lines))
    body = constrained.form(tool.name, wanted, required) | agent.extra_body

    def attempt(extra: str) -> Json | None:
        request = constrained.request(active, history, task + extra, agent.system_prompt)
        reply = active.ask_model(request, model=agent.model, extra_body=body)
        return strict_object(unfenced(reply.text)) if reply.is_whole else None

    given = with_one_retry(attempt, STRICTER)
    return {name: support.kept(name, given.get(name), schema) for name, schema in wanted.items()}


def _line(name: str, schema: Json, *, is_required: bool) -> str:
    """A server holds its model to a schema without showing it, so the prompt says it too."""
    values = schema.get("items", schema).get("enum", [])
    keys = schema.get("items", {}).get("properties", [])
    about = [schema.get("description", ""), " | ".join(values), ", ".join(keys)]
    marks = [schema.get("type", ""), *["optional"] * (not is_required)]
    return f"- {name} ({', '.join(marks)}): {'. '.join(filter(None, about))}".removesuffix(": ")
