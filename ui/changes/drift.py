import streamlit as st

from access.roles import require
from agent.conversation.context import tool_context
from core.text import localised, tr
from db.columns import Json
from db.models import Role
from ops import environments
from ops.promotion import overview, pinning
from ops.promotion.comparison import comparing
from tools import gate
from tools.calls import Call, Caller, Status
from tools.presentation import NO_VALUE, cell, label
from tools.status import estate
from ui.changes import ledger
from ui.results import offers, results
from ui.shell.session import action, when
from ui.widgets import standings, superset_terms
from ui.widgets.markup import literal, plain, quiet
from ui.widgets.slow_work import SlowWork
from ui.widgets.tables import table

MOST_LINES = 50


def show(user: str) -> None:
    if len(environments.names()) < 2:
        st.info(tr("Drift needs two environments. Add another one in Settings."))
        return
    reading = SlowWork[overview.DriftTable]("drift", tr("Reading every dashboard…"))
    is_asked = st.button(tr("Compare again"), icon=":material/refresh:", key="drift")
    if is_asked or not reading.is_started:
        reading.start(overview.table)
    if (found := reading.take()) is None:
        return
    for cause in found.failures.values():
        st.warning(plain(cause))
    for name, at in found.as_of.items():
        st.info(plain(tr("{name} is shown as it was on {time}.", name=name, time=when(at))))
    # The space keeps an environment's name from being taken for one of our column keys.
    table(
        [
            {"dashboard": row.title}
            | {f"{name} ": standings.worded(how) for name, how in row.standings.items()}
            for row in found.rows
        ]
    )
    quiet(
        tr(
            "As of {time}. Each is compared with the first environment that has it.",
            time=when(found.at),
        )
    )
    if differing := [row for row in found.rows if "differs" in row.standings.values()]:
        _details(user, differing)
    _pins(user)


def _details(user: str, rows: list[overview.DriftRow]) -> None:
    titles = {row.uuid: row.title for row in rows}
    uuid = st.selectbox(
        tr("Show the differences of"),
        list(titles),
        index=None,
        format_func=titles.__getitem__,
        placeholder=tr("Choose"),
        key="drifted",
        persist_state="page",
    )
    for row in (row for row in rows if row.uuid == uuid):
        source = next(name for name, how in row.standings.items() if how == "reference")
        for target in (name for name, how in row.standings.items() if how == "differs"):
            arguments = {"source": source, "target": target, "dashboards": [uuid]}
            call = Call(tool="compare_environments", arguments=arguments)
            outcome = gate.run(tool_context(user), call, Caller.PERSON)
            st.text(f"{source} → {target}: {outcome.summary}")
            parts = outcome.parts_for_reader()
            results.show([part for part in parts if "pins" not in part.data])
            offers.show(user, outcome.parts_for_reader(), ledger.request, key=target)
            if outcome.status is Status.DONE and require(user).role.covers(Role.OPERATOR):
                _offer_pins(source, target, row.uuid)


def _offer_pins(source: str, target: str, dashboard: str) -> None:
    with comparing(source, target, [dashboard]) as comparison:
        found = pinning.offers(comparison)
    if found:
        quiet(
            tr(
                "A pinned value belongs to {name}: it does not count as drift, and no migration "
                "changes it.",
                name=target,
            )
        )
    for number, (row, offer) in enumerate(found[:MOST_LINES]):
        title = f"{row['name']} · {superset_terms.field(row['field'])}"
        _line(title, superset_terms.row(row)["target"], offer, f"pin-{target}-{number}")


def _pins(user: str) -> None:
    found = [each for side in estate.current().sides.values() for each in pinning.listed(side)]
    if not found:
        return
    st.subheader(label("pins"), anchor=False)
    may_release = require(user).role.covers(Role.OPERATOR)
    for number, (row, offer) in enumerate(found):
        value = (
            cell("status", "gone") if row["status"] == "gone" else superset_terms.row(row)["value"]
        )
        title = f"{row['environment']} · {row['name']} · {superset_terms.field(row['path'])}"
        _line(title, value, offer if may_release else None, f"release-{number}")


def _line(title: str, value: object, offer: Json | None, key: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(literal(f"{title}: {cell('value', localised(value)) or NO_VALUE}"), width="stretch")
        if offer:
            start = action(ledger.request, offer["tool"], offer["arguments"])
            st.button(plain(offer["title"]), key=key, on_click=start)
