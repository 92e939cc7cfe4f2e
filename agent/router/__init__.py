"""Decides what a message needs: a command to run as it stands, or tools to offer the model.

`routing` loads NumPy, which a command does not need, so it is imported only when used.
"""

from agent.router import grammar, live_names
from tools.calls import Call


def direct(
    text: str, *, previous: Call | None = None, guess: bool = False
) -> grammar.Reading | None:
    """The reading, if the whole message is one command about things that exist.

    With `guess`, they need not. That is for when no model could do better, as the tool's error
    then offers the real names.
    """
    names = live_names.current()
    reading = grammar.parse(text, names, previous)
    # Some commands are known only by a title in them, and a new process has read none yet.
    has_titles = names.complete or names.dashboards
    if reading.is_literal if reading else has_titles:
        return reading
    # Somebody may have made or renamed that dashboard a moment ago.
    names = live_names.current(fresh=True)
    reading = grammar.parse(text, names, previous)
    if reading and (guess or not reading.unknown or not names.complete):
        return reading
    return None


def rank(text: str) -> list[str]:
    """The tools that fit, best first. There may be none."""
    from agent.router.routing import router

    route = (current := router()).route(text, live_names.current())
    fitting = current.scorer.fitting(route.masked.text)
    named = [score.tool for score in route.scores if score.tool == "_".join(text.lower().split())]
    return list(dict.fromkeys([*named, *(s.tool for s in route.scores if s.tool in fitting)]))
