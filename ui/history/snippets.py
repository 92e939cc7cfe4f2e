"""The line in which a search found its words."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from db import search_index

BEFORE = 50
LENGTH = 180


def show(line: str, terms: Sequence[str]) -> None:
    st.html(f'<div class="dw-quiet">{as_html(line, terms)}</div>')


def as_html(line: str, terms: Sequence[str]) -> str:
    """The part around the first match, with the matches in bold."""
    line = " ".join(line.split())
    spans = search_index.spans(line, terms)
    start = max(0, spans[0][0] - BEFORE) if spans else 0
    end = start + LENGTH
    pieces, at = ["…"] * (start > 0), start
    for left, right in spans:
        if at < right <= end:
            pieces += [escape(line[at:left]), f"<b>{escape(line[max(at, left) : right])}</b>"]
            at = right
    return "".join([*pieces, escape(line[at:end]), "…" * (len(line) > end)])
