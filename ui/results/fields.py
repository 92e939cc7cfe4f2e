"""What changes in the fields of one object, as HTML."""

from html import escape

from db.columns import Json
from tools.presentation import NO_VALUE
from ui.widgets import superset_terms
from ui.widgets.tables import as_html


def html(changes: list[Json]) -> str:
    values = [
        {"field": field["path"], "old": _value(field["old"]), "new": _value(field["new"])}
        for field in changes
        if not field["diff"]
    ]
    diffs = "".join(_diff(field) for field in changes if field["diff"])
    return (as_html(values) if values else "") + diffs


def _value(value: object) -> object:
    return NO_VALUE if value is None else value


def _diff(field: Json) -> str:
    lines = [f"<b>{escape(superset_terms.field(field['path']))}</b>"]
    for line in field["diff"].splitlines()[1:]:
        # Each later stretch starts with a header too, which here only marks the gap.
        shown = "…" if line.startswith("@@") else line
        tag = {"+": "ins", "-": "del"}.get(line[:1], "span")
        lines.append(f"<{tag}>{escape(shown)}</{tag}>")
    return f'<pre class="dw-diff">{"".join(lines)}</pre>'
