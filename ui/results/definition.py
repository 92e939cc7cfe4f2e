"""What an object is: in words first, and in full on request."""

import json
from html import escape

import streamlit as st

from core.text import tr
from ops.results import Definition
from tools.presentation import label
from ui.widgets.tables import text_of


def in_words(part: Definition) -> None:
    rows = "".join(
        f"<tr><th>{escape(label(name))}</th><td><div>{escape(_lines(name, value))}</div></td></tr>"
        for name, value in part.in_words.items()
    )
    st.html(f'<div class="dw-table dw-words"><table>{rows}</table></div>')


def in_full(part: Definition) -> None:
    whole = escape(json.dumps(part.definition, indent=2, ensure_ascii=False))
    st.html(
        f'<details class="dw-full"><summary>{escape(tr("The whole definition"))}</summary>'
        f'<pre class="dw-diff">{whole}</pre></details>'
    )


def _lines(name: str, value: object) -> str:
    """A formula may have commas of its own."""
    if isinstance(value, list) and any("," in str(each) or "=" in str(each) for each in value):
        return "\n".join(map(str, value))
    return text_of(name, value)
