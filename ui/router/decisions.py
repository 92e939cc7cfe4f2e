"""Real turns as they were routed. A miss becomes an example with a click."""

import streamlit as st

from agent.router import decisions, live_names, tuning
from agent.router.masking import mask
from core.text import tr
from db.models import Turn
from ui.shell.session import action, announce, when
from ui.widgets import paging
from ui.widgets.markup import literal, plain, quiet

PAGE_SIZE = 20
LONGEST_EXAMPLE = 300


def show(user: str) -> None:
    offset = (paging.current("decisions") - 1) * PAGE_SIZE
    turns = decisions.newest(user, offset=offset, limit=PAGE_SIZE + 1)
    quiet(
        tr("Misses come first: there the model called a tool that it had not been offered.")
        if turns
        else tr("Nothing has been routed yet. Decisions appear here once people use Chat.")
    )
    draft = tuning.draft()
    for turn in turns[:PAGE_SIZE]:
        with st.container(border=True, gap="xsmall"):
            _decision(turn, draft)
    paging.buttons("decisions", has_next=len(turns) > PAGE_SIZE)


def _decision(turn: Turn, draft: tuning.Tuning) -> None:
    text = turn.text[:LONGEST_EXAMPLE]
    st.html(literal(text))
    verdict = (
        tr("A direct command: {command}", command=turn.direct)
        if turn.direct
        else tr("Offered: {tools}", tools=turn.offered)
    )
    quiet(f"{when(turn.created_at)} · {verdict}")
    for tool in turn.misses:
        example = mask(text, live_names.current()).text
        if example in draft.examples.get(tool, tuning.Edits()).added:
            quiet(tr("✓ Missed {tool}. It is an example now.", tool=tool))
            continue
        st.button(
            plain(tr("Missed {tool}. Add as an example", tool=tool)),
            icon=":material/add:",
            key=f"learn-{turn.id}-{tool}",
            on_click=action(_learn, tool, example),
        )


def _learn(user: str, tool: str, example: str) -> None:
    tuning.add_example(user, tool, example)
    announce(tr("Added to the draft. Publish it on the Draft tab."))
