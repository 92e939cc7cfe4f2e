from pathlib import Path
from typing import Annotated

import typer

from cli.caller import AsJson, User, acting_as


def ask(
    text: Annotated[str, typer.Argument(help="A request, as you would type it in the chat.")],
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="Continue this conversation.")
    ] = None,
    attach: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Attach a file. Repeat it for more.")
    ] = None,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    """Run one turn of a conversation. With --json, print one event a line."""
    from agent.conversation import conversations
    from agent.turn import turns
    from cli.follow import follow, reporting_errors
    from core.errors import InvalidInput
    from core.text import Text

    with reporting_errors(conversation, as_json=as_json):
        name = acting_as(user)
        if not (text.strip() or attach):
            raise InvalidInput(Text("The message is empty. Say what you want done."))
        files = _received(name, attach or [])
        turn = turns.send(name, conversation or conversations.create(name).id, text, files=files)
        assert turn is not None
    raise typer.Exit(follow(turn, as_json=as_json))


def _received(user: str, paths: list[Path]) -> list[str]:
    """Store the files, and say how each was read."""
    from cli import output
    from documents import local, rendering, store

    store.check_count(len(paths))
    documents = [store.receive(user, path.name, local.load(path), wait=True) for path in paths]
    for document in documents:
        outline = store.reading(document).complete()
        output.say(f"{document.name}: {rendering.extent(outline)}")
        for note in rendering.cautions(outline) + [n for t in outline.tables for n in t.notes]:
            output.say(f"  {note}")
    return [document.id for document in documents]


def confirm(
    confirmation_id: str,
    deny: Annotated[bool, typer.Option("--deny", help="Refuse the plan.")] = False,
    reason: Annotated[
        str | None, typer.Option(help="Why, for the requester and the audit.")
    ] = None,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    """Confirm or deny a plan, and resume the turn that waits for it."""
    from agent.conversation import feed
    from agent.turn import turns
    from cli.follow import follow, reporting_errors
    from cli.tool import conclude
    from core.errors import DashwardenError
    from ops.changes import ledger
    from tools.calls import Outcome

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
