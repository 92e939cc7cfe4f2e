from pathlib import Path
from typing import Annotated, Literal

import typer

from cli.caller import PasswordStdin, User, acting_as, read_password
from cli.terminal import say
from core.names import split_pair
from core.text import tr
from ops import environments
from ops.environments import health, mappings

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
    protected: Annotated[bool | None, typer.Option(help="Only admins confirm changes.")] = None,
    four_eyes: Annotated[bool | None, typer.Option(help="Nobody confirms their own.")] = None,
    own_sign_in: Annotated[bool | None, typer.Option(help="People use their own accounts.")] = None,
    by: User = None,
) -> None:
    """Add an environment, or update what is given of one."""
    admin = acting_as(by)
    needs_password = password_stdin or (url and username and not environments.find(name))
    saved = environments.save(
        admin,
        name,
        url=url,
        username=username,
        password=read_password(password_stdin) if needs_password else None,
        provider=provider,
        ca_certificate=ca_file.read_text("utf-8-sig", errors="replace") if ca_file else None,
        protected=protected,
        four_eyes=four_eyes,
        own_sign_in=own_sign_in,
    )
    say(tr("Saved {name}.", name=saved.name))
    say(health.attempt(saved.name, lambda: health.reach(saved.name)).message)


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
