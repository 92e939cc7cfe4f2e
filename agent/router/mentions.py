"""The arguments that a free sentence mentions, for a tool that has been chosen already."""

import re

from agent.router import direct
from agent.router.words import any_of, quotes, word
from core.errors import DashwardenError
from core.names import fold
from db.columns import Json
from ops import environments
from tools.spec import Tool
from tools.vocabulary import shared


def arguments(tool: Tool, text: str, current: str | None, referent: Json) -> Json:
    """What `text` settles beyond doubt. `referent` holds the arguments that "it" would mean."""
    command = direct(text)
    if command and command.tool == tool.name:
        return command.arguments
    found: Json = dict(_environments(fold(text)))
    home = found.get("source") or found.get("environment") or current
    if _mentions(shared().reservations, text):  # "All but Sales" does not mean Sales.
        titles = []
    else:
        titles = quotes(text) or _titles(text, home) or _referred_to(text, referent)
    if titles:
        found["dashboards"] = titles
    if len(titles) == 1:
        found["dashboard"] = titles[0]
    return {name: value for name, value in found.items() if name in tool.arguments.model_fields}


def _environments(text: str) -> dict[str, str]:
    known = {fold(environment.name): environment.name for environment in environments.everything()}
    patterns = {role: rf"{any_of(words)}\s*" for role, words in shared().roles.items()}
    found = {}
    for role, lead in (patterns | {"environment": ""}).items():
        names = set(re.findall(rf"{lead}({any_of(known)})", text))
        if len(names) == 1:
            found[role] = known[names.pop()]
    return found


def _titles(text: str, environment: str | None) -> list[str]:
    if environment is None:
        return []
    try:
        rows = environments.connect(environment).list("dashboard", columns=["dashboard_title"])
    except DashwardenError:
        return []  # The tool itself will report the cause.
    titles, rest = [], fold(text)
    for title in sorted(
        {row["dashboard_title"] or "" for row in rows} - {""}, key=len, reverse=True
    ):
        # Longest first, so that "Copy of Sales" is not taken for "Sales" as well.
        if fold(title) in rest:
            rest, hits = re.subn(word(fold(title)), " ", rest)
            titles += [title] if hits else []
    return titles


def _referred_to(text: str, referent: Json) -> list[str]:
    meant = referent.get("dashboards") or referent.get("dashboard")
    if not meant or not _mentions(shared().pronouns, text):
        return []
    return list(meant) if isinstance(meant, list) else [meant]


def _mentions(words: list[str], text: str) -> bool:
    return re.search(any_of(words), fold(text)) is not None
