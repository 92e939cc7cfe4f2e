"""Who is at this browser tab.

Callbacks and fragments run without the entry script, so each of them starts with `signed_in`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from typing import Concatenate, ParamSpec
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from access import sessions
from core import identity
from core.errors import DashwardenError
from core.formats import day_and_time, readers_zone
from core.text import LANGUAGES, language
from db.models import User
from ui.widgets.markup import plain

TICKET = "username"
"""Where streamlit-authenticator keeps what it puts in the cookie."""

P = ParamSpec("P")


def current_user() -> User | None:
    """Read from the database each time. It also sets this run's identity, language and zone."""
    user = sessions.holder(st.session_state.get(TICKET) or "")
    identity.user.set(user.name if user else None)
    browsers = (st.context.locale or "").partition("-")[0].lower()
    language.set((user and user.language) or (browsers if browsers in LANGUAGES else "en"))
    readers_zone.set(zone())
    return user


def signed_in() -> User:
    user = current_user()
    if user is None:
        st.rerun()  # The whole page, for the sign-in form. Stopping would leave a fragment blank.
    return user


def action(
    function: Callable[Concatenate[str, P], object], *args: P.args, **kwargs: P.kwargs
) -> Callable[[], None]:
    """A widget callback that calls `function(user, ...)` and shows a refusal as a toast."""

    def callback() -> None:
        if user := current_user():
            try:
                function(user.name, *args, **kwargs)
            except DashwardenError as error:
                announce(error, icon=":material/error:")

    return callback


def announce(message: object, *, icon: str = ":material/check_circle:") -> None:
    """Show a toast in the run that follows."""
    st.session_state.setdefault("announcements", []).append((plain(message), icon))


def show_announcements() -> None:
    for message, icon in st.session_state.pop("announcements", []):
        st.toast(message, icon=icon, duration="long")


@contextmanager
def showing_errors() -> Iterator[None]:
    try:
        yield
    except DashwardenError as error:
        st.error(plain(error), icon=":material/error:")


def tab_id() -> str:
    """Streamlit's id for the session. A reload starts a new one."""
    context = get_script_run_ctx()
    assert context is not None
    return context.session_id


def is_tab_open(tab: str) -> bool:
    """As far as this server knows."""
    return st.runtime.get_instance().is_active_session(tab)


def zone() -> tzinfo:
    """The browser's."""
    try:
        return ZoneInfo(st.context.timezone or "UTC")
    except (ZoneInfoNotFoundError, ValueError):
        return UTC


def local(moment: datetime) -> datetime:
    return moment.astimezone(zone())


def when(moment: datetime, *, with_zone: bool = False) -> str:
    """`with_zone` beside a plan, whose own times name their zone."""
    return day_and_time(local(moment), language.get(), "%H:%M %Z" if with_zone else "%H:%M")
