import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from cli.caller import acting_as, read_password
from cli.options import PasswordStdin, User
from cli.terminal import say
from core.errors import InvalidInput
from core.names import split_pair
from core.text import Text, tr
from ops import environments, health
from ops.environments import mappings

command = typer.Typer(no_args_is_help=True)

Renames = Annotated[
    list[str] | None, typer.Option(metavar="FIRST:SECOND", help="Names that differ. Repeatable.")
]


@command.command("add")
def add_environment(
    name: str,
    url: Annotated[str | None, typer.Option(help="Superset's address.")] = None,
    username: Annotated[str | None, typer.Option(help="The service account.")] = None,
    password_stdin: PasswordStdin = False,
    provider: Annotated[Literal["db", "ldap"] | None, typer.Option(help="How it signs in.")] = None,
    ca_file: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="A private CA, as PEM.")
    ] = None,
    headers_file: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Lines of 'Name: value', for a gateway."),
    ] = None,
    no_headers: Annotated[bool, typer.Option("--no-headers", help="Remove those.")] = False,
    protected: Annotated[bool | None, typer.Option(help="Only admins confirm changes.")] = None,
    four_eyes: Annotated[bool | None, typer.Option(help="Nobody confirms their own.")] = None,
    own_sign_in: Annotated[bool | None, typer.Option(help="People use their own accounts.")] = None,
    by: User = None,
) -> None:
    """Add an environment, or update what is given of one."""
    admin = acting_as(by)
    needs_password = password_stdin or (url and username and not environments.find(name))
    news: list[Text] = []
    saved = environments.save(
        admin,
        name,
        url=url,
        username=username,
        password=read_password(password_stdin) if needs_password else None,
        provider=provider,
        ca_certificate=_read(ca_file) if ca_file else None,
        headers=_headers(headers_file, no_headers),
        protected=protected,
        four_eyes=four_eyes,
        own_sign_in=own_sign_in,
        tell=news.append,
    )
    say(tr("Saved {name}.", name=saved.name))
    for sentence in news:
        say(sentence)
    say(health.attempt(saved.name, lambda: health.reach(saved.name)).message)


@command.command("rename")
def rename_environment(name: str, new_name: str, by: User = None) -> None:
    """Give an environment another name. All that belongs to it follows."""
    from tools.environments import renaming  # Only two of these commands need the tools.

    renamed = renaming.rename(acting_as(by), name, new_name)
    say(tr("{old} is now called {new}.", old=name, new=renamed.name))


@command.command("remove")
def remove_environment(
    name: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    abandon: Annotated[
        bool, typer.Option("--abandon", help="Leave what cannot be finished on the server.")
    ] = False,
    by: User = None,
) -> None:
    """List what depends on an environment, settle that, and remove it."""
    from tools.environments import removal

    admin = acting_as(by)
    for sentence in removal.consequences(admin, name):
        say(sentence)
    question = tr("Remove {name}?", name=name)
    if not (yes or (sys.stdin.isatty() and typer.confirm(question, err=True))):
        raise InvalidInput(Text("Nothing was removed. To go ahead, add --yes."))
    removal.remove(admin, name, abandon=abandon)
    say(tr("Removed {name}.", name=name))


@command.command("map")
def map_databases(
    first: Annotated[str, typer.Argument(metavar="ENVIRONMENT:DATABASE")],
    second: Annotated[str, typer.Argument(metavar="ENVIRONMENT:DATABASE")],
    schema: Renames = None,
    catalog: Renames = None,
    by: User = None,
) -> None:
    """Say that two databases correspond, in both directions."""
    mappings.map_databases(
        acting_as(by),
        mappings.Side(*split_pair(first)),
        mappings.Side(*split_pair(second)),
        schemas=dict(map(split_pair, schema)) if schema else None,
        catalogs=dict(map(split_pair, catalog)) if catalog else None,
    )
    say(tr("{first} and {second} now correspond.", first=first, second=second))


def _headers(file: Path | None, remove: bool) -> str | None:
    """From a file, since anybody on the machine can read a command's arguments."""
    if file is None:
        return "" if remove else None
    if remove or not (text := _read(file)).strip():
        raise InvalidInput(Text("Give either a file that has headers in it, or --no-headers."))
    return text


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", errors="replace")
