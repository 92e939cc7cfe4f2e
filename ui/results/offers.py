"""A button for each thing that a result offers to do next."""

from collections.abc import Callable

import streamlit as st

from access.roles import require
from core.text import tr
from db.columns import Json
from ops.results import Offers, Part
from tools.catalogue import get_tool
from tools.presentation import label, of_type
from ui.shell.session import action
from ui.widgets.markup import plain


def show(user: str, parts: list[Part], run: Callable[[str, str, Json], None], *, key: str) -> None:
    """`run` takes the user, the tool and its arguments. A write is only planned by it."""
    offered = [offer for part in of_type(parts, Offers) for offer in part.offers]
    allowed = [each for each in offered if require(user).role.covers(get_tool(each["tool"]).role)]
    if not allowed:
        return
    with st.container(horizontal=True):
        for number, offer in enumerate(allowed):
            if "selection" in offer:
                _on_selection(offer, run, f"offer-{key}-{number}")
                continue
            st.button(
                plain(offer["title"]),
                key=f"offer-{key}-{number}",
                on_click=action(run, offer["tool"], offer["arguments"]),
            )


def _on_selection(offer: Json, run: Callable[[str, str, Json], None], key: str) -> None:
    name, arguments = offer["selection"], offer["arguments"]
    with st.popover(plain(offer["title"])):
        chosen = st.multiselect(
            label(name), arguments[name], placeholder=tr("Choose"), key=f"{key}-of"
        )
        st.button(
            tr("Continue"),
            type="primary",
            disabled=not chosen,
            key=key,
            on_click=action(run, offer["tool"], arguments | {name: chosen}),
        )
