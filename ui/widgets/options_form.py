"""The form for a conversation's settings, and for the defaults of new ones."""

import json

import streamlit as st
from pydantic import ValidationError

from agent.conversation.options import EventAgent, Options
from core.errors import InvalidInput
from core.model_options import RESERVED_BODY_KEYS
from core.strict_json import strict_object
from core.text import Text, tr
from tools.catalogue import catalogue
from ui.shell.session import showing_errors
from ui.widgets.stored_fields import StoredFields, merge_lists

MODES = {
    "native": (
        Text("Native tools"),
        Text("The chat model calls tools itself. The event agent's settings do not apply."),
    ),
    "dual": (
        Text("Dual agent"),
        Text(
            "For small models: the chat model picks a tool from a short menu, and an event agent "
            "fills in its arguments. Only messages and result summaries are kept."
        ),
    ),
}


def edit(options: Options, key: str) -> Options | None:
    """Draw the form. Returns the new settings in the run in which they were saved."""
    fields = StoredFields(key)
    off = [name for name in options.disabled_tools if name in catalogue()]
    mode = st.radio(
        tr("Mode"),
        MODES,
        format_func={name: str(title) for name, (title, _help) in MODES.items()}.__getitem__,
        captions=[str(help_text) for _title, help_text in MODES.values()],
        key=fields.key("mode", options.mode),
    )
    with st.form(f"{key}-form", border=False):
        # Folded, or Save would be out of sight in the sidebar's popover.
        with st.expander(tr("Tools, limits and the event agent")):
            disabled = st.multiselect(
                tr("Tools switched off"),
                catalogue(),
                placeholder=tr("None: all tools are enabled"),
                key=fields.key("tools", off, merge_lists),
            )
            limits = _limits(options, fields)
            agent = _event_agent(options.event_agent, fields, inactive=mode == "native")
        if st.form_submit_button(tr("Save"), type="primary", key=f"{key}-save"):
            with showing_errors():
                chosen = {"mode": mode, "disabled_tools": disabled, "event_agent": _parsed(*agent)}
                edited = Options.model_validate(chosen | limits)
                fields.saved()
                return edited
    return None


def _limits(options: Options, fields: StoredFields) -> dict[str, float]:
    limits = {
        "loop_budget": (tr("Model steps in a turn"), 1, 50),
        "max_parallel_events": (tr("Reads at once"), 1, 16),
        "batch_timeout_seconds": (tr("Timeout for reads, s"), 1, 3600),
        "memory_tokens": (tr("Memory, tokens"), 200, 1_000_000),
    }
    columns = st.columns(2) * 2
    return {
        name: column.number_input(
            title, least, most, key=fields.key(name, max(least, int(getattr(options, name))))
        )
        for column, (name, (title, least, most)) in zip(columns, limits.items(), strict=True)
    }


def _event_agent(
    agent: EventAgent, fields: StoredFields, *, inactive: bool
) -> tuple[str, str, str]:
    body = json.dumps(agent.extra_body, ensure_ascii=False) if agent.extra_body else ""
    return (
        st.text_input(
            tr("Event agent's model"),
            placeholder=tr("The chat model"),
            disabled=inactive,
            key=fields.key("model", agent.model),
        ),
        st.text_area(
            tr("Event agent's system prompt"),
            height=68,
            disabled=inactive,
            key=fields.key("prompt", agent.system_prompt),
        ),
        st.text_input(
            tr("Event agent's extra request body (JSON)"),
            placeholder='{"temperature": 0}',
            disabled=inactive,
            key=fields.key("body", body),
        ),
    )


def _parsed(model: str, prompt: str, body: str) -> EventAgent:
    extra_body = strict_object(body.strip() or "{}")
    try:
        return EventAgent.model_validate(
            {"model": model.strip(), "system_prompt": prompt, "extra_body": extra_body}
        )
    except ValidationError:
        raise InvalidInput(
            Text(
                "The extra request body must be a JSON object without the keys {keys}.",
                keys=sorted(RESERVED_BODY_KEYS),
            )
        ) from None
