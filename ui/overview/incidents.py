"""The open incidents, each with its fix, and an admin's digest of the week."""

from datetime import timedelta

import streamlit as st

from access.readers import Topic, may_read
from core.clock import now
from core.names import some
from core.text import Text, localised, tr
from db.columns import Json
from db.models import Environment, IncidentState, Role, User
from ops import environments
from ops.results import offer, redaction
from ops.watch import digest, incidents, notices
from tools.library.watch import fix_of
from ui.shell.session import action, when
from ui.widgets import hand_off
from ui.widgets.markup import literal, plain, quiet

SNOOZE = timedelta(days=1)
MOST_NAMED = 6
MOST_SHOWN = 10


def show(user: User) -> None:
    rows = [
        incidents.row(each, place.name)
        for place in _readable(user)
        for each in incidents.of(place, [IncidentState.OPEN])
    ]
    undelivered = notices.failures() if user.role is Role.ADMIN else []
    if not (rows or undelivered):
        return
    st.subheader(tr("Incidents"), anchor=False)
    for row in undelivered:
        about = {"address": row["notify"], "time": when(row["since"]), "cause": row["cause"]}
        st.error(
            plain(tr("Notices to {address} have not arrived since {time}. {cause}", **about)),
            icon=":material/notifications_off:",
        )
    awake = [row for row in rows if not row["snoozed_until"]]
    for row in sorted(awake, key=lambda row: bool(row["acknowledged_by"]))[:MOST_SHOWN]:
        _card(user, row)
    for row in (row for row in rows if row["snoozed_until"]):
        quiet(
            tr("Snoozed until {time}: {cause}", time=when(row["snoozed_until"]), cause=row["cause"])
        )
    if len(awake) > MOST_SHOWN:
        everything = offer(
            Text("Show all {count:#}", count=len(rows)), "list_incidents", status="open"
        )
        hand_off.button(user, everything, key="all-incidents")


def weekly_digest(user: User) -> None:
    if user.role is not Role.ADMIN:
        return
    card = st.expander(
        tr("The last seven days"), icon=":material/summarize:", key="digest", on_change="rerun"
    )
    for place in _readable(user) if card.open else []:
        heading, *lines = (redaction.text(line, user.role) for line in digest.of(place, now()))
        card.markdown(f"**{plain(heading)}**")
        card.html(literal("\n".join(map(str, lines))))


def _readable(user: User) -> list[Environment]:
    return [each for each in environments.everything() if incidents.may_read(user.name, each)]


def _card(user: User, row: Json) -> None:
    with st.container(border=True, gap="xsmall", key=f"incident-{row['id']}"):
        st.markdown(f":red[●] **{plain(row['cause'])}**")
        facts = [tr("On {name} since {time}.", name=row["environment"], time=when(row["since"]))]
        if row["dashboards"]:
            facts.append(
                tr("Dashboards affected: {titles}.", titles=some(row["dashboards"], MOST_NAMED))
            )
        if row["owners"]:
            facts.append(tr("Owners: {names}.", names=some(row["owners"], MOST_NAMED)))
        if row["acknowledged_by"]:
            facts.append(tr("{user} is working on it.", user=row["acknowledged_by"]))
        quiet(" ".join([*facts, *localised(row["changed_before"])]))
        if row["message"] and not row["fix"] and may_read(user.role, Topic.ROWS):
            quiet(redaction.text(row["message"], user.role))
        if user.role.covers(Role.OPERATOR):
            _buttons(user, row)


def _buttons(user: User, row: Json) -> None:
    key = row["id"]
    with st.container(horizontal=True):
        if row["fix"]:
            hand_off.button(user, fix_of(row), key=f"fix-{key}", icon=":material/build:")
        elif row["dashboards"]:
            check = offer(
                Text("Find the cause"),
                "check_dashboard",
                environment=row["environment"],
                dashboards=row["dashboards"],
            )
            hand_off.button(user, check, key=f"fix-{key}")
        if not row["acknowledged_by"]:
            st.button(
                tr("Acknowledge"),
                key=f"acknowledge-{key}",
                on_click=action(incidents.acknowledge, key),
            )
        st.button(
            tr("Snooze for a day"),
            key=f"snooze-{key}",
            on_click=action(incidents.snooze, key, SNOOZE),
        )
