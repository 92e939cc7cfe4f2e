"""Connecting a model, and trying it before it is saved."""

import json
from functools import partial
from typing import TYPE_CHECKING, Any

import streamlit as st

from access.preferences import save_preferences
from agent.background import connections
from agent.model import configuration, server
from agent.model.connection import OPENAI, Connection
from core.settings import settings
from core.steps import Progress
from core.text import Text, tr
from db.columns import Json
from documents.vision import Vision, model_sees_images
from ui.shell.session import announce
from ui.widgets.markup import plain, quiet
from ui.widgets.options_form import MODES
from ui.widgets.slow_work import SlowWork
from ui.widgets.stored_fields import StoredFields

if TYPE_CHECKING:
    from agent.model.trial import Trial

APIS = {
    "auto": Text("Whichever the server asks for"),
    "chat": Text("Chat completions"),
    "responses": Text("Responses API"),
}
SAVES = "model-saves"
"""Part of the secret fields' keys, so that a save empties them."""


def show(user: str) -> None:
    fields = StoredFields("model")
    if server.is_configured():
        st.caption(tr("A change takes effect with the next message."))
    else:
        st.caption(tr("No model is connected. Any OpenAI-compatible server will do."))
    if fixed := [name for name in Connection.model_fields if _is_set(name)]:
        names = [f"LLM_{name.upper()}" for name in fixed]
        st.info(
            plain(tr("The server's environment sets these, and they win: {names}.", names=names))
        )
    with st.form("model"):
        entered = _inputs(fields)
        sees = st.toggle(
            tr("The model can see images"),
            key=fields.key("vision", model_sees_images()),
            disabled=_is_set("vision"),
        )
        with st.container(horizontal=True):
            saving = st.form_submit_button(tr("Save"), type="primary", key="model-save")
            testing = st.form_submit_button(tr("Test"), key="model-test")
            forgetting = configuration.SavedModel.load().options and st.form_submit_button(
                tr("Forget the saved model"), type="tertiary", key="model-forget"
            )
    test = SlowWork["Trial"]("model-test", tr("Asking the model…"))
    if testing:
        test.start(partial(_try, configuration.as_entered(user, entered)))
    elif saving:
        configuration.save(user, entered)
        if sees != model_sees_images():
            save_preferences(user, Vision(is_on=sees))
        _finish(fields)
    elif forgetting:
        configuration.forget(user)
        _finish(fields)
    if trial := test.take():
        _findings(trial)


def _inputs(fields: StoredFields) -> Json:
    known, fixed = configuration.without_saved_secrets(), configuration.from_environment()
    kept = tr("Leave empty to keep what is stored") if configuration.has_saved_secrets() else None

    def stored(name: str, value: object) -> dict[str, Any]:
        return {"key": fields.key(name, value), "disabled": name in fixed}

    def secret(name: str) -> dict[str, Any]:
        return {
            "key": f"model-{name}-{st.session_state.get(SAVES, 0)}",
            "type": "password",
            "autocomplete": "off",
            "disabled": name in fixed,
            "placeholder": None if name in fixed else kept,
        }

    left, right = st.columns(2)
    entered: Json = {
        "base_url": left.text_input(
            tr("Address"), placeholder=OPENAI, **stored("base_url", known.base_url)
        ),
        "model": right.text_input(tr("Model"), **stored("model", known.model)),
        "api_key": st.text_input(tr("API key"), **secret("api_key")),
    }
    quiet(tr("The key and headers are stored encrypted. A new address needs them again."))
    with st.expander(tr("More options"), type="compact"):
        left, right = st.columns(2)
        body = json.dumps(known.extra_body, ensure_ascii=False) if known.extra_body else ""
        return entered | {
            "api": left.selectbox(
                "API", APIS, format_func=lambda api: str(APIS[api]), **stored("api", known.api)
            ),
            "timeout_seconds": right.number_input(
                tr("Timeout, in seconds"),
                step=10.0,
                format="%g",
                **stored("timeout_seconds", float(known.timeout_seconds)),
            ),
            "extra_body": st.text_area(
                tr("Extra request body, as JSON"),
                placeholder='{"reasoning_effort": "low"}',
                **stored("extra_body", body),
            ),
            "extra_headers": st.text_input(tr("Extra headers, as JSON"), **secret("extra_headers")),
        }


def _is_set(name: str) -> bool:
    return f"llm_{name}" in settings().model_fields_set


def _try(connection: Connection, progress: Progress) -> "Trial":
    from agent.model import trial  # It loads LangChain, which drawing the page does not need.

    return trial.run(connection, progress)


def _findings(trial: "Trial") -> None:
    findings, mode = trial
    for is_good, message in findings:
        (st.success if is_good else st.warning if mode else st.error)(plain(message))
    if mode:
        advice = tr("Recommended mode: {mode}. Choose it in My defaults.", mode=MODES[mode][0])
        st.info(plain(advice))


def _finish(fields: StoredFields) -> None:
    fields.saved()
    st.session_state[SAVES] = st.session_state.get(SAVES, 0) + 1
    connections.look_again(connections.MODEL)
    announce(tr("Saved."))
    st.rerun()
