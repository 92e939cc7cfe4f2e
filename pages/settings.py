import streamlit as st

from core.text import Text, tr
from db.models import Role
from ui.settings import (
    account,
    backups_and_git,
    databases,
    defaults,
    environments,
    mirror,
    model,
    runbooks,
    schedules,
    tools,
    users,
)
from ui.shell import navigation
from ui.shell.session import signed_in
from ui.widgets.tabs import Sections, lazy_tabs

user = signed_in()
sections: Sections = {}
if user.role is Role.ADMIN:
    sections[Text("Environments")] = environments.show
    sections[Text("Databases")] = databases.show
    sections[Text("Model")] = model.show
    sections[Text("Users")] = users.show
    sections[Text("Backups and git")] = backups_and_git.show
    sections[Text("Mirror")] = mirror.show
    sections[Text("Schedules")] = schedules.show
    sections[Text("Runbooks")] = runbooks.show
    sections[Text("Tools")] = tools.show
sections[Text("My account")] = account.show
sections[Text("My defaults")] = defaults.show

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Settings"), anchor=False)
    if user.role is Role.ADMIN:
        st.page_link(navigation.page("start"))
lazy_tabs("settings-tab", user.name, sections)
