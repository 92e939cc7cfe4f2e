"""A dashboard's picture, with what it does not show."""

import streamlit as st

from core.text import localised, tr
from ops.pictures import store
from ops.pictures.store import Picture
from ui.widgets.markup import plain, quiet


def of_result(path: str) -> None:
    if picture := store.find(path):
        st.image(picture.path.read_bytes(), output_format="PNG")
    else:
        quiet(tr("The picture has expired, or was taken with somebody else's sign-in."))


def with_notes(picture: Picture) -> None:
    st.image(picture.path.read_bytes(), output_format="PNG")
    for problem in localised(picture.problems):
        st.warning(plain(f"{problem['chart']}: {problem['cause']}"), icon=":material/warning:")
    for note in picture.notes:
        quiet(note)
