import streamlit as st

from access.preferences import save_preferences
from core.text import tr
from ops.results.privacy import ModelPrivacy
from tools.catalogue import catalogue
from tools.policy import ToolPolicy
from tools.spec import Risk
from ui.shell.session import announce
from ui.widgets.stored_fields import StoredFields, merge_lists


def show(user: str) -> None:
    policy, privacy = ToolPolicy.load(), ModelPrivacy.load()
    optional = [name for name, tool in catalogue().items() if tool.risk is not Risk.CHANGE]
    fields = StoredFields("tools")
    off = [name for name in policy.disabled if name in catalogue()]
    held = [name for name in policy.confirmed if name in optional]
    with st.form("tools", border=False):
        disabled = st.multiselect(
            tr("Tools switched off for everybody"),
            catalogue(),
            placeholder=tr("None: all tools are enabled"),
            key=fields.key("disabled", off, merge_lists),
        )
        confirmed = st.multiselect(
            tr("Further tools that need confirmation"),
            optional,
            placeholder=tr("Choose"),
            key=fields.key("confirmed", held, merge_lists),
        )
        st.caption(tr("Tools that change Superset or make a commit always need it."))
        withheld = st.toggle(
            tr("Never send data rows to the model"),
            key=fields.key("withhold", privacy.withhold_rows),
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
            fields.saved()
            announce(tr("Saved."))
            st.rerun()
