"""What History says in place of an empty list."""

import streamlit as st

from agent.conversation.history_search import Listing
from core.text import tr

ARCHIVE_SHOWN = "archived"
"""The key of the page's switch."""


def show(listing: Listing, *, is_search: bool) -> None:
    in_archive = st.session_state[ARCHIVE_SHOWN]
    elsewhere = listing.active_total if in_archive else listing.archived_total
    if not is_search:
        st.info(tr("Nothing here yet. Conversations start in Chat."))
    elif not elsewhere:
        st.info(tr("Nothing matches. Try fewer words."))
    else:
        st.info(
            tr(
                "Nothing in the archive matches, but "
                "{count:# active conversation does|# active conversations do}.",
                count=elsewhere,
            )
            if in_archive
            else tr(
                "No active conversation matches, but "
                "{count:# archived one does|# archived ones do}.",
                count=elsewhere,
            )
        )
        st.button(
            tr("Show them"),
            key="elsewhere",
            on_click=st.session_state.update,
            args=[{ARCHIVE_SHOWN: not in_archive}],
        )
