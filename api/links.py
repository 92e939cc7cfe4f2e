"""The way from a program's request to the person who decides it."""

from core.text import Text
from ops.results import Links, Result
from tools.calls import Outcome


def with_link(outcome: Outcome, console_url: str) -> Outcome:
    """Add a link to the card of the request that the outcome says is waiting, if there is one."""
    if not (request := outcome.data.get("confirmation_id")):
        return outcome
    link = {
        "title": Text("Confirm or deny in the console"),
        "url": f"{console_url.rstrip('/')}/changes?request={request}",
    }
    linked = Result.of(outcome.summary, *outcome.parts, Links([link]))
    return outcome.model_copy(update=dict(linked))
