"""A user's own password, Superset sign-ins and API tokens."""

import streamlit as st

from access import users
from access.roles import require
from core.errors import InvalidInput
from core.text import Text, tr
from ops import environments
from ops.environments import own_accounts
from ui.settings import tokens
from ui.shell.session import action, announce, showing_errors
from ui.widgets.markup import plain
from ui.widgets.stored_fields import StoredFields


def show(user: str) -> None:
    personal = [each.name for each in environments.everything() if each.own_sign_in]
    for environment, account in environments.accounts(user, *personal).items():
        _superset(user, environment, account)
    if require(user).password_hash:
        _password(user)
    with st.container(border=True):
        tokens.show(user)


def _superset(user: str, environment: str, account: str | None) -> None:
    key = f"own-{environment}"
    fields = StoredFields(key)
    with st.form(key):
        st.markdown(f"**{plain(tr('Your Superset sign-in on {name}', name=environment))}**")
        left, right = st.columns(2)
        name = left.text_input(
            tr("User name"), key=fields.key("name", account or ""), autocomplete="off"
        )
        password = right.text_input(tr("Password"), type="password", key=fields.key("password", ""))
        with st.container(horizontal=True):
            saved = st.form_submit_button(tr("Save and test"), type="primary", key=f"{key}-save")
            if account:
                forget = action(own_accounts.forget, environment)
                st.form_submit_button(tr("Remove my sign-in"), key=f"{key}-remove", on_click=forget)
        if saved:
            with showing_errors():
                own_accounts.save(user, environment, name, password)
                fields.saved()
                announce(tr("Saved."))
                st.rerun()


def _password(user: str) -> None:
    with st.form("password"):
        st.markdown(f"**{tr('Password')}**")
        titles = {
            "current": tr("Current password"),
            "new": tr("New password"),
            "again": tr("Once more"),
        }
        current, new, again = (
            column.text_input(title, type="password", key=f"password:{name}")
            for column, (name, title) in zip(st.columns(3), titles.items(), strict=True)
        )
        st.caption(tr("Changing it signs you out everywhere, here too."))
        if st.form_submit_button(tr("Change the password"), key="password:save"):
            with showing_errors():
                if new != again:
                    raise InvalidInput(Text("The two new passwords differ. Type them again."))
                users.change_password(user, current, new)
                st.rerun()
