from pathlib import Path
from typing import Annotated

import typer

from agent.conversation import conversations
from agent.turn import turns
from cli.caller import acting_as
from cli.follow import follow, reporting_errors
from cli.options import AsJson, User
from cli.terminal import say
from core.errors import InvalidInput
from core.text import Text
from documents import local, rendering, store


def command(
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
    store.check_count(len(paths))
    documents = [store.receive(user, path.name, local.load(path), wait=True) for path in paths]
    for document in documents:
        outline = store.reading(document).complete()
        say(f"{document.name}: {rendering.extent(outline)}")
        for note in rendering.cautions(outline) + [n for t in outline.tables for n in t.notes]:
            say(f"  {note}")
    return [document.id for document in documents]
