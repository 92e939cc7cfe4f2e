from itertools import pairwise

import streamlit as st

from core.text import tr
from ops import environments
from tools.jobs import findings
from tools.presentation import without_empty_columns
from ui.overview.activity import start_button
from ui.overview.environments import ago
from ui.widgets.tables import table


def show() -> None:
    names = [environment.name for environment in environments.everything()]
    if len(names) > 1:
        st.subheader(tr("Drift"), anchor=False)
    for source, target in dict.fromkeys([*pairwise(names), *findings.compared_pairs(names)]):
        found = findings.drift(source, target)
        standing = (
            tr("Differences: {count}, as of {when}.", count=len(found.rows), when=ago(found.at))
            if found.at
            else tr("Not compared yet.")
        )
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(f"{source} → {target}   {standing}")
            start_button(
                tr("Compare"), "compare_environments", {"source": source, "target": target}
            )
        if found.rows:
            key = f"differences-{source}-{target}"
            details = st.expander(tr("Differences"), type="compact", key=key, on_change="rerun")
            if details.open:
                with details:
                    table(without_empty_columns(found.rows))
