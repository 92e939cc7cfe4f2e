import streamlit as st

from core.text import tr
from ui.browse import actions, addresses, details, listing
from ui.shell.session import showing_errors, signed_in
from ui.widgets import first_environment, hand_off

user = signed_in()
hand_off.follow()
st.title(tr("Assets"), anchor=False)
if first_environment.is_there(user):
    with showing_errors():
        if address := addresses.opened():
            details.show_linked(user, address)
        else:
            choice = listing.choose()
            bar = st.container()
            selected = listing.show(choice)
            with bar:
                actions.show(user, choice, selected)
            if len(selected) == 1:
                details.show(user, choice, selected[0])
