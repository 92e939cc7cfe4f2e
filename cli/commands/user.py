from typing import Annotated, Literal

import typer

from access import roles, tokens, users
from cli import output
from cli.caller import acting_as, read_password
from cli.options import AsJson, PasswordStdin, User
from cli.terminal import emit, say
from core.text import tr
from db.models import Role
from ops.results import Table

command = typer.Typer(no_args_is_help=True)

RoleName = Literal["viewer", "operator", "admin"]


@command.command()
def add(
    name: str,
    role: Annotated[RoleName, typer.Option()],
    password_stdin: PasswordStdin = False,
    by: User = None,
) -> None:
    """Add a user who can sign in to the console."""
    added = users.add(acting_as(by), name, Role(role), read_password(password_stdin))
    say(tr("Added the user {name}.", name=added.name))


@command.command("list")
def list_all(as_json: AsJson = False, by: User = None) -> None:
    """List the users."""
    roles.require(acting_as(by), Role.ADMIN)
    rows = [{"name": u.name, "role": u.role, "disabled": u.disabled} for u in users.people()]
    if as_json:
        emit({"users": rows})
    else:
        output.show([Table(users=rows)])


@command.command("role")
def set_role(name: str, role: RoleName, by: User = None) -> None:
    """Change a user's role. It holds at once, in open tabs too."""
    users.set_role(acting_as(by), name, Role(role))
    _saved(name)


@command.command()
def disable(name: str, by: User = None) -> None:
    """Sign a user out everywhere, and keep them out."""
    users.set_disabled(acting_as(by), name, True)
    _saved(name)


@command.command()
def enable(name: str, by: User = None) -> None:
    """Let a disabled user sign in again."""
    users.set_disabled(acting_as(by), name, False)
    _saved(name)


@command.command()
def password(name: str, password_stdin: PasswordStdin = False, by: User = None) -> None:
    """Set a user's password, which also unlocks them and signs them out everywhere."""
    users.set_password(acting_as(by), name, read_password(password_stdin))
    _saved(name)


@command.command()
def token(
    name: str,
    title: Annotated[str, typer.Option(help="What the token is for.")] = "command line",
    days: int = 90,
    scope: Annotated[
        tokens.Scope, typer.Option(help="What it opens: conversations, or the tools over MCP.")
    ] = tokens.Scope.CONVERSATIONS,
) -> None:
    """Issue an API token for a user, and print it as JSON."""
    emit({"token": tokens.issue(acting_as(name), title, days, scope)})


def _saved(name: str) -> None:
    say(tr("Saved {name}.", name=name))
