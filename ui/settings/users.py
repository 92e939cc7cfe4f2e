import streamlit as st

from access import users
from access.roles import ROLE_NAMES
from core.clock import now
from core.text import tr
from db.models import Role, User
from ui.settings import tokens
from ui.shell.session import action, announce, showing_errors
from ui.widgets.markup import plain


def show(admin: str) -> None:
    people = users.people()
    with st.expander(tr("Add a user"), icon=":material/person_add:"):
        # The count is in the key so that the form empties after a success, and only then.
        _add(admin, f"new-user-{len(people)}")
    for person in people:
        icon = ":material/person_off:" if person.disabled else ":material/person:"
        key = f"user-{person.name}"
        was_open = st.session_state.get(key, False)  # A new title would close it.
        card = st.expander(_title(person), was_open, icon=icon, key=key, on_change="rerun")
        if card.open:
            with card:
                _edit(admin, person)


def _title(person: User) -> str:
    is_locked = person.locked_until is not None and person.locked_until > now()
    notes = {
        tr("disabled"): person.disabled,
        tr("locked out"): is_locked,
        tr("Single sign-on"): person.sso_subject,
    }
    parts = [person.name, ROLE_NAMES[person.role], *(note for note in notes if notes[note])]
    return plain(" · ".join(map(str, parts)))


def _add(admin: str, key: str) -> None:
    with st.form(key, border=False):
        left, middle, right = st.columns(3)
        name = left.text_input(tr("User name"), key=f"{key}-name", autocomplete="off")
        password = middle.text_input(tr("Password"), type="password", key=f"{key}-password")
        role = right.selectbox(tr("Role"), list(Role), format_func=_role_name, key=f"{key}-role")
        if st.form_submit_button(tr("Add"), type="primary", key=f"{key}-save"):
            with showing_errors():
                added = users.add(admin, name, role or Role.VIEWER, password)
                announce(tr("Added the user {name}.", name=added.name))
                st.rerun()


def _edit(admin: str, person: User) -> None:
    name, key = person.name, f"role-{person.name}"
    st.session_state[key] = person.role
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox(
            tr("Role"),
            list(Role),
            format_func=_role_name,
            key=key,
            on_change=action(lambda by: users.set_role(by, name, st.session_state[key])),
        )
        st.button(
            tr("Enable") if person.disabled else tr("Disable"),
            key=f"disable-{name}",
            on_click=action(users.set_disabled, name, not person.disabled),
        )
    if person.sso_subject:
        st.caption(tr("The provider sets the role again at the next sign-in."))
    else:
        _reset_password(admin, name)
    tokens.listing(name)


def _reset_password(admin: str, name: str) -> None:
    with st.form(f"reset-{name}", border=False, clear_on_submit=True):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            password = st.text_input(tr("New password"), type="password", key=f"password-{name}")
            submitted = st.form_submit_button(tr("Reset the password"), key=f"reset-{name}-save")
        if submitted:
            with showing_errors():
                users.set_password(admin, name, password)
                announce(tr("Saved."))
                st.rerun()


def _role_name(role: Role) -> str:
    return str(ROLE_NAMES[role])
