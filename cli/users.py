"""Managing the console's users."""

from typing import Annotated, Literal

import typer

from cli.caller import AsJson, PasswordStdin, User, acting_as, read_password

app = typer.Typer(help="Manage the console's users.", no_args_is_help=True)

RoleName = Literal["viewer", "operator", "admin"]


@app.command()
def add(
    name: str,
    role: Annotated[RoleName, typer.Option()],
    password_stdin: PasswordStdin = False,
    by: User = None,
) -> None:
    """Add a user who can sign in to the console."""
    from access import users
    from cli.output import say
    from core.text import tr
    from db.models import Role

    added = users.add(acting_as(by), name, Role(role), read_password(password_stdin))
    say(tr("Added the user {name}.", name=added.name))


@app.command("list")
def list_all(as_json: AsJson = False, by: User = None) -> None:
    """List the users."""
    from access import roles, users
    from cli import output
    from db.models import Role

    roles.require(acting_as(by), Role.ADMIN)
    rows = [{"name": u.name, "role": u.role, "disabled": u.disabled} for u in users.people()]
    if as_json:
        output.emit({"users": rows})
    else:
        output.show_data({"users": rows})


@app.command("role")
def set_role(name: str, role: RoleName, by: User = None) -> None:
    """Change a user's role. It holds at once, in open tabs too."""
    from access import users
    from db.models import Role

    users.set_role(acting_as(by), name, Role(role))
    _saved(name)


@app.command()
def disable(name: str, by: User = None) -> None:
    """Sign a user out everywhere, and keep them out."""
    from access import users

    users.set_disabled(acting_as(by), name, True)
    _saved(name)


@app.command()
def enable(name: str, by: User = None) -> None:
    """Let a disabled user sign in again."""
    from access import users

    users.set_disabled(acting_as(by), name, False)
    _saved(name)


@app.command()
def password(name: str, password_stdin: PasswordStdin = False, by: User = None) -> None:
    """Set a user's password, which also unlocks them and signs them out everywhere."""
    from access import users

    users.set_password(acting_as(by), name, read_password(password_stdin))
    _saved(name)


@app.command()
def token(
    name: str,
    title: Annotated[str, typer.Option(help="What the token is for.")] = "command line",
    days: int = 90,
) -> None:
    """Issue an API token for a user, and print it as JSON."""
    from access import tokens
    from cli.output import emit

    emit({"token": tokens.issue(acting_as(name), title, days)})


def _saved(name: str) -> None:
    from cli.output import say
    from core.text import tr

    say(tr("Saved {name}.", name=name))
