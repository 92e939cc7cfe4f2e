"""One object in full. Each tab is a tool's result, so it has the gate's rights and its audit."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

import streamlit as st

from access.readers import Topic, may_read, role_of
from access.roles import require
from agent.conversation.context import tool_context
from core.clock import now
from core.text import Text, tr
from db.columns import Json
from db.models import User
from ops import environments
from ops.changes import change_log
from ops.kinds.fields import without
from ops.results import Notes, Part, Table, offer
from tools import gate
from tools.calls import Call, Caller, Outcome, Status
from tools.jobs import records
from tools.presentation import label, merged, of_type, without_empty_columns
from tools.status import checks, estate, lineage
from tools.status.assets import Row
from ui.browse import actions, addresses, listing
from ui.browse.listing import Choice
from ui.results import fields, graph, results
from ui.shell import navigation
from ui.shell.session import when
from ui.widgets import hand_off, jobs
from ui.widgets.markup import literal, plain, quiet
from ui.widgets.tables import table, text_of
from ui.widgets.tabs import Sections, lazy_tabs

PATIENCE_SECONDS = 2
KEPT = timedelta(minutes=1)
LINEAGE = ("needs", "used_by")
MOST_VERSIONS = 30
DONE_TO_IT = {
    "first_seen": Text("first seen"),
    "create": Text("created"),
    "change": Text("edited"),
    "remove": Text("deleted"),
}


def show_linked(user: User, address: addresses.Address) -> None:
    back = ":material/arrow_back:"
    st.button(tr("All assets"), icon=back, type="tertiary", on_click=navigation.clear_address)
    choice = Choice(address.kind, environments.get(address.environment).name, "")
    if rows := [row for row in listing.read(choice).rows if row.handle == address.asset]:
        actions.buttons(user, choice, rows)
        show(user, choice, rows[0])
    else:
        st.info(plain(tr("This asset is not known on {name}.", name=choice.environment)))


def show(user: User, choice: Choice, row: Row) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(plain(f"{row.name} · {choice.environment}"), anchor=False, width="content")
        if row.url:
            st.link_button(tr("Open in Superset"), row.url, icon=":material/open_in_new:")
    subject = {"environment": choice.environment, "kind": choice.kind}
    side = estate.current().sides.get(choice.environment)
    if row.handle is None:
        if side and side.view.versions([row.key], with_content=False)[row.key]:
            _versions(subject | {"name": row.key}, user.name)
        return
    [subject["name"]] = actions.handles(choice, [row.handle])
    if side and (verdict := checks.of(choice.environment, side.view).verdicts.get(row.handle)):
        _broken(verdict)
    role, kind = user.role, choice.kind
    tabs: list[tuple[Text, Callable[[Json, str], None], bool]] = [
        (Text("Definition"), _definition, True),
        (Text("Numbers"), _numbers, may_read(role, Topic.ROWS) and kind in ("dashboard", "chart")),
        (addresses.LINEAGE, partial(_lineage, row.handle), kind != "report"),
        (Text("Access"), _access, may_read(role, Topic.PEOPLE) and kind == "dashboard"),
        (Text("Usage"), _usage, kind == "dashboard"),
        (addresses.HISTORY, _versions, kind != "report"),
    ]
    sections: Sections = {title: partial(draw, subject) for title, draw, fits in tabs if fits}
    lazy_tabs(addresses.tabs_key(kind), user.name, sections)


def _broken(verdict: checks.Verdict) -> None:
    if rows := [row for row in verdict.rows if row["status"] == "broken"]:
        st.error(plain(tr("Charts that were broken at {time}:", time=when(verdict.at))))
        table([{key: row.get(key) for key in ("name", "url", "message")} for row in rows])


def _definition(subject: Json, user: str) -> None:
    parts = _parts(user, "get_asset", **subject)
    others = [part for part in parts if not isinstance(part, Table)]
    results.show([*others, Table(**without(merged(parts, Table), *LINEAGE))])


def _lineage(uuid: str, subject: Json, user: str) -> None:
    if parts := _parts(user, "get_asset", **subject):
        if side := estate.current().sides.get(subject["environment"]):
            _draw(lineage.of(side.view, uuid), uuid)
        tables = merged(parts, Table)
        for column, name in zip(st.columns(len(LINEAGE)), LINEAGE, strict=True):
            with column:
                st.markdown(f"**{plain(label(name))}**")
                if name in tables:
                    table(tables[name])
                else:
                    quiet(tr("nothing"))


def _draw(found: lineage.Lineage, root: str) -> None:
    numbers = {uuid: number for number, uuid in enumerate(found.rows)}
    nodes = {
        numbers[uuid]: ("" if uuid == root else f"{kind}s", name)
        for uuid, (kind, name) in found.rows.items()
    }
    graph.draw(nodes, {(numbers[needed], numbers[user]) for needed, user in found.edges})


def _numbers(subject: Json, user: str) -> None:
    arguments = {"environment": subject["environment"], "chart": subject["name"]}
    if subject["kind"] == "dashboard":
        needs = merged(_parts(user, "get_asset", **subject), Table).get("needs", [])
        names = [each["name"] for each in needs if each["kind"] == "chart"]
        chart = st.selectbox(tr("Chart"), names, key=f"numbers-of-{subject['name']}")
        arguments |= {"chart": chart, "dashboard": subject["name"]}
    if arguments["chart"]:
        results.show(_parts(user, "get_chart_data", tells=True, **arguments))


def _access(subject: Json, user: str) -> None:
    arguments = {"environment": subject["environment"], "dashboard": subject["name"]}
    results.show(_parts(user, "audit_permissions", tells=True, **arguments))


def _usage(subject: Json, user: str) -> None:
    arguments = {"environment": subject["environment"], "dashboards": [subject["name"]]}
    results.show(_parts(user, "get_usage", tells=True, **arguments))


def _versions(subject: Json, user: str) -> None:
    parts = _parts(user, "get_asset_history", **subject, limit=MOST_VERSIONS)
    tables = merged(parts, Table)
    for place, version in enumerate(tables.get("versions", [])):
        with st.container(border=True, gap="xsmall"):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.html(literal(_headline(version)), width="stretch")
                if place > 0 and version["action"] != "remove":
                    back = offer(
                        Text("Restore"), "restore_version", **subject, version=version["version"]
                    )
                    hand_off.button(require(user), back, key=f"restore-{place}")
            if version["fields"]:
                st.html(fields.html(version["fields"]))
    if len(tables.get("versions", [])) == MOST_VERSIONS:
        quiet(tr("Only the newest {count:#} are shown.", count=MOST_VERSIONS))
    if "parts" in tables:
        st.markdown(f"**{plain(label('parts'))}**")
        table(without_empty_columns(tables["parts"]))
    results.show(list(of_type(parts, Notes)))


def _headline(version: Json) -> str:
    facts = [tr("Version {number}", number=version["version"]), text_of("at", version["at"])]
    facts += [str(DONE_TO_IT[version["action"]])]
    facts += [] if version["action"] == "first_seen" else [version["by"]]
    facts += [tr("approved by {user}", user=version["approver"])] if version["approver"] else []
    return " · ".join(facts)


def _parts(user: str, tool: str, *, tells: bool = False, **arguments: object) -> list[Part]:
    """Kept for a minute or until the next change, as the page is drawn again at every click."""
    kept: dict[str, tuple[object, datetime, Outcome]] = st.session_state.setdefault(
        "asset-results", {}
    )
    stamp = change_log.last_update()
    for old, (then, at, outcome) in [*kept.items()]:
        if then != stamp or (at < now() - KEPT and "task_id" not in outcome.data):
            del kept[old]
    if (key := repr([user, role_of(user), tool, arguments])) not in kept:
        context = replace(tool_context(user), patience_seconds=PATIENCE_SECONDS)
        with st.spinner():
            outcome = gate.run(context, Call(tool=tool, arguments=arguments), Caller.PERSON)
        kept[key] = stamp, now(), outcome
    if job_id := kept[key][2].data.get("task_id"):
        if (ended := records.outcome_of(job_id)) is None:
            jobs.until_done(job_id)
            return []
        kept[key] = stamp, now(), ended
    outcome = kept[key][2]
    if outcome.status is not Status.DONE:
        st.warning(plain(outcome.summary))
        return []
    if tells:
        st.html(literal(str(outcome.summary)))
    return outcome.parts_for_reader()
