"""The arguments that a free sentence mentions, for a tool that has been chosen already."""

from agent.router import grammar, live_names
from agent.router.names import Names
from agent.router.words import has_any, line, needle, words
from db.columns import Json
from ops.kinds.resolver import ALL
from tools.arguments import ENVIRONMENT, OF_KIND
from tools.schema import resolved
from tools.spec import Risk, Tool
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
    if not excludes(text):  # "All but Sales" does not mean Sales.
        known = [
            name for kind, name, _start, _end in names.mentions(message) if kind == "dashboard"
        ]
        quoted = [word.quote for word in message if word.quote]
        if titles := known or quoted or _referred_to(unquoted, referent):
            found |= {"dashboards": titles} | ({"dashboard": titles[0]} if len(titles) == 1 else {})
    return {name: value for name, value in found.items() if name in tool.fields}


def for_form(tool: Tool, text: str) -> Json:
    """Every name in `text` that the tool has a place for. A person sees them, so this may guess."""
    names, message = live_names.current(), words(text)
    found = _placed(tool, line(message), names, arguments(tool, text, {}))
    if excludes(text):
        return found
    named: dict[str, list[str]] = {}
    for its_kind, name, _start, _end in names.mentions(message):
        named.setdefault(its_kind, []).append(name)
    quoted = [word.quote for word in message if word.quote]
    for argument in tool.fields.values():
        is_of_kind = argument.names == OF_KIND
        kind = (found.get("kind") or next(iter(named), None)) if is_of_kind else argument.names
        is_open_to_quotes = argument.is_required and kind not in (None, ENVIRONMENT)
        meant = named.get(kind or "") or (quoted if is_open_to_quotes else [])
        if meant and argument.name not in found:
            found[argument.name] = meant if _is_list(tool, argument.name) else meant[0]
            found |= {"kind": kind} if is_of_kind else {}
    if tool.risk is Risk.READ and "dashboards" in tool.required:
        found.setdefault("dashboards", [ALL])
    return found


def _placed(tool: Tool, message: str, names: Names, found: Json) -> Json:
    """Environments that no "from" or "to" has placed go by the order in which they were named."""
    spots = {message.find(needle(" ".join(alias))): name for alias, name in names.places.items()}
    in_order = dict.fromkeys(name for spot, name in sorted(spots.items()) if spot >= 0)
    spare = [name for name in in_order if name not in tool.environments_in(found)]
    free = [slot for slot in tool.environment_arguments if slot not in found]
    return dict(zip(free, spare, strict=False)) | found


def excludes(text: str) -> bool:
    return has_any(line(words(text)), shared().exclusions)


def places(text: str) -> set[str]:
    return _places(line(words(text)), live_names.current(), [""])


def _is_list(tool: Tool, name: str) -> bool:
    whole = tool.parameters()
    return resolved(whole["properties"][name], whole).get("type") == "array"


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
