"""Tools that describe Dashwarden itself."""

from pydantic import Field

from core import parallel
from core.errors import DashwardenError
from core.text import Text, language
from db.columns import Json
from db.models import Environment
from ops import environments
from ops.plan import Result
from ops.results import Table
from tools.policy import permitted_tools
from tools.spec import Arguments, Context, EnvironmentName, tool

MOST_FOUND = 5


class CapabilitiesArguments(Arguments):
    query: str | None = Field(None, description="What you want to do, in a few words")


@tool(Text("Show what I can do"), searches_knowledge=True)
def show_capabilities(context: Context, args: CapabilitiesArguments) -> Result:
    """List the tools that this user may use. With a query, find tools and make them available."""
    from tools.examples import example  # Its neighbours should not wait for the vocabulary.

    tools = {tool.name: tool for tool in permitted_tools(context)}
    names = list(tools)
    if args.query and context.suggest_tools:
        names = [name for name in context.suggest_tools(args.query) if name in tools][:MOST_FOUND]
    rows = [
        {"tool": name, "purpose": tools[name].title, "example": example(name, language.get())}
        for name in names
    ]
    summary = Text("You can use {count:# tool|# tools}.", count=len(rows))
    if not rows:
        summary = Text(
            "None of the tools that you can use fits “{query}”. It may have to be done in "
            "Superset itself.",
            query=args.query,
        )
    return Result.of(summary, Table(tools=rows))


@tool(Text("List environments"))
def list_environments(context: Context, args: Arguments) -> Result:
    """List the connected Superset environments, with address, version and protection."""
    known = environments.everything()
    rows = parallel.each(_describe, known, workers=len(known) or 1)
    if not rows:
        return Result.of(environments.NONE_YET, Table(environments=[]))
    summary = Text("Environments: {names}.", names=[row["name"] for row in rows])
    return Result.of(summary, Table(environments=rows))


class HealthArguments(Arguments):
    environment: EnvironmentName | None = None


@tool(Text("Check system health"))
def get_health_summary(context: Context, args: HealthArguments) -> Result:
    """Check that Superset, its databases, the model and Dashwarden's store are working."""
    from ops import health  # It loads all that checks reports and access.

    chosen = [environments.get(args.environment)] if args.environment else environments.everything()
    checks = [
        *health.of_environments([environment.name for environment in chosen]),
        health.of_model(context.check_model),
        health.of_store(),
    ]
    if failed := [check.name for check in checks if check.status == "failed"]:
        summary = Text("Not working: {names}.", names=failed)
    elif untested := [each.name for each in chosen if health.is_untested(each.name)]:
        summary = Text(
            "Everything answers, but the Superset version of {names} is untested.", names=untested
        )
    else:
        summary = Text("Everything that is set up works.")
    return Result.of(summary, Table(checks=list(map(vars, checks))), is_trouble=bool(failed))


def _describe(environment: Environment) -> Json:
    try:
        version = environments.as_service(environment.name).version()
    except DashwardenError:
        version = None
    return {
        "name": environment.name,
        "url": environment.url,
        "reachable": version is not None,
        "version": version,
        "protected": environment.protected,
        "four_eyes": environment.four_eyes,
        "own_sign_in": environment.own_sign_in,
    }
