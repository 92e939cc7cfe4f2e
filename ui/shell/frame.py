"""What surrounds every page: the sign-in, the navigation and the account menu."""

from pathlib import Path

import streamlit as st

from access import sessions, users
from access.roles import ROLE_NAMES
from core.text import LANGUAGES, language, tr
from db.models import User
from tools import approvals
from ui.shell import navigation
from ui.shell.session import action, current_user, show_announcements, showing_errors, zone
from ui.sign_in import form
from ui.widgets.markup import plain, quiet

ASSETS = Path(__file__).parents[1] / "assets"
# Streamlit's grid is 1.7 MB of script, which a browser would fetch only on meeting its first one.
FETCH_GRID = "".join(
    f'import("./static/js/{script.name}");'
    for script in Path(st.__file__).parent.glob("static/static/js/DataFrame.*.js")
)
SCRIPT = (
    f'<i class="dw-unseen"></i><script>{(ASSETS / "input.js").read_text()}{FETCH_GRID}</script>'
)


def run() -> None:
    st.set_page_config(page_icon=ASSETS / "icon.svg", layout="wide")
    st.html(ASSETS / "style.css")
    with showing_errors():
        user = form.authenticate()
        # Called for visitors too, so that the address they came for survives the sign-in.
        pages = [navigation.page(name, user) for name in navigation.PAGES]
        page = st.navigation(pages, position="sidebar" if user else "hidden")
        st.set_page_config(page_title=f"{page.title} · Dashwarden" if user else "Dashwarden")
        if user is None:
            return
        st.logo(ASSETS / "logo.svg", icon_image=ASSETS / "icon.svg", size="large")
        st.html(SCRIPT, unsafe_allow_javascript=True)
        show_announcements()
        with st.sidebar:
            _requests(user)
            _account(user)
        if page.url_path in navigation.WIDE:
            st.html('<i class="dw-wide"></i>')
        page.run()


def _requests(user: User) -> None:
    slot = st.container(key="requests")  # Always there, so that what follows keeps its place.
    if count := len(approvals.awaiting(user.name)):
        waiting = tr("{count:# request awaits|# requests await} your decision", count=count)
        slot.page_link(
            navigation.page("changes"),
            label=f":orange[{plain(waiting)}]",
            icon=":material/notifications_active:",
        )


def _account(user: User) -> None:
    with st.popover(plain(user.name), icon=":material/account_circle:", type="tertiary"):
        quiet(tr("Role: {role}", role=ROLE_NAMES[user.role]))
        quiet(tr("Times are in your zone, {zone}, unless they name another.", zone=zone()))
        st.session_state["language"] = language.get()
        st.radio(
            tr("Language"),
            LANGUAGES,
            format_func=LANGUAGES.__getitem__,
            key="language",
            on_change=action(lambda name: users.set_language(name, st.session_state["language"])),
        )
        st.button(tr("Sign out"), icon=":material/logout:", key="sign-out", on_click=_sign_out)


def _sign_out() -> None:
    if user := current_user():
        sessions.sign_out(user.name)
    st.session_state.clear()
    navigation.clear_address()
