"""What needs attention, each item with the button that mends it."""

from html import escape
from typing import get_args

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from agent.background import connections
from core.text import Text, tr
from db.models import ChangeState, Role, User
from ops.changes import change_log, ledger
from tools.jobs import health
from tools.status import attention
from tools.status.environment import Status
from tools.status.estate import Estate
from ui.overview.activity import start_button
from ui.shell import navigation
from ui.widgets import hand_off
from ui.widgets.markup import quiet

IN_THE_BACKGROUND = (Text("Check"), Text("Back up"))
"""These need no reading afterwards: the page itself shows what came of them."""


def show(user: User, estate: Estate, places: list[Status]) -> None:
    st.subheader(tr("Needs attention"), anchor=False)
    away = [link for link in connections.links() if link.up is False]
    items = attention.items(
        estate, [p for p in places if p.name not in {each.name for each in away}]
    )
    elsewhere = _elsewhere(user)
    with st.container(gap="xsmall", key="attention"):
        for link in away:
            with _line("bad", link.message or link.name):
                st.button(
                    tr("Reconnect"),
                    key=f"reconnect-{link.name}",
                    on_click=connections.look_again,
                    args=[link.name],
                )
        for urgency in get_args(attention.Urgency):
            for text, page in [each[1:] for each in elsewhere if each[0] == urgency]:
                with _line(urgency, text):
                    _link(page)
            for item in [each for each in items if each.urgency == urgency]:
                with _line(urgency, item.text):
                    _button(user, item)
    if not (away or elsewhere or items):
        quiet(tr("Nothing that Dashwarden knows of. The cards below say what it has looked at."))


def _button(user: User, item: attention.Item) -> None:
    mend = item.mend
    key = "-".join(map(str, ["mend", mend["tool"], *mend["arguments"].values(), item.urgency]))
    if mend["title"] in IN_THE_BACKGROUND:
        start_button(user, str(mend["title"]), mend["tool"], mend["arguments"], key=key)
    else:
        hand_off.button(user, mend, key=key)


def _link(page: str) -> None:
    tab = {"settings-tab": tr("Schedules")} if page == "settings" else None
    st.page_link(navigation.page(page), icon=":material/arrow_forward:", query_params=tab)


def _elsewhere(user: User) -> list[tuple[str, Text, str]]:
    """Each an urgency, a sentence, and the page on which it is dealt with."""
    found = []
    if waiting := change_log.pending_for(user.name):
        title = change_log.title_of(waiting[0], user.role)
        one = Text("Waiting for a decision: {title}", title=title)
        many = Text("{count:# request waits|# requests wait} for a decision.", count=len(waiting))
        found.append(("middling", many if waiting[1:] else one, "changes"))
    found += [
        (
            "middling",
            Text("Not finished yet: {title}", title=change_log.title_of(each, user.role)),
            "changes",
        )
        for each in ledger.in_state(ChangeState.APPLYING)
        if each.release is None
    ]
    found += [
        (
            "bad",
            Text(
                "A scheduled release was not applied: {title}. {cause}",
                title=change_log.title_of(each, user.role),
                cause=result.summary,
            ),
            "changes",
        )
        for each in change_log.missed()
        if (result := change_log.result_of(each, user.role))
    ]
    found += [
        (
            "bad",
            Text("Failed, and left half done: {title}", title=change_log.title_of(each, user.role)),
            "changes",
        )
        for each in change_log.left_half_done()
    ]
    return found + [
        ("bad", Text("{name}: {cause}", name=check.name, cause=check.message), "settings")
        for check in (health.checks() if user.role is Role.ADMIN else [])
        if check.status != "ok"
    ]


def _line(urgency: str, text: object) -> DeltaGenerator:
    line = st.container(horizontal=True, vertical_alignment="center")
    line.html(
        f'<div class="dw-item"><span class="dw-{urgency}">●</span> {escape(str(text))}</div>',
        width="stretch",
    )
    return line
