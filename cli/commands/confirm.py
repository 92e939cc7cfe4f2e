from typing import Annotated

import typer

from agent.conversation import feed
from agent.turn import turns
from cli.caller import acting_as
from cli.follow import follow, reporting_errors
from cli.options import AsJson, User
from cli.output import conclude
from core.errors import DashwardenError
from ops.changes import ledger
from tools.calls import Outcome


def command(
    confirmation_id: str,
    deny: Annotated[bool, typer.Option("--deny", help="Refuse the plan.")] = False,
    reason: Annotated[
        str | None, typer.Option(help="Why, for the requester and the audit.")
    ] = None,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    with reporting_errors(None, as_json=as_json):
        name = acting_as(user)
        change = ledger.get(confirmation_id)
        seen = feed.last_number(change.conversation_id or "")
        try:
            outcome = turns.decide(name, change.id, approve=not deny, reason=reason)
        except DashwardenError as error:
            if change.conversation_id:
                raise
            outcome = Outcome.of_error(error)  # Whoever ran `tool` reads a status, not events.
    if outcome:
        conclude(change.tool, outcome, as_json=as_json)
    raise typer.Exit(follow(turns.asking(change), after=seen, as_json=as_json))
