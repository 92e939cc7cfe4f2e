"""How many rows have each status, as one bar and its legend."""

from html import escape

import streamlit as st

from tools.presentation import cell
from ui.widgets.tables import tone


def show(tally: dict[str, int]) -> None:
    present = {status: int(count) for status, count in tally.items() if count}
    if not present:
        return
    bar = "".join(
        f'<div class="dw-{tone(status)}" style="flex: {count} 0 0.5rem; height: 0.5rem; '
        'border-radius: 0.25rem; background: currentColor"></div>'
        for status, count in present.items()
    )
    legend = "".join(
        f'<span class="dw-{tone(status)}">{escape(cell("status", status))}: <b>{count}</b></span>'
        for status, count in present.items()
    )
    st.html(
        f'<div style="display: flex; gap: 2px; margin-bottom: 0.4rem">{bar}</div>'
        f'<div style="display: flex; flex-wrap: wrap; gap: 1.2rem">{legend}</div>'
    )
