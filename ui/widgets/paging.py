import streamlit as st

from core.text import tr


def current(key: str, *filters: object) -> int:
    """The page number, from 1. It starts again whenever a filter changes."""
    if st.session_state.get(f"{key}-filters") != filters:
        st.session_state.update({f"{key}-filters": filters, f"{key}-page": 1})
    return int(st.session_state[f"{key}-page"])


def buttons(key: str, *, has_next: bool) -> None:
    page = st.session_state[f"{key}-page"]
    if page == 1 and not has_next:
        return

    def turn(step: int) -> None:
        st.session_state[f"{key}-page"] = page + step

    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(tr("Newer"), key=f"{key}-newer", disabled=page == 1, on_click=turn, args=[-1])
        st.text(tr("Page {number}", number=page))
        st.button(tr("Older"), key=f"{key}-older", disabled=not has_next, on_click=turn, args=[1])
