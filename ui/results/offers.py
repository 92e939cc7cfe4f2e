"""A button for each thing that a result offers to do next."""

from collections.abc import Callable

import streamlit as st

from access.roles import require
from core.text import tr
from db.columns import Json
from ops.results import Offers, Part
from tools.catalogue import get_tool
from tools.presentation import of_type
from ui.shell.session import action
from ui.widgets.markup import plain

MOST_UNSCROLLED = 8


def show(user: str, parts: list[Part], run: Callable[[str, str, Json], None], *, key: str) -> None:
    """`run` takes the user, the tool and its arguments. A write is only planned by it."""
    offered = [offer for part in of_type(parts, Offers) for offer in part.offers]
    allowed = [each for each in offered if require(user).role.covers(get_tool(each["tool"]).role)]
    keyed = {f"offer-{key}-{number}": offer for number, offer in enumerate(allowed)}
    if buttons := {each: offer for each, offer in keyed.items() if "selection" not in offer}:
        with st.container(horizontal=True):
            for each, offer in buttons.items():
                start = action(run, offer["tool"], offer["arguments"])
                st.button(plain(offer["title"]), key=each, on_click=start, wrap=True)
    for each, offer in keyed.items():
        if each not in buttons:
            _on_selection(offer, run, each)


def _on_selection(offer: Json, run: Callable[[str, str, Json], None], key: str) -> None:
    name, arguments = offer["selection"], offer["arguments"]
    # It unfolds below the table that one chooses from, which a popover or a dropdown would cover.
    with st.expander(plain(offer["title"])):
        chosen = _ticked(arguments[name], key)
        st.button(
            tr("Continue"),
            type="primary",
            disabled=not chosen,
            key=key,
            on_click=action(run, offer["tool"], arguments | {name: chosen}),
        )


def _ticked(names: list[str], key: str) -> list[str]:
    everything = st.checkbox(tr("Show all {count:#}", count=len(names)), key=f"{key}-all")
    is_long = len(names) > MOST_UNSCROLLED
    with st.container(height=240 if is_long else "content", border=is_long, gap="xsmall"):
        # With "All" in the key, switching it resets every box.
        return [
            name
            for number, name in enumerate(names)
            if st.checkbox(plain(name), everything, key=f"{key}-{everything}-{number}")
        ]
