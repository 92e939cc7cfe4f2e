"""What a form or a button chose, as the message that a person might have typed."""

from core.names import quoted, some
from core.text import Text, tr
from db.columns import Json
from ops.kinds.resolver import ALL
from tools.arguments import OF_KIND
from tools.presentation import EMPTY, cell, label
from tools.spec import Tool
from ui.widgets import superset_terms

SUBJECTS = ("dashboard", "chart", "dataset", "report", OF_KIND)
MOST_NAMED = 5


def request(tool: Tool, arguments: Json) -> str:
    """Such as "Migrate dashboards: “Sales”, dev → prod". Other choices get a line each."""
    rest = {name: value for name, value in arguments.items() if value not in EMPTY}
    rest.pop("change_id", None)  # The answer names the change by its title.
    slots = tool.environment_arguments
    # One of two could be either end, so it keeps its label.
    places = [rest.pop(name) for name in slots] if rest.keys() >= {*slots} else []
    subject = next((n for n in rest if n in tool.fields and tool.fields[n].names in SUBJECTS), None)
    what = _named(rest.pop(subject)) if subject else None
    headline = tr("{title}: {names}", title=tool.title, names=what) if what else str(tool.title)
    if len(places) == 2:
        headline = tr(
            "{request}, {source} → {target}", request=headline, source=places[0], target=places[1]
        )
    elif places:
        headline = tr("{request} on {environment}", request=headline, environment=places[0])
    return "\n".join([headline, *(_choice(name, value) for name, value in rest.items())])


def _named(value: object) -> list[Text | str]:
    names = value if isinstance(value, list) else [value]
    if ALL in names:
        return [tr("all of them")]
    return some((str(quoted(str(name))) for name in names), MOST_NAMED)


def _choice(name: str, value: object) -> str:
    if name == "fields" and isinstance(value, list):
        return "\n".join(map(_chosen_field, value))
    if isinstance(value, dict):
        return f"{label(name)}: " + ", ".join(f"{k} = {cell(k, v)}" for k, v in value.items())
    return f"{label(name)}: {cell(name, value)}"


def _chosen_field(given: object) -> str:
    """A form passes on whatever was typed into it."""
    match given:
        case {"name": name, "path": str(path), "use": use}:
            return f"{name} · {superset_terms.field(path)}: {cell('use', use)}"
    return cell("fields", given)
