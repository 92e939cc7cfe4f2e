"""Making a message an example of a tool."""

import streamlit as st

from agent.router import tuning
from agent.router.routing import examples_of
from core.text import tr
from ui.shell.session import action, announce
from ui.widgets.markup import plain, quiet


def button(title: str, tool: str, masked: str, *, key: str) -> None:
    """Or, if it is an example already, whether that is published."""
    example = tuning.as_example(masked)
    if example not in examples_of(tool, tuning.draft()):
        st.button(
            plain(title), icon=":material/add:", key=key, on_click=action(_add, tool, example)
        )
    elif example in examples_of(tool, tuning.published()):
        quiet(tr("✓ It is an example of {tool}.", tool=tool))
    else:
        quiet(tr("✓ It is an example of {tool} in the draft, which is not published.", tool=tool))


def _add(user: str, tool: str, example: str) -> None:
    tuning.add_example(user, tool, example)
    announce(tr("Added to the draft. Publish it on the Draft tab."))
