"""A pipeline's client must start quickly, so what runs a tool here is imported only for that."""

import os
from dataclasses import replace
from typing import Annotated, Any

import typer

from cli import remote
from cli.options import AsJson, User
from cli.terminal import EXIT_CODES, TROUBLE, emit, say
from core.errors import DashwardenError, InvalidInput
from core.strict_json import strict_object
from core.text import Text, as_data, tr


def command(
    name: Annotated[str, typer.Argument(help="`dashwarden tool show_capabilities` lists them.")],
    args: Annotated[str, typer.Option(metavar="JSON", help="The arguments, as an object.")] = "{}",
    yes: Annotated[bool, typer.Option("--yes", help="Confirm the plan, if you may.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 4 on trouble, or if a preview is blocked.")
    ] = False,
    as_markdown: Annotated[
        bool, typer.Option("--markdown", help="Print a pull request's comment to stdout.")
    ] = False,
    as_json: AsJson = False,
    user: User = None,
) -> None:
    if as_json and as_markdown:
        raise typer.BadParameter("Give --json or --markdown, not both.")
    is_remote = any(os.environ.get(setting) for setting in remote.SETTINGS)
    run = _on_the_console if is_remote else _here
    try:
        answer = run(name, _arguments(args), user, yes=yes, as_markdown=as_markdown)
    except DashwardenError as error:
        answer = _failure(name, error)
    if as_json:
        emit(as_data(answer["outcome"]))
    elif as_markdown:
        print(answer["markdown"], flush=True)
        say(answer["outcome"]["summary"])  # For the pipeline's log, as stdout goes to a file.
    else:
        from cli.output import show_answer

        show_answer(name, answer, is_remote=is_remote)
    is_flagged = check and answer["is_trouble"]
    raise typer.Exit(TROUBLE if is_flagged else EXIT_CODES[answer["outcome"]["status"]])


def _arguments(text: str) -> dict[str, Any]:
    if (arguments := strict_object(text)) is None:
        example = '\'{"environment": "dev"}\''
        raise InvalidInput(
            Text("--args must be a JSON object, such as {example}.", example=example)
        )
    return arguments


def _on_the_console(
    name: str, arguments: dict[str, Any], user: str | None, *, yes: bool, as_markdown: bool
) -> dict[str, Any]:
    if user is not None:
        raise InvalidInput(Text("With DASHWARDEN_SERVER the token names the user. Drop --user."))
    answer = remote.run(name, arguments, as_markdown=as_markdown)
    if yes and "confirmation_id" in answer["outcome"]:
        say(tr("A token cannot confirm, so --yes was ignored."))
    return answer


def _here(
    name: str, arguments: dict[str, Any], user: str | None, *, yes: bool, as_markdown: bool
) -> dict[str, Any]:
    from agent.conversation.context import tool_context
    from cli.caller import acting_as
    from tools import answers, gate
    from tools.calls import Call, Caller

    context = replace(tool_context(acting_as(user)), reads_paths=True)
    call = Call(tool=name, arguments=arguments)
    outcome = gate.run_confirmed(context, call) if yes else gate.run(context, call, Caller.PERSON)
    return answers.Answer.of(call, outcome, as_markdown=as_markdown).model_dump()


def _failure(name: str, error: DashwardenError) -> dict[str, Any]:
    from tools.answers import Answer
    from tools.calls import Call, Outcome

    return Answer.of(Call(tool=name), Outcome.of_error(error), as_markdown=True).model_dump()
