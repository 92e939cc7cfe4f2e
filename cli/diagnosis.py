"""The checks of `dashwarden doctor`."""

import shutil

from access import audit, users
from agent.conversation.context import tool_context
from cli.caller import acting_as
from core import parallel, vault
from core.errors import DashwardenError
from core.settings import settings
from core.text import Text
from db.models import ChangeState, Role
from ops import environments, health
from ops.changes import ledger
from ops.execution import applying, late_writes
from ops.health import Check
from tools.jobs import health as job_health


def diagnose(user: str | None) -> list[Check]:
    basics = [health.attempt(Text("Home"), _home), health.of_store(with_address=True)]
    if any(check.status == "failed" for check in basics):
        return basics
    context = tool_context(acting_as(user))
    names = [environment.name for environment in environments.everything()]
    return [
        *basics,
        _admins(),
        _audit(),
        _git(),
        health.of_model(context.check_model),
        *(
            health.of_environments(names)
            or [Check(Text("Environments"), "warning", environments.NONE_YET)]
        ),
        *(check for found in parallel.each(_writable_databases, names) for check in found),
        _ledger(),
        *job_health.checks(),
    ]


def _home() -> Text:
    vault.encrypt("")
    return Text("{path} is writable and holds the key.", path=settings().folder())


def _admins() -> Check:
    admins = [user.name for user in users.people() if user.role is Role.ADMIN and not user.disabled]
    if admins:
        return Check(Text("Users"), "ok", Text("Admins: {names}.", names=admins))
    fix = Text("No admin can sign in. Run `dashwarden user add NAME --role admin`.")
    return Check(Text("Users"), "warning", fix)


def _audit() -> Check:
    if (altered := audit.first_altered()) is None:
        return Check(Text("Audit log"), "ok", Text("Its hash chain is intact."))
    fix = Text("It was altered at or before entry {id}. Compare it with a backup.", id=altered)
    return Check(Text("Audit log"), "failed", fix)


def _git() -> Check:
    if path := shutil.which("git"):
        return Check("git", "ok", Text("Found at {path}.", path=path))
    return Check(
        "git", "warning", Text("Not found. Install git to keep dashboards in version control.")
    )


def _writable_databases(environment: str) -> list[Check]:
    try:
        rows = environments.reader(environment).inventory.by_id("database").values()
    except DashwardenError:
        return []  # The environment's own check names the cause.
    fix = Text(
        "This connection allows DML. Dashwarden refuses SQL that writes, but only a read-only "
        "database account is a guarantee. Use one, or turn off “Allow DDL and DML” in Superset."
    )
    names = [f"{environment}:{row['database_name']}" for row in rows if row["allow_dml"]]
    return [Check(name, "warning", fix) for name in names]


def _ledger() -> Check:
    applying.recover()
    late_writes.watch()
    if unsettled := [change.id for change in ledger.in_state(ChangeState.APPLYING)]:
        fix = Text(
            "Being applied, or waiting for their environment to answer again: {ids}.", ids=unsettled
        )
        return Check(Text("Changes"), "warning", fix)
    return Check(Text("Changes"), "ok", Text("None is left half done."))
