from datetime import datetime

import streamlit as st

from access.roles import require
from agent.conversation.context import tool_context
from core.clock import now
from core.text import tr
from db.models import Role
from ops import environments
from ops.changes import change_log
from ops.promotion import drift
from tools import gate
from tools.calls import Call, Caller
from tools.labels import CODES
from ui.changes import ledger
from ui.results import results
from ui.shell.session import action, when
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table

SIGNS = {"reference": "●", "same": "✓", "differs": "≠", "missing": "–", "unreachable": "✕"}


def show(user: str) -> None:
    names = tuple(environment.name for environment in environments.everything())
    if len(names) < 2:
        st.info(tr("Drift needs two environments. Add another one in Settings."))
        return
    st.button(tr("Compare again"), icon=":material/refresh:", key="drift", on_click=_measured.clear)
    with st.spinner(tr("Reading every dashboard…")):
        found, at = _measured(names, change_log.last_update(), environments.viewpoint())
    for cause in found.failures.values():
        st.warning(plain(cause))
    # The space keeps an environment's name from being taken for one of our column keys.
    table(
        [
            {"dashboard": row.title}
            | {f"{name} ": f"{SIGNS[how]} {CODES[how]}" for name, how in row.standings.items()}
            for row in found.rows
        ]
    )
    quiet(
        tr("As of {time}. Each is compared with the first environment that has it.", time=when(at))
    )
    _details(user, [row for row in found.rows if "differs" in row.standings.values()])


@st.cache_resource(ttl=300, max_entries=8, show_spinner=False)
def _measured(
    names: tuple[str, ...], last_change: object, viewpoint: str | None
) -> tuple[drift.DriftTable, datetime]:
    """The arguments are only the cache's key."""
    return drift.table(), now()


def _details(user: str, rows: list[drift.DriftRow]) -> None:
    if not rows:
        return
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
            outcome = gate.run(
                tool_context(user),
                Call(tool="compare_environments", arguments=arguments),
                Caller.PERSON,
            )
            st.text(f"{source} → {target}: {outcome.summary}")
            results.show(outcome.parts_for_reader())
            if require(user).role.covers(Role.OPERATOR):
                st.button(
                    plain(tr("Plan its migration to {target}", target=target)),
                    key=f"align-{target}",
                    on_click=action(ledger.request, "execute_migration", arguments),
                )
