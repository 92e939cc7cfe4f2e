"""Dashboards in version control."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from ops import environments
from ops.git import branches, commits, deploy, history
from ops.git.repository import MAIN
from ops.plan import Plan, Result
from tools.arguments import Ref, Source, Target
from tools.library.changes import WithParts
from tools.spec import Arguments, Context, Dashboard, Dashboards, EnvironmentName, Name, Risk, tool

REF = "A branch, a tag or a commit"


class Commit(Arguments):
    environment: EnvironmentName
    dashboards: Dashboards
    message: Name = Field(max_length=10_000)
    branch: Ref | None = Field(None, description="By default main. A new one starts from main")
    prune: bool | None = Field(None, description="Also drop dashboards that the environment lacks")


@tool(Text("Commit dashboards"), risk=Risk.CHANGE)
def commit_changes(context: Context, args: Commit) -> Plan:
    """Save dashboards as they are on an environment to git, as a new version."""
    return commits.plan(
        context.user,
        args.environment,
        args.dashboards,
        args.message,
        args.branch or MAIN,
        bool(args.prune),
    )


class Branch(Arguments):
    name: Name
    from_ref: Ref | None = Field(None, description=f"{REF}. By default main")


@tool(Text("Create a branch"), risk=Risk.LOCAL)
def create_branch(context: Context, args: Branch) -> Result:
    """Create a git branch for dashboard work."""
    return branches.create(context.user, args.name, args.from_ref)


class History(Arguments):
    dashboard: Dashboard | None = None
    ref: Ref | None = Field(None, description=REF)
    environment: EnvironmentName | None = None


@tool(Text("Show git history"))
def get_git_history(context: Context, args: History) -> Result:
    """Show git branches, commits, the latest diff, and an environment's uncommitted edits."""
    environment = environments.get(args.environment).name if args.environment else None
    return history.describe(args.dashboard, args.ref, environment or context.environment)


class Deployment(WithParts):
    ref: Annotated[Ref, Source()] = Field(description=REF)
    target: Target


@tool(Text("Deploy from git"), risk=Risk.CHANGE)
def deploy_dashboard(context: Context, args: Deployment) -> Plan:
    """Put dashboards, or some charts or datasets, on an environment as they are in a git branch,
    tag or commit."""
    return deploy.plan(args.ref, args.target, args.wanted(deploy_dashboard), args.choices())
