"""The arguments that a free sentence mentions, for a tool that has been chosen already."""

from agent.router import grammar, live_names
from agent.router.names import Names
from agent.router.words import has_any, line, words
from db.columns import Json
from tools.spec import Tool
from tools.vocabulary import shared


def arguments(tool: Tool, text: str, referent: Json) -> Json:
    """What `text` settles beyond doubt. `referent` holds the arguments that "it" would mean."""
    names = live_names.current(fresh=True)
    command = grammar.command(text, names)
    if command and command.tool == tool.name:
        return command.arguments
    message = words(text)
    unquoted = line(message)
    found: Json = {}
    for role, leads in (shared().roles | {"environment": [""]}).items():
        if len(meant := _places(unquoted, names, leads)) == 1:
            found[role] = meant.pop()
    if not has_any(unquoted, shared().exclusions):  # "All but Sales" does not mean Sales.
        known = [
            name for kind, name, _start, _end in names.mentions(message) if kind == "dashboard"
        ]
        quoted = [word.quote for word in message if word.quote]
        if titles := known or quoted or _referred_to(unquoted, referent):
            found |= {"dashboards": titles} | ({"dashboard": titles[0]} if len(titles) == 1 else {})
    return {name: value for name, value in found.items() if name in tool.fields}


def places(text: str) -> set[str]:
    return _places(line(words(text)), live_names.current(), [""])


def _places(message: str, names: Names, leads: list[str]) -> set[str]:
    return {
        name
        for alias, name in names.places.items()
        if has_any(message, [" ".join([lead, *alias]) for lead in leads])
    }


def _referred_to(message: str, referent: Json) -> list[str]:
    meant = referent.get("dashboards") or referent.get("dashboard")
    if not meant or not has_any(message, shared().pronouns):
        return []
    return list(meant) if isinstance(meant, list) else [meant]
