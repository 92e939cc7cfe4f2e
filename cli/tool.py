import gc
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from cli.caller import AsJson, User, acting_as

if TYPE_CHECKING:
    from tools.calls import Outcome

EXIT_CODES = {"done": 0, "needs_confirmation": 3, "refused": 1, "failed": 1}


def tool(
    name: Annotated[str, typer.Argument(help="`dashwarden tool show_capabilities` lists them.")],
    args: Annotated[str, typer.Option(metavar="JSON", help="The arguments, as an object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm the plan, if you may.")] = False,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    """Run one tool to its end. Exits with 0 when done, 3 when it needs confirming, else 1."""
    with _uncollected():
        from agent.conversation.context import tool_context
        from agent.model.reply import strict_object
        from core.errors import DashwardenError, InvalidInput
        from core.text import Text
        from tools import gate
        from tools.calls import Call, Outcome

    try:
        arguments = strict_object(args)
        if arguments is None:
            example = '\'{"environment": "dev"}\''
            raise InvalidInput(
                Text("--args must be a JSON object, such as {example}.", example=example)
            )
        context = tool_context(acting_as(user))
        outcome = gate.run(context, Call(tool=name, arguments=arguments), confirmed=yes)
    except DashwardenError as error:
        outcome = Outcome.of_error(error)
    conclude(name, outcome, as_json=as_json)


def conclude(name: str, outcome: "Outcome", *, as_json: bool) -> NoReturn:
    from cli import output
    from core.text import tr
    from tools.calls import MissingArguments

    if as_json:
        output.emit({key: value for key, value in outcome if value is not None})
    else:
        output.show_data(outcome.data)
        output.say(outcome.summary)
        if outcome.code == MissingArguments.code:
            output.ask_for(name, outcome.data["missing"])
        if outcome.change_id:
            output.say(tr("Change: {id}", id=outcome.change_id))
        if outcome.confirmation_id:
            output.say(tr("To go ahead: dashwarden confirm {id}", id=outcome.confirmation_id))
    raise typer.Exit(EXIT_CODES[outcome.status])


@contextmanager
def _uncollected() -> Iterator[None]:
    """What imports create lives until the end, so searching it for garbage is time lost."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
