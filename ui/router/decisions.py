"""Real turns as they were routed. A miss becomes an example with a click."""

import streamlit as st

from agent.router import decisions, live_names
from agent.router.masking import mask
from agent.router.tuning import LONGEST_EXAMPLE
from core.text import tr
from db.models import Turn
from tools.catalogue import catalogue
from ui.router import examples
from ui.shell.session import when
from ui.widgets import paging
from ui.widgets.markup import literal, quiet

PAGE_SIZE = 20


def show(user: str) -> None:
    offset = (paging.current("decisions") - 1) * PAGE_SIZE
    turns = decisions.newest(user, offset=offset, limit=PAGE_SIZE + 1)
    quiet(
        tr("Misses come first: there the model called a tool that was not in the first offer.")
        if turns
        else tr("Nothing has been routed yet. Decisions appear here once people use Chat.")
    )
    for turn in turns[:PAGE_SIZE]:
        with st.container(border=True, gap="xsmall"):
            _decision(turn)
    paging.buttons("decisions", has_next=len(turns) > PAGE_SIZE)


def _decision(turn: Turn) -> None:
    text = turn.text[:LONGEST_EXAMPLE]
    st.html(literal(text))
    verdict = (
        tr("A direct command: {command}", command=turn.direct)
        if turn.direct
        else tr("Offered at first: {tools}", tools=turn.offered)
    )
    quiet(f"{when(turn.created_at)} · {verdict}")
    for tool in filter(catalogue().__contains__, turn.misses):
        title = tr("Missed {tool}. Add as an example", tool=tool)
        masked = mask(text, live_names.current()).text
        examples.button(title, tool, masked, key=f"learn-{turn.id}-{tool}")
