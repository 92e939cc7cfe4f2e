"""The arguments that a free sentence mentions, for a tool that has been chosen already."""

from agent.router import direct
from agent.router.words import has_any, line, needle, words
from core.errors import DashwardenError
from db.columns import Json
from ops import environments
from tools.spec import Tool
from tools.vocabulary import shared


def arguments(tool: Tool, text: str, current: str | None, referent: Json) -> Json:
    """What `text` settles beyond doubt. `referent` holds the arguments that "it" would mean."""
    command = direct(text)
    if command and command.tool == tool.name:
        return command.arguments
    message = words(text)
    unquoted = line(message)
    found: Json = dict(_environments(unquoted))
    home = found.get("source") or found.get("environment") or current
    titles = []
    if not has_any(unquoted, shared().exclusions):  # "All but Sales" does not mean Sales.
        quoted = [word.quote for word in message if word.quote]
        titles = quoted or _titles(unquoted, home) or _referred_to(unquoted, referent)
    if titles:
        found["dashboards"] = titles
    if len(titles) == 1:
        found["dashboard"] = titles[0]
    return {name: value for name, value in found.items() if name in tool.arguments.model_fields}


def _environments(message: str) -> dict[str, str]:
    known = [environment.name for environment in environments.everything()]
    found = {}
    for role, leads in (shared().roles | {"environment": [""]}).items():
        names = [name for name in known if has_any(message, [f"{lead} {name}" for lead in leads])]
        if len(names) == 1:
            found[role] = names[0]
    return found


def _titles(message: str, environment: str | None) -> list[str]:
    if environment is None:
        return []
    try:
        rows = environments.connect(environment).list("dashboard", columns=["dashboard_title"])
    except DashwardenError:
        return []  # The tool itself will report the cause.
    titles = []
    # Longest first, so that "Copy of Sales" is not taken for "Sales" as well.
    for title in sorted({row["dashboard_title"] or "" for row in rows}, key=len, reverse=True):
        if title and needle(title) in message:
            titles.append(title)
            message = message.replace(needle(title), " ")
    return titles


def _referred_to(message: str, referent: Json) -> list[str]:
    meant = referent.get("dashboards") or referent.get("dashboard")
    if not meant or not has_any(message, shared().pronouns):
        return []
    return list(meant) if isinstance(meant, list) else [meant]
