"""Decides what a message needs: a command to run as it stands, or tools to offer the model."""

from agent.router import grammar, keywords
from ops import environments
from tools.calls import Call
from tools.spec import Tool

MOST_OFFERED = 10
MOST_AT_HAND = 4
MOST_SUGGESTED = 4

LOOK_UP = "show_capabilities"
"""Always on offer, as the model's way to the tools that were left out."""

STAPLES = ("search_dashboards", "get_dashboard", "list_environments", "get_health_summary")


def direct(text: str, *, previous: Call | None = None, guess: bool = False) -> Call | None:
    """The call, if the whole message is one command.

    With `guess`, an unknown word may stand where an environment belongs. That is for when no model
    could do better, as the tool's error then lists the real names.
    """
    names = tuple(environment.name for environment in environments.everything())
    call = grammar.parse(text, names, previous)
    if call is None or guess:
        return call
    given = [call.arguments[name] for name in grammar.ENVIRONMENT_SLOTS if name in call.arguments]
    return call if all(name in names for name in given) else None


def offer(text: str, permitted: list[Tool], at_hand: list[str]) -> list[Tool]:
    """At most ten tools, best first. `at_hand` are those that the conversation has just used."""
    by_name = {tool.name: tool for tool in permitted}
    wanted = [LOOK_UP, *at_hand[:MOST_AT_HAND], *keywords.rank(text), *STAPLES]
    return [by_name[name] for name in dict.fromkeys(wanted) if name in by_name][:MOST_OFFERED]


def suggest(text: str, permitted: list[Tool]) -> list[str]:
    allowed = {tool.name for tool in permitted}
    ranked = dict.fromkeys([*keywords.rank(text), LOOK_UP, STAPLES[0]])
    return [name for name in ranked if name in allowed][:MOST_SUGGESTED]
