"""What an empty conversation shows."""

import streamlit as st

from agent.background import connections
from agent.conversation.context import tool_context
from agent.model import server
from core.text import language, tr
from db.models import Role
from ops import environments
from tools.examples import example
from tools.policy import permitted_tools
from ui.chat import view as chat
from ui.chat.view import ChatView
from ui.shell import navigation
from ui.shell.session import action
from ui.widgets.markup import plain
from ui.widgets.suggestions import names_on

SHOWN_FIRST = (
    "search_dashboards",
    "execute_migration",
    "check_dashboard",
    "compare_environments",
    "get_dashboard",
    "get_health_summary",
    "show_capabilities",
)
NEED_TWO_ENVIRONMENTS = ("execute_migration", "compare_environments")
NEED_A_DASHBOARD = ("execute_migration", "get_dashboard", "check_dashboard")


def show(view: ChatView) -> None:
    st.space("medium")
    st.title(tr("What needs doing?"), anchor=False)
    st.caption(tr("Every change is shown as a plan first. Nothing happens until it is confirmed."))
    if not environments.everything():
        st.info(plain(environments.NONE_YET), icon=":material/dns:")
        if view.user.role is Role.ADMIN:
            st.page_link(navigation.page("start"), label=tr("Connect a Superset"))
        return
    with st.container(horizontal=True):
        for name, prompt in _prompts(view).items():
            st.button(plain(prompt), key=f"example-{name}", on_click=action(chat.send, prompt))
    if not server.is_configured():
        st.caption(
            tr(
                "No model is connected, so Dashwarden understands plain commands like these, "
                "and not free conversation."
            )
        )


def _prompts(view: ChatView) -> dict[str, str]:
    known = sorted(environments.everything(), key=lambda environment: environment.protected)
    source_is_up = any(link.up for link in connections.links() if link.name == known[0].name)
    titles = names_on(known[0].name, "dashboard") if source_is_up else []
    usable = {tool.name for tool in permitted_tools(tool_context(view.user.name))}
    usable -= set(NEED_TWO_ENVIRONMENTS if len(known) < 2 else ())
    usable -= set(() if titles else NEED_A_DASHBOARD)
    subjects = {"check_dashboard": tr("all dashboards")}
    return {
        name: example(name, language.get(), dashboard=subjects.get(name, next(iter(titles), None)))
        for name in SHOWN_FIRST
        if name in usable
    }
