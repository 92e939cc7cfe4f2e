"""What changes in the fields of one object, as HTML."""

from html import escape

from db.columns import Json
from tools.presentation import NO_VALUE
from ui.widgets import superset_terms
from ui.widgets.tables import as_html


def html(changes: list[Json]) -> str:
    values = [
        {"field": field["path"], "old": _value(field, "old"), "new": _value(field, "new")}
        for field in changes
        if not field["diff"]
    ]
    diffs = "".join(_diff(field) for field in changes if field["diff"])
    return (as_html(values) if values else "") + diffs


def _value(field: Json, side: str) -> object:
    if (value := field[side]) is None:
        return NO_VALUE
    is_chart_type = field["path"] in ("viz_type", "params.viz_type")
    return superset_terms.chart_type(str(value)) if is_chart_type else value


def _diff(field: Json) -> str:
    lines = [f"<b>{escape(superset_terms.field(field['path']))}</b>"]
    for line in field["diff"].splitlines():
        tag = {"+": "ins", "-": "del"}.get(line[:1], "span")
        lines.append(f"<{tag}>{escape(line)}</{tag}>")
    return f'<pre class="dw-diff">{"".join(lines)}</pre>'
