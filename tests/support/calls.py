"""Running tools through the gate, as the admin."""

from core.text import localised
from tools import approvals, gate
from tools.calls import Call, Caller, Status
from tools.spec import Context

ADMIN = Context(user="admin")
PERSON = Caller.PERSON


def run(tool, *, confirmed=True, context=ADMIN, **arguments):
    call = Call(tool=tool, arguments=arguments)
    return gate.run_confirmed(context, call) if confirmed else gate.run(context, call, PERSON)


def as_model(tool, *, context=ADMIN, **arguments):
    return gate.run(context, Call(tool=tool, arguments=arguments), Caller.MODEL)


def done(tool, **arguments):
    outcome = run(tool, **arguments)
    assert outcome.status is Status.DONE, (str(outcome.summary), localised(outcome.data))
    return outcome


def migration(*dashboards, **options):
    return {"source": "dev", "target": "prod", "dashboards": dashboards or ["Shop"], **options}


def migrate(*dashboards, **options):
    return done("execute_migration", **migration(*dashboards, **options))


def blockers(tool, **arguments):
    outcome = run(tool, **arguments)
    assert outcome.code == "BLOCKED", str(outcome.summary)
    return " ".join(localised(outcome.data["blockers"]))


def differences(*dashboards):
    return localised(done("compare_environments", **migration(*dashboards)).data["differences"])


class Request:
    """A call that has been planned, and waits for its confirmation."""

    def __init__(self, tool="execute_migration", **arguments):
        defaults = migration() if tool == "execute_migration" else {}
        self.call = Call(tool=tool, arguments=defaults | arguments)
        outcome = gate.run(ADMIN, self.call, PERSON)
        assert outcome.status is Status.NEEDS_CONFIRMATION, str(outcome.summary)
        self.id = outcome.confirmation_id
        self.plan = localised(outcome.data["plan"])
        self.numbers = localised(outcome.data.get("numbers", []))
        self.warnings = " ".join(self.plan["warnings"])
        self.notes = " ".join(self.plan["notes"])
        self.actions = {entry["name"]: entry["action"] for entry in self.plan["objects"]}

    def fields(self, name):
        [entry] = [entry for entry in self.plan["objects"] if entry["name"] == name]
        return {field["path"]: field for field in entry["fields"]}

    def changes(self, name):
        return {path: (field["old"], field["new"]) for path, field in self.fields(name).items()}

    def approve(self):
        approvals.decide("admin", self.id, approve=True)

    def confirm(self):
        self.approve()
        return gate.run(ADMIN, self.call, PERSON)

    def apply(self):
        outcome = self.confirm()
        assert outcome.status is Status.DONE, str(outcome.summary)
        return outcome
