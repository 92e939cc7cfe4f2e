from dataclasses import replace
from typing import Annotated

import typer

from agent.conversation.context import tool_context
from agent.model.reply import strict_object
from cli.caller import AsJson, User, acting_as
from cli.output import conclude, show_arguments
from core.errors import DashwardenError, InvalidInput
from core.text import Text
from tools import gate
from tools.calls import Call, Caller, Outcome


def command(
    name: Annotated[str, typer.Argument(help="`dashwarden tool show_capabilities` lists them.")],
    args: Annotated[str, typer.Option(metavar="JSON", help="The arguments, as an object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm the plan, if you may.")] = False,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    try:
        arguments = strict_object(args)
        if arguments is None:
            example = '\'{"environment": "dev"}\''
            raise InvalidInput(
                Text("--args must be a JSON object, such as {example}.", example=example)
            )
        context = replace(tool_context(acting_as(user)), reads_paths=True)
        call = Call(tool=name, arguments=arguments)
        outcome = (
            gate.run_confirmed(context, call) if yes else gate.run(context, call, Caller.PERSON)
        )
    except DashwardenError as error:
        outcome = Outcome.of_error(error)
    if outcome.confirmation_id and not as_json:
        show_arguments(outcome.confirmation_id)
    conclude(name, outcome, as_json=as_json)
