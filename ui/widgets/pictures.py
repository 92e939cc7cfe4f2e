"""A change's pictures side by side: the source and the target, or before and after."""

import streamlit as st

from core.errors import DashwardenError, Unavailable
from core.text import tr
from db.columns import Json
from db.models import Change, ChangeState
from ops.changes import ledger
from ops.kinds import ASSETS
from ops.pictures.store import Picture
from tools import change_pictures
from tools.change_pictures import Side
from ui.results import picture
from ui.shell.session import action, showing_errors, signed_in, when
from ui.widgets.markup import plain, quiet

POLL_SECONDS = 2


def offer(user: str, change: Change, outline: Json) -> None:
    """Nothing is read or drawn for this until it is switched on."""
    has_assets = any(each["kind"] in ASSETS for each in outline["objects"])
    if not (has_assets and change_pictures.are_offered(user, change)):
        return
    if st.toggle(tr("Show pictures"), key=f"pictures-{change.id}"):
        _pictures(change.id)


@st.fragment(run_every=POLL_SECONDS)
def _pictures(change_id: str) -> None:
    user, change = signed_in(), ledger.get(change_id)
    if not change_pictures.are_offered(user.name, change):
        return
    if change.other_servers:
        quiet(tr("The pictures show only what changes on {name}.", name=change.environment))
    with showing_errors():
        if (subjects := change_pictures.subjects(change)) is None:
            quiet(tr("Taking the picture…"))
        elif not subjects.dashboards:
            quiet(tr("No dashboard shows what this changes."))
        else:
            dashboard = _choose(change, subjects.dashboards)
            sides = change_pictures.sides(change)
            for column, side in zip(st.columns(len(sides)), sides, strict=True):
                with column:
                    if side is Side.BEFORE and dashboard in subjects.created:
                        st.markdown(f"**{plain(_heading(change, side))}**")
                        quiet(tr("The change creates this dashboard."))
                    else:
                        _side(change, side, dashboard)
            if subjects.charts:
                quiet(tr("An orange frame marks a chart that changes, or whose dataset does."))


def _choose(change: Change, titles: dict[str, str]) -> str:
    if len(titles) == 1:
        return next(iter(titles))
    key = f"pictured-{change.id}"
    return st.selectbox(tr("Dashboard"), list(titles), format_func=titles.__getitem__, key=key)


def _side(change: Change, side: Side, dashboard: str) -> None:
    heading = st.empty()
    heading.markdown(f"**{plain(_heading(change, side))}**")
    try:
        taken = change_pictures.picture(change, side, dashboard)
    except DashwardenError as error:
        quiet(error)
        if isinstance(error, Unavailable):
            st.button(
                tr("Retry"),
                key=f"retake-{change.id}-{side}",
                on_click=action(lambda _user: change_pictures.forget(change, side, dashboard)),
            )
        return
    if taken is None:
        quiet(tr("Taking the picture…"))
        return
    time = when(taken.taken_at, with_zone=True)
    heading.markdown(f"**{plain(_heading(change, side, taken))}** · {plain(time)}")
    picture.with_notes(taken)


def _heading(change: Change, side: Side, taken: Picture | None = None) -> str:
    if change.state is not ChangeState.APPLIED:
        return change_pictures.place_of(change, side)
    if side is Side.BEFORE:
        return tr("Before")
    is_late = taken is not None and change_pictures.is_late(change, taken)
    return tr("Later, perhaps with other changes") if is_late else tr("After")
