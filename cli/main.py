"""Only the command that is asked for is imported, so none waits for another's libraries."""

import sys
from importlib import import_module
from typing import Any

import typer

from core import runtime
from core.errors import DashwardenError

COMMANDS = {
    "demo": "Start two real Supersets and the console, and print the address and the sign-in.",
    "serve": "Start the console.",
    "doctor": "Check every setting and connection, and name the fix. Exits with 1 on a failure.",
    "ask": "Run one turn of a conversation. With --json, print one event a line.",
    "confirm": "Confirm or deny a plan, and resume the turn that waits for it.",
    "tool": "Run one tool to its end, here or on the console at DASHWARDEN_SERVER. Exits with 0 "
    "when done, 3 when it needs confirming, else 1.",
    "mcp": "Serve the tools to an assistant, by MCP over standard input and output.",
    "route": 'Route lines of {"q": ..., "context": ...} from standard input, and run nothing.',
    "read": "Print to stdout what would be extracted from an attachment, with dates as ISO.",
    "move-to-postgres": "Copy the home's SQLite database into the empty PostgreSQL database at "
    "DATABASE_URL.",
    "user": "Manage the console's users.",
    "env": "Manage Superset environments.",
}


def run() -> None:
    app = typer.Typer(
        help="Operate Apache Superset by conversation. JSON goes to stdout, all else to stderr.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,  # They would print local variables, passwords among them.
        rich_markup_mode=None,
    )
    chosen = next((word for word in sys.argv[1:] if not word.startswith("-")), None)
    for name, summary in COMMANDS.items():
        command = _load(name) if name == chosen else _only_listed
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=summary)(command)
    try:
        with runtime.running():
            app(prog_name="dashwarden")
    except DashwardenError as error:
        sys.exit(str(error))


def _load(name: str) -> Any:
    return import_module(f"cli.commands.{name.replace('-', '_')}").command


def _only_listed() -> None:
    """Stands in `--help` for a command that is not the one being run."""
