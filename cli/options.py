"""The options that commands share."""

from typing import Annotated

import typer

User = Annotated[
    str | None,
    typer.Option("--user", metavar="NAME", help="Act as this user, not the built-in admin."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON to stdout.")]
PasswordStdin = Annotated[
    bool, typer.Option("--password-stdin", help="Read the password from standard input.")
]
