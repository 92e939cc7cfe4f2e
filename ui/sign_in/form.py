"""The sign-in form and its cookie come from streamlit-authenticator. The checks are our own."""

import time
from contextlib import suppress
from typing import Any

import jwt
import streamlit as st

from access import sessions, time_zones
from access.single_sign_on import is_anybody_admitted
from core import vault
from core.errors import Refused
from core.text import tr
from db.models import User
from ui.shell.session import TICKET, current_user
from ui.sign_in import single_sign_on
from ui.widgets.markup import plain

SIGNED_IN = "authentication_status"
ZONE_TOLD_FOR = "zone_told_for"
COOKIE_DUE = "cookie_due"
COOKIE_WRITTEN = "set"
"""The key of the library's component."""


class _Checks:
    """Stands in for the library's controller, which trusts a dictionary and revokes nothing."""

    refusal: Refused | None = None

    def login(
        self, name: str = "", password: str = "", *_: object, token: Any = None, **__: object
    ) -> None:
        """Returns nothing, or the library would write the cookie inside the departing form."""
        if token:  # The cookie, which `_from_cookie` has already turned down.
            return
        try:
            ticket = sessions.sign_in(name, password)
        except Refused as error:
            self.refusal = error
        else:
            st.session_state.update({TICKET: ticket, SIGNED_IN: True, COOKIE_DUE: True})


def authenticate() -> User | None:
    """The user, from this session or the cookie. Failing both, this draws the form."""
    user = current_user() or _from_cookie() or single_sign_on.resume()
    st.session_state[SIGNED_IN] = user is not None
    if user and st.session_state.get(ZONE_TOLD_FOR) != user.name:
        time_zones.remember(user.name, st.context.timezone)
        st.session_state[ZONE_TOLD_FOR] = user.name
    backstage = st.container(key="backstage")
    if user and not st.session_state.get(COOKIE_DUE):
        return user
    with backstage:
        authenticator = _authenticator()
    if user is None:
        _ask(authenticator)
        return None
    # The browser sets the cookie once a component has loaded, and a rerun could remove it sooner.
    # So it is drawn again and again, until it has reported back.
    if st.session_state.pop(COOKIE_WRITTEN, False):
        st.session_state[COOKIE_DUE] = False
    if st.session_state.get(COOKIE_DUE):
        with backstage:
            authenticator.cookie_controller.set_cookie()
    return user


def _ask(authenticator: Any) -> None:
    checks = authenticator.authentication_controller = _Checks()
    # Not in an `st.empty`, which a rerun can blank for a moment, and with it a half-typed password.
    with st.container(horizontal_alignment="center"), st.container(width=400):
        st.space("large")
        st.title("Dashwarden", anchor=False)
        st.caption(tr("Operate Apache Superset by conversation."))
        fields = {
            "Form name": tr("Sign in"),
            "Username": tr("User name"),
            "Password": tr("Password"),
            "Login": tr("Sign in"),
        }
        single_sign_on.button()
        authenticator.login(fields=fields)
        if checks.refusal:
            st.error(plain(checks.refusal))
        elif sessions.is_of_disabled_user(st.session_state.get(TICKET) or ""):
            st.error(plain(sessions.DISABLED))
        if not is_anybody_admitted():
            st.info(plain(tr("No admin can sign in. Run `dashwarden user add NAME --role admin`.")))
    if current_user():
        st.rerun()


def _authenticator() -> Any:
    # Its cookie component registers only if it is imported during a script run.
    from streamlit_authenticator import Authenticate

    name, key = _cookie()
    return Authenticate({"usernames": {}}, name, key, sessions.TERM.days, login_sleep_time=0)


def _from_cookie() -> User | None:
    """Not through the library, whose component would rerun the page and drop the first click."""
    name, key = _cookie()
    with suppress(jwt.InvalidTokenError):
        content = jwt.decode(st.context.cookies.get(name, ""), key, algorithms=["HS256"])
        if content["exp_date"] > time.time():
            st.session_state[TICKET] = content["username"]
    return current_user()


def _cookie() -> tuple[str, str]:
    """Its name and key. Browsers share cookies between ports, so each console has its own."""
    return f"dashwarden_{vault.derived_key('cookie name')[:8]}", vault.derived_key("sign-in cookie")
