"""A card for each environment: its health, its charts, its last backup."""

from datetime import datetime, timedelta

import streamlit as st

from agent.background import connections
from core.clock import now
from core.text import formatted, tr
from db.models import User
from ops.mirror import MirrorOptions
from tools.status.checks import Checks
from tools.status.environment import Status
from tools.status.estate import Estate
from ui.chat.sidebar import badge
from ui.overview.activity import start_button
from ui.widgets import mirror_standing
from ui.widgets.markup import quiet
from ui.widgets.tables import table

IN_A_ROW = 3


def show(user: User, estate: Estate, places: list[Status]) -> None:
    st.subheader(tr("Environments"), anchor=False)
    links = {link.name: link for link in connections.links()}
    for start in range(0, len(places), IN_A_ROW):
        columns = st.columns(min(len(places), IN_A_ROW), border=True)
        for column, place in zip(columns, places[start:], strict=False):
            with column:
                _card(user, place, links[place.name])
    if len(places) > 1:
        _drift(estate)
    broken = [
        {"name": chart["name"], "environment": place.name}
        | {key: chart.get(key) for key in ("dashboard", "message", "url")}
        for place in places
        for chart in place.checks.broken
    ]
    if broken:
        st.subheader(tr("Broken charts"), anchor=False)
        table(broken)


def ago(moment: datetime) -> str:
    age = now() - moment
    return formatted(age, "ago") if age >= timedelta(minutes=2) else tr("just now")


def _card(user: User, place: Status, link: connections.Link) -> None:
    environment, here = place.environment, {"environment": place.name}
    guards = {tr("Protected"): environment.protected, tr("Four eyes"): environment.four_eyes}
    st.markdown(" ".join([badge(link), *(f":gray-badge[{g}]" for g, on in guards.items() if on)]))
    if not link.up:  # Its message counts dashboards, and may be older than the figures below.
        quiet(link.message or tr("Connecting…"))
    checks, reports, backup = place.checks, place.reports, place.last_backup
    with st.container(horizontal=True):
        st.metric(tr("Broken charts"), _broken(checks))
        st.metric(
            tr("Reports in trouble"),
            len(reports.troubled) if reports and not reports.problem else "?",
        )
        st.metric(tr("Last full backup"), ago(backup.created_at) if backup else "–")
    with st.container(gap="xxsmall"):
        quiet(_coverage(checks))
        if reports and reports.problem and link.up:
            quiet(reports.problem)
        if MirrorOptions.load().is_on:
            mirror_standing.show(environment)
    with st.container(horizontal=True):
        everything = here | {"dashboards": ["*"]}
        start_button(user, tr("Check"), "check_dashboard", everything, key=f"check-{place.name}")
        start_button(user, tr("Back up"), "run_backup", here, key=f"backup-{place.name}")


def _broken(checks: Checks) -> str:
    """Zero only if all were checked."""
    count = len({(row["id"], row["name"]) for row in checks.broken})
    return str(count) if checks.is_whole else f"≥ {count}" if count else "?"


def _coverage(checks: Checks) -> str:
    if not checks.checked:
        return tr("It has no charts to check.") if checks.total == 0 else tr("Not checked yet.")
    return tr(
        "{count:#} of {total:# dashboard|# dashboards} checked. The oldest check was {when}.",
        count=len(checks.checked),
        total=checks.total or "?",
        when=ago(min(each.at for each in checks.checked)),
    )


def _drift(estate: Estate) -> None:
    """From the same rows as the Assets page and the Drift tab."""
    standings = [set(row.standings.values()) for row in estate.rows("dashboard")]
    if not MirrorOptions.load().is_on:
        quiet(tr("The mirror is off, so drift is not followed."))
    elif lagging := estate.lagging():
        quiet(tr("A change to {names} is still being read.", names=lagging))
    elif len(estate.sides) > 1:
        quiet(
            tr(
                "Among {names:list}, {differing:# dashboard differs|# dashboards differ}, "
                "{missing:# is|# are} missing somewhere, and {unread:# has|# have} not been "
                "compared yet. As of {when}.",
                names=list(estate.sides),
                differing=sum("differs" in each for each in standings),
                missing=sum("missing" in each for each in standings),
                unread=sum("unread" in each for each in standings),
                when=ago(min(side.view.at for side in estate.sides.values())),
            )
        )
