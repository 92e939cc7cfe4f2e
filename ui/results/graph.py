"""A dependency graph, from a table on the left to dashboards on the right."""

import textwrap

import streamlit as st

from core.text import tr
from db.columns import Json
from ops.kinds.counting import amount
from tools.presentation import label
from ui.widgets.markup import quiet

MOST_NODES = 40
"""Beyond this, the charts between a dataset and a dashboard are drawn as one box."""
MOST_BOXES = 200
FILLS = {
    "datasets": "#cdeee8",
    "charts": "#e3e8f0",
    "filters": "#fbeccb",
    "dashboards": "#d9e0fb",
    "reports": "#f3dcea",
    "rules": "#e4e4e4",
}
STYLE = """
    rankdir=LR; bgcolor=transparent; nodesep=0.12; ranksep=0.6;
    node [shape=box, style="filled,rounded", penwidth=0, fontname=Helvetica, fontsize=11,
          fontcolor="#1b2530", fillcolor=white, color="#12a08d", height=0.3, margin="0.15,0.05"];
    edge [color="#8a94a0", arrowsize=0.6];
"""

Node = tuple[str, str]
"""Its kind in the plural, which is empty for the one in question, and its name."""
Edge = tuple[int, int]


def show(graph: Json, tables: dict[str, list[Json]]) -> None:
    rows = [(table, row["name"]) for table in graph["tables"] for row in tables.get(table, [])]
    nodes: dict[int, Node] = dict(enumerate([("", graph["root"]), *rows]))
    # The last table, of rules, may have been kept from the reader.
    draw(nodes, {(source, target) for source, target in graph["edges"] if target in nodes})


def draw(nodes: dict[int, Node], edges: set[Edge]) -> None:
    if source := as_dot(nodes, edges):
        st.graphviz_chart(source)
    else:
        quiet(tr("There are too many dependents to draw. The tables list them all."))


def as_dot(nodes: dict[int, Node], edges: set[Edge]) -> str | None:
    if len(nodes) > MOST_NODES:
        nodes, edges = _bundled(nodes, edges)
    if len(nodes) > MOST_BOXES:
        return None
    lines = [_box(number, *node) for number, node in nodes.items()]
    lines += [f"{source} -> {target};" for source, target in sorted(edges)]
    return "digraph {" + STYLE + "\n".join(lines) + "\n}"


def _bundled(nodes: dict[int, Node], edges: set[Edge]) -> tuple[dict[int, Node], set[Edge]]:
    """Charts that have the same neighbours become one node."""
    neighbours: dict[int, set[int]] = {number: set() for number in nodes}
    for source, target in edges:
        neighbours[source].add(target)
        neighbours[target].add(source)
    bundles: dict[frozenset[int], list[int]] = {}
    for number, (table, _) in nodes.items():
        if table == "charts":
            bundles.setdefault(frozenset(neighbours[number]), []).append(number)
    kept = dict(nodes)
    for first, *others in bundles.values():
        if others:
            kept[first] = ("charts", str(amount("chart", len(others) + 1)))
        for number in others:
            del kept[number]
    return kept, {edge for edge in edges if set(edge) <= kept.keys()}


def _box(number: int, table: str, name: str) -> str:
    lines = textwrap.wrap(name, 36, max_lines=2, placeholder="…")
    text = "\\n".join(map(_escaped, lines))
    fill = f', fillcolor="{FILLS[table]}"' if table in FILLS else ", penwidth=2"
    return f'{number} [label="{text}", tooltip="{_escaped(label(table))}"{fill}];'


def _escaped(text: str) -> str:
    """Graphviz reads backslash escapes and HTML entities even between quotes."""
    printable = "".join(filter(str.isprintable, text))
    return printable.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
