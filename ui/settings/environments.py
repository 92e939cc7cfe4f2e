from typing import Any

import streamlit as st

from agent.background import connections
from core.text import tr
from db.models import Environment
from ops import environments
from ops.environments import health
from ui.shell.session import action, announce, showing_errors
from ui.widgets.markup import plain
from ui.widgets.tables import table

JUST_SAVED = "environment-just-saved"


def show(user: str) -> None:
    known = environments.everything()
    if saved := st.session_state.pop(JUST_SAVED, None):
        st.session_state[f"edit-{saved}"] = True
    for environment in known:
        with st.expander(
            plain(environment.name),
            icon=_icon(environment),
            key=f"edit-{environment.name}",
            on_change="rerun",  # Only then can the session open it.
        ):
            _form(user, environment)
            _test_and_remove(environment)
    with st.expander(tr("Add an environment"), expanded=not known, icon=":material/add:"):
        _form(user, None)


def _icon(environment: Environment) -> str:
    return ":material/lock:" if environment.protected else ":material/dns:"


def _form(user: str, environment: Environment | None) -> None:
    # The count is in the key so that the form empties after a success, and only then.
    key = (
        f"environment-{environment.name}"
        if environment
        else f"new-{len(environments.everything())}"
    )
    with st.form(key, border=False):
        name = (
            environment.name
            if environment
            else st.text_input(tr("Name"), placeholder="prod", key=f"{key}-name")
        )
        values = _fields(environment or Environment(), key)
        if not st.form_submit_button(tr("Save and test"), type="primary", key=f"{key}-save"):
            return
    with showing_errors():
        if environment is None:
            environments.check_unused(name)
        saved = environments.save(user, name, **values)
        connections.reconnect(saved.name)
        check = health.attempt(saved.name, lambda: health.reach(saved.name))
        if check.status == "ok":
            announce(tr("Saved {name}.", name=saved.name))
        else:
            failure = tr("Saved {name}, but the connection test failed.", name=saved.name)
            announce(failure, icon=":material/error:")
        st.session_state[f"checks-{saved.name}"] = [check]
        st.session_state[JUST_SAVED] = saved.name
        st.rerun()


def _fields(now: Environment, key: str) -> dict[str, Any]:
    url = st.text_input(
        tr("Address"), now.url or "", placeholder="https://superset.example.com", key=f"{key}-url"
    )
    account, secret, provider = st.columns([2, 2, 1])
    return {
        "url": url,
        "username": account.text_input(
            tr("Service account"), now.username or "", key=f"{key}-username", autocomplete="off"
        ),
        "password": secret.text_input(
            tr("Password"),
            type="password",
            placeholder=tr("Unchanged") if now.name else None,
            key=f"{key}-password",
        ),
        "provider": provider.selectbox(
            tr("Sign-in"),
            environments.PROVIDERS,
            environments.PROVIDERS.index(now.provider or "db"),
            key=f"{key}-provider",
        ),
        "ca_certificate": st.text_area(
            tr("CA certificate (PEM), if a private authority signed Superset's"),
            now.ca_certificate or "",
            height=68,
            key=f"{key}-ca",
        ),
        "protected": st.checkbox(
            tr("Protected: only admins confirm changes"),
            bool(now.protected),
            key=f"{key}-protected",
        ),
        "four_eyes": st.checkbox(
            tr("Four eyes: nobody confirms their own request"),
            bool(now.four_eyes),
            key=f"{key}-four-eyes",
        ),
        "own_sign_in": st.checkbox(
            tr("Own sign-in: people use their own Superset accounts and permissions"),
            bool(now.own_sign_in),
            key=f"{key}-own-sign-in",
        ),
    }


def _test_and_remove(environment: Environment) -> None:
    name = environment.name
    with st.container(horizontal=True):
        if st.button(
            tr("Test the connection"), icon=":material/network_check:", key=f"test-{name}"
        ):
            with st.spinner(tr("Testing…")):
                connections.reconnect(name)
                st.session_state[f"checks-{name}"] = health.of_environments([name])
        with st.popover(tr("Remove"), icon=":material/delete:"):
            st.text(
                tr(
                    "Dashwarden forgets {name} and its mappings. Superset is not touched.",
                    name=name,
                )
            )
            st.button(
                tr("Yes, remove"),
                type="primary",
                key=f"remove-{name}",
                on_click=action(environments.remove, name),
            )
    if checks := st.session_state.get(f"checks-{name}"):
        table([vars(check) for check in checks])
