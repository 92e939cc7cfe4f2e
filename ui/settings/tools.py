import streamlit as st

from access.preferences import save_preferences
from core.text import tr
from ops.results.privacy import ModelPrivacy
from tools.catalogue import catalogue
from tools.policy import ToolPolicy
from tools.spec import Risk
from ui.shell.session import announce


def show(user: str) -> None:
    policy, privacy = ToolPolicy.load(), ModelPrivacy.load()
    optional = [name for name, tool in catalogue().items() if tool.risk is not Risk.CHANGE]
    with st.form("tools", border=False):
        disabled = st.multiselect(
            tr("Tools switched off for everybody"),
            catalogue(),
            [name for name in policy.disabled if name in catalogue()],
            placeholder=tr("None: all tools are enabled"),
            key="tools-disabled",
        )
        confirmed = st.multiselect(
            tr("Further tools that need confirmation"),
            optional,
            [name for name in policy.confirmed if name in optional],
            placeholder=tr("Choose"),
            key="tools-confirmed",
        )
        st.caption(tr("Tools that change Superset or make a commit always need it."))
        withheld = st.toggle(
            tr("Never send data rows to the model"), privacy.withhold_rows, key="tools-withhold"
        )
        st.caption(
            tr(
                "People still see the results of SQL. The model gets names, definitions, counts "
                "and error messages."
            )
        )
        if st.form_submit_button(tr("Save"), type="primary", key="tools-save"):
            save_preferences(user, ToolPolicy(disabled=disabled, confirmed=confirmed))
            if withheld != privacy.withhold_rows:
                save_preferences(user, ModelPrivacy(withhold_rows=withheld))
            announce(tr("Saved."))
            st.rerun()
