import streamlit as st

from agent.conversation.context import tool_context
from core.clock import now
from core.text import tr
from ops import environments
from ops.promotion import overview
from tools import gate
from tools.calls import Call, Caller
from ui.changes import ledger
from ui.results import offers, results
from ui.shell.session import when
from ui.widgets import standings
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table


def show(user: str) -> None:
    if len(environments.names()) < 2:
        st.info(tr("Drift needs two environments. Add another one in Settings."))
        return
    st.button(tr("Compare again"), icon=":material/refresh:", key="drift")
    with st.spinner(tr("Reading every dashboard…")):
        found = overview.table()
    for cause in found.failures.values():
        st.warning(plain(cause))
    for name, at in found.as_of.items():
        st.info(plain(tr("{name} is shown as it was at {time}.", name=name, time=when(at))))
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
            time=when(now()),
        )
    )
    if differing := [row for row in found.rows if "differs" in row.standings.values()]:
        _details(user, differing)


def _details(user: str, rows: list[overview.DriftRow]) -> None:
    titles = {row.uuid: row.title for row in rows}
    uuid = st.selectbox(
        tr("Show the differences of"),
        list(titles),
        index=None,
        format_func=titles.__getitem__,
        placeholder=tr("Choose"),
        key="drifted",
    )
    for row in (row for row in rows if row.uuid == uuid):
        source = next(name for name, how in row.standings.items() if how == "reference")
        for target in (name for name, how in row.standings.items() if how == "differs"):
            arguments = {"source": source, "target": target, "dashboards": [uuid]}
            call = Call(tool="compare_environments", arguments=arguments)
            outcome = gate.run(tool_context(user), call, Caller.PERSON)
            st.text(f"{source} → {target}: {outcome.summary}")
            results.show(outcome.parts_for_reader())
            offers.show(user, outcome.parts_for_reader(), ledger.request, key=target)
