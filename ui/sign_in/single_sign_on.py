"""Streamlit's OpenID Connect login, where it is configured."""

from functools import partial
from typing import Any

import streamlit as st

from access import single_sign_on
from core import vault
from core.errors import DashwardenError
from core.settings import settings
from core.text import tr
from db.models import User
from ui.shell.session import TICKET, current_user
from ui.widgets.markup import plain

WANTED = "sso_wanted"
REFUSAL = "sso_refusal"


def secrets() -> dict[str, Any] | None:
    """What Streamlit would otherwise read from secrets.toml."""
    if (issuer := settings().oidc_issuer) is None:
        return None
    # Streamlit fills in a missing prompt and refuses None. Authlib sends an empty list as nothing.
    prompt = [] if settings().oidc_prompt.lower() == "off" else settings().oidc_prompt
    return {
        "auth": {
            "redirect_uri": f"{settings().dashwarden_url.rstrip('/')}/oauth2callback",
            "cookie_secret": vault.derived_key("single sign-on cookie"),
            "client_id": settings().oidc_client_id,
            "client_secret": settings().oidc_client_secret.get_secret_value(),
            "server_metadata_url": f"{issuer.rstrip('/')}/.well-known/openid-configuration",
            "client_kwargs": {"scope": settings().oidc_scope, "prompt": prompt},
        }
    }


def resume() -> User | None:
    """The user for whom this browser holds the provider's word."""
    if not (single_sign_on.is_configured() and st.user.get("is_logged_in")):
        return None
    try:
        st.session_state[TICKET] = single_sign_on.admit(st.user.to_dict())
    except DashwardenError as error:
        st.session_state[REFUSAL] = error
    return current_user()


def button() -> None:
    if single_sign_on.is_configured():
        wanted = partial(st.session_state.update, {WANTED: True})
        st.button(tr("Single sign-on"), type="primary", width="stretch", on_click=wanted)
    # In every run from then on, since the cookie component's first rerun can drop the redirect.
    if st.session_state.get(WANTED):
        st.login()
    if refusal := st.session_state.get(REFUSAL):
        st.error(plain(refusal))
