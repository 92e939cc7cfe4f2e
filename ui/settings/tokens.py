import streamlit as st

from access import tokens
from access.tokens import SCOPE_NAMES, Scope
from core.text import tr
from ui.shell.session import action, showing_errors, when
from ui.widgets.markup import plain


def show(user: str) -> None:
    st.markdown(f"**{tr('API tokens')}**")
    st.caption(
        tr(
            "A token lets a program read and add to your conversations, or lets an assistant "
            "use your tools over MCP. Neither can confirm a change."
        )
    )
    with (
        st.form("new-token", border=False, clear_on_submit=True),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        name = st.text_input(tr("Name"), key="token-name", max_chars=100)
        titles = {scope: str(title) for scope, title in SCOPE_NAMES.items()}
        scope = st.selectbox(tr("Scope"), titles, format_func=titles.__getitem__, key="token-scope")
        days = st.number_input(tr("Valid for days"), 1, tokens.MOST_DAYS, 90, key="token-days")
        submitted = st.form_submit_button(tr("Issue a token"), key="token-issue")
    if submitted:
        with showing_errors():
            st.code(tokens.issue(user, name, days, scope), language=None, wrap_lines=True)
            st.warning(tr("Copy it now. It is not shown again."))
    listing(user)


def listing(owner: str) -> None:
    for token in tokens.of_user(owner):
        with st.container(horizontal=True, vertical_alignment="center"):
            about = tr(
                "Token “{name}”, valid until {time}", name=token.name, time=when(token.expires_at)
            )
            st.markdown(plain(f"{about} · {SCOPE_NAMES[Scope.of(token.id)]}"), width="stretch")
            st.button(
                tr("Revoke"), key=f"revoke-{token.id}", on_click=action(tokens.revoke, token.id)
            )
