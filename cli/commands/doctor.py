import typer

from cli.diagnosis import diagnose
from cli.options import AsJson, User
from cli.terminal import emit, say


def command(as_json: AsJson = False, by: User = None) -> None:
    checks = diagnose(by)
    if as_json:
        emit({"checks": [vars(check) for check in checks]})
    else:
        signs = {"ok": "✓", "warning": "!", "failed": "✗"}
        for check in checks:
            say(f"{signs[check.status]} {check.name}: {check.message}")
    raise typer.Exit(int(any(check.status == "failed" for check in checks)))
