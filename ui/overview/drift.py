"""Drift as the mirror last saw it. The server keeps that fresh, so nothing waits for Superset."""

from itertools import pairwise

import streamlit as st

from core.errors import Refused
from core.text import tr
from ops import environments, mirror
from ops.promotion import drift
from ops.promotion.comparison import Comparison
from ops.promotion.sides import Side
from ui.overview.activity import start_button
from ui.overview.environments import ago
from ui.results import results
from ui.shell import navigation
from ui.widgets.markup import quiet


def show() -> None:
    names = environments.names()
    if len(names) < 2:
        return
    st.subheader(tr("Drift"), anchor=False)
    if not mirror.MirrorOptions.load().is_on:
        quiet(tr("The mirror is off, so drift is not followed."))
        st.page_link(navigation.page("changes"), label=tr("Compare on the Changes page"))
        return
    sides = {name: _side(name) for name in names}
    for source, target in pairwise(names):
        ours, theirs = sides[source], sides[target]
        found = Comparison(ours, theirs) if ours and theirs else None
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"{source} → {target}   {_standing(found)}")
            start_button(
                tr("Compare"), "compare_environments", {"source": source, "target": target}
            )
        if found and found.differing:
            key = f"differences-{source}-{target}"
            details = st.expander(tr("Differences"), type="compact", key=key, on_change="rerun")
            if details.open:
                with details:
                    results.show(drift.report(found).parts_for_reader())


def _side(name: str) -> Side | None:
    try:
        view = mirror.last_known(name)
    except Refused:  # The environment's card says that it needs one's own sign-in.
        return None
    return Side(view) if view else None


def _standing(found: Comparison | None) -> str:
    if found is None:
        return tr("Not compared yet.")
    at = min(side.view.at for side in found.sides)
    text = tr("Differences: {count}, as of {when}.", count=len(found.rows()), when=ago(at))
    if found.unread:
        text += " " + tr("Not read yet: {count}.", count=len(found.unread))
    return text
