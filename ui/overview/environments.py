"""A card for each environment: its health, its charts, its last backup."""

from datetime import datetime

import streamlit as st

from agent.background import connections
from core.clock import now
from core.text import tr
from db.models import Environment, Role, User
from ops import backups, environments
from ops.mirror import MirrorOptions
from tools.jobs import findings
from ui.chat.sidebar import badge
from ui.overview.activity import start_button
from ui.shell import navigation
from ui.widgets import mirror_standing
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table

IN_A_ROW = 3


def show(user: User) -> None:
    known = environments.everything()
    if not known:
        st.info(plain(environments.NONE_YET), icon=":material/dns:")
        st.page_link(navigation.page("settings"), label=tr("Connect a Superset"))
    links = {link.name: link for link in connections.links()}
    for start in range(0, len(known), IN_A_ROW):
        columns = st.columns(min(len(known), IN_A_ROW), border=True)
        for column, environment in zip(columns, known[start:], strict=False):
            with column:
                _card(user, environment, links[environment.name])
    broken = [
        {"name": chart["name"], "environment": environment.name}
        | {key: chart.get(key) for key in ("dashboard", "message", "url")}
        for environment in known
        for chart in findings.broken_charts(environment.name).rows
    ]
    if broken:
        st.subheader(tr("Broken charts"), anchor=False)
        table(broken)


def ago(moment: datetime) -> str:
    minutes = int((now() - moment).total_seconds() // 60)
    if minutes < 120:
        return tr("{count} min ago", count=minutes) if minutes else tr("just now")
    if minutes < 48 * 60:
        return tr("{count} h ago", count=minutes // 60)
    return tr("{count} d ago", count=minutes // (24 * 60))


def _card(user: User, environment: Environment, link: connections.Link) -> None:
    name = environment.name
    guards = {tr("Protected"): environment.protected, tr("Four eyes"): environment.four_eyes}
    st.markdown(" ".join([badge(link), *(f":gray-badge[{g}]" for g, on in guards.items() if on)]))
    quiet(link.message or tr("Connecting…"))
    if MirrorOptions.load().is_on:
        mirror_standing.show(environment)
    checked, backed_up = findings.broken_charts(name), _last_backups().get(environment.server)
    with st.container(horizontal=True):
        st.metric(tr("Broken charts"), len(checked.rows) if checked.at else "–")
        st.metric(tr("Last backup"), ago(backed_up) if backed_up else "–")
    quiet(tr("Checked {when}.", when=ago(checked.at)) if checked.at else tr("Not checked yet."))
    if checked.at and not checked.is_whole:
        quiet(tr("That covered only some dashboards."))
    with st.container(horizontal=True):
        start_button(tr("Check"), "check_dashboard", {"environment": name, "dashboards": ["*"]})
        if user.role.covers(Role.OPERATOR):
            start_button(tr("Back up"), "run_backup", {"environment": name})
        if link.given_up:
            st.button(
                tr("Reconnect"),
                key=f"reconnect-{name}",
                on_click=connections.look_again,
                args=[name],
            )


def _last_backups() -> dict[str | None, datetime]:
    return {backup.server: backup.created_at for backup in reversed(backups.listing().backups)}
