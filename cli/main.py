import sys

import typer

from cli import admin, chat, read, route, server, tool, users

app = typer.Typer(
    help="Operate Apache Superset by conversation. JSON goes to stdout, all else to stderr.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They would print local variables, passwords among them.
    rich_markup_mode=None,
)
for command in (
    server.demo,
    server.serve,
    admin.doctor,
    chat.ask,
    chat.confirm,
    tool.tool,
    route.route,
    read.read,
):
    app.command()(command)
app.command()(admin.move_to_postgres)
app.add_typer(users.app, name="user")
app.add_typer(admin.env, name="env")


def run() -> None:
    try:
        app(prog_name="dashwarden")
    except Exception as error:
        from core.errors import DashwardenError

        if not isinstance(error, DashwardenError):
            raise
        print(error, file=sys.stderr)
        sys.exit(1)
