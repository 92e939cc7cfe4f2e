"""One message, and all that the router makes of it."""

import json

import streamlit as st

from agent.router import live_names, tuning
from agent.router.explanation import Explanation, explain, why_no_command
from agent.router.names import Names
from agent.router.routing import LOOK_UP, PREFETCHED, Route, router
from agent.router.scorer import Score
from core.text import Text, formatted, tr
from tools.catalogue import catalogue
from tools.policy import ToolPolicy
from ui.router import examples
from ui.router.review import SIGNALS
from ui.widgets.markup import plain, quiet
from ui.widgets.tables import table

SWITCHED_OFF = Text("switched off")
MOST_CHARTED = 14


def show(_user: str) -> None:
    message, before = st.columns([3, 2])
    text = message.text_input(
        tr("Message"), placeholder=tr("For example: is prod the same as dev?"), key="trial"
    )
    context = before.text_input(tr("The message before (optional)"), key="trial-context")
    drafted = tuning.draft() != tuning.published() and st.toggle(
        tr("Use the draft"), key="trial-draft"
    )
    if drafted:
        st.warning(tr("This is the draft. Chat does not use it until it is published."))
    if not text.strip():
        quiet(tr("Type a message to see which tools the model would get, and why. Nothing is run."))
        return
    current, names = router(tuning.draft() if drafted else None), live_names.current()
    current.scorer.embed_examples()
    found = explain(current, names, text, context, off=ToolPolicy.load().disabled)
    _verdict(found, text, names)
    _as_example(found.route)
    st.vega_lite_chart(_chart(found, current.tuning.cut), width="stretch")
    quiet(tr("Faint tools are not offered. The dashed line is the cut, and a dot is the total."))
    table(_rows(found, current.tuning.cut))


def _as_example(route: Route) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        tool = st.selectbox(
            tr("The tool that this message needs"),
            sorted(catalogue()),
            index=None,
            placeholder=tr("Choose"),
            key="trial-tool",
            width=360,
        )
        if tool:
            examples.button(tr("Add as an example"), tool, route.masked.text, key="trial-example")


def _verdict(found: Explanation, text: str, names: Names) -> None:
    if call := found.direct:
        command = f"{call.tool} {json.dumps(call.arguments, ensure_ascii=False)}"
        st.success(plain(tr("A direct command: {command}", command=command)))
        if any(score.tool == call.tool for score in found.switched_off):
            refusal = tr(
                "“{tool}” is switched off. An admin can enable it in Settings.",
                tool=catalogue()[call.tool].title,
            )
            st.warning(plain(refusal))
    else:
        st.info(plain(tr("No direct command. {reason}", reason=why_no_command(text, names))))
    figures = {
        tr("Tools offered"): len(found.route.tools),
        tr("Prefetch"): tr("yes") if found.route.prefetch else tr("no"),
        tr("Time, ms"): round(found.milliseconds),
        tr("Tokens saved"): formatted(round(found.saving, 2), "percent"),
    }
    with st.container(horizontal=True):
        for name, value in figures.items():
            st.metric(name, str(value))
    if hidden := [f"{words} → [{kind}]" for kind, words in found.route.masked.hidden]:
        quiet(tr("Masked: {names}.", names=hidden))


def _chart(found: Explanation, cut: float) -> dict[str, object]:
    route = found.route
    shown = [s for i, s in enumerate(found.scores) if i < MOST_CHARTED or s.tool in route.slots]
    titles = {s.tool: f"{s.tool} ({SWITCHED_OFF})" for s in found.switched_off}
    parts = [
        {
            "tool": titles.get(score.tool, score.tool),
            "signal": str(name),
            "score": round(getattr(score, signal), 2),
            "total": round(score.total, 2),
            "opacity": 1 if score.tool in route.slots else 0.35,
        }
        for score in shown
        for signal, name in SIGNALS.items()
    ]
    rows = {
        "field": "tool",
        "sort": [titles.get(score.tool, score.tool) for score in shown],
        "axis": {"title": None, "labelLimit": 280, "labelOverlap": False},
    }
    colours = {
        "domain": list(map(str, SIGNALS.values())),
        "range": ["#0f9d8a", "#e0a030", "#5b7fd6"],
    }
    bars = {
        "x": {"field": "score", "type": "quantitative", "title": None},
        "y": rows,
        "color": {
            "field": "signal",
            "scale": colours,
            "legend": {"title": None, "orient": "top", "columns": 2},
        },
        "opacity": {"field": "opacity", "type": "quantitative", "scale": None},
    }
    totals = {"x": {"field": "total", "type": "quantitative"}, "y": rows}
    return {
        "data": {"values": parts},
        "height": 24 * len(shown) + 90,
        "layer": [
            {"mark": "bar", "encoding": bars},
            {"mark": {"type": "circle", "color": "gray", "size": 50}, "encoding": totals},
            {
                "mark": {"type": "rule", "color": "#e0483f", "strokeDash": [4, 4]},
                "encoding": {"x": {"datum": cut}},
            },
        ],
    }


def _rows(found: Explanation, cut: float) -> list[dict[str, object]]:
    return [
        {"tool": score.tool, "offered": _why(found, score, cut), "hits": score.hits}
        | {name: f"{getattr(score, name):.2f}" for name in (*SIGNALS, "total")}
        for score in found.scores
    ]


def _why(found: Explanation, score: Score, cut: float) -> str:
    route = found.route
    if score in found.switched_off:
        return str(SWITCHED_OFF)
    if score.tool == PREFETCHED and route.prefetch:
        return tr("prefetched")
    if score.tool == LOOK_UP:
        return tr("always")
    if score.tool in route.slots:
        return tr("yes")
    return tr("no slot left") if score.total >= cut else ""
