"""What has been published, going back to it, and taking it to another console."""

import streamlit as st

from agent.router import tuning
from core.text import tr
from ui.shell.session import action, announce, when
from ui.widgets.markup import plain


def show(_user: str) -> None:
    titles = {
        version.id: " · ".join(
            filter(None, [when(version.created_at), version.user, _readable(version.note)])
        )
        for version in tuning.versions()
    } | {0: tr("As shipped")}
    for number, title in titles.items():
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(f"**{number}** &nbsp; {plain(title)}", width="stretch")
            if number == max(titles):
                st.badge(tr("in use"), color="green")
            else:
                st.button(
                    tr("Go back to this"),
                    key=f"roll-back-{number}",
                    on_click=action(_roll_back, number),
                )
    st.download_button(
        tr("Export the version in use"),
        tuning.published().model_dump_json(indent=2),
        file_name="router-tuning.json",
        icon=":material/download:",
    )
    st.file_uploader(tr("Import as the draft"), "json", key="tuning-file", on_change=action(_load))


def _readable(note: str) -> str:
    number = note.removeprefix(tuning.WENT_BACK)
    return note if number == note else tr("Back to version {number}", number=number)


def _roll_back(user: str, number: int) -> None:
    tuning.roll_back(user, number)
    announce(tr("Published. It applies from the next message."))
    if tuning.draft() != tuning.published():
        announce(tr("The draft has kept only its own edits, which are still unpublished."))


def _load(user: str) -> None:
    if upload := st.session_state["tuning-file"]:
        tuning.import_draft(user, upload.getvalue())
        announce(tr("Added to the draft. Publish it on the Draft tab."))
