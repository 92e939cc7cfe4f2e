"""Tools that tell, give and take access to dashboards in Superset."""

from typing import Annotated

from pydantic import Field

from core.text import Text
from db.models import Role
from ops import environments
from ops.live import Instance
from ops.permissions import granting, report, revoking
from ops.plan import Plan, Result
from tools.arguments import Hint, Names, Needed, Target, UpFront
from tools.calls import MissingArguments
from tools.spec import Arguments, Context, Dashboard, Dashboards, EnvironmentName, Name, Risk, tool


class PermissionsArguments(Arguments):
    environment: EnvironmentName
    dashboard: Dashboard | None = None
    user: str | None = Field(None, description="A Superset user, or Public")


@tool(Text("Audit permissions"), role=Role.OPERATOR, is_long=True)
def audit_permissions(context: Context, args: PermissionsArguments) -> Result:
    """Explain who can open a dashboard, or what a Superset user can open, through which role,
    group or grant, and which rows they get. With neither, survey all dashboards."""
    target = Instance.of(args.environment)
    return report.audit(target, dashboard=args.dashboard, user=args.user, progress=context.progress)


class Whose(Arguments):
    environment: Target
    dashboards: Dashboards
    user: Annotated[Name | None, Needed(unless=("role",)), Names("user")] = Field(
        None, description="A Superset user's name, first name or e-mail address"
    )
    role: Annotated[Name | None, UpFront(), Names("role")] = Field(
        None, description="A Superset role"
    )


class Grant(Whose):
    row_filter: Annotated[Name | None, UpFront(), Hint("region = 'EU'")] = Field(
        None, description="An SQL condition. They get only the rows that meet it"
    )
    publish: bool | None = Field(None, description="Only if the user chose it: publish drafts")
    only_where_it_fits: bool | None = Field(
        None,
        description="Only if the user chose it: leave datasets unfiltered where the filter fails",
    )


@tool(Text("Give access"), risk=Risk.CHANGE)
def grant_access(context: Context, args: Grant) -> Plan:
    """Let a Superset user or role open dashboards and see their data, or only some rows of it.

    The user sees a plan and confirms it before anything changes.
    """
    if not (args.user or args.role):
        raise MissingArguments(grant_access, ["user"])
    is_guarded = context.by_model and environments.get(args.environment).protected
    row_filter = granting.RowFilter(
        args.row_filter or "", bool(args.only_where_it_fits), not is_guarded
    )
    return granting.plan(
        Instance.of(args.environment),
        args.dashboards,
        role=args.role,
        user=args.user,
        row_filter=row_filter if args.row_filter else None,
        publish=bool(args.publish),
    )


@tool(Text("Take access away"), risk=Risk.CHANGE)
def revoke_access(context: Context, args: Whose) -> Plan:
    """Close dashboards to a Superset user or role, and say which other ways in remain.

    The user sees a plan and confirms it before anything changes.
    """
    if not (args.user or args.role):
        raise MissingArguments(revoke_access, ["user"])
    return revoking.plan(
        Instance.of(args.environment), args.dashboards, role=args.role, user=args.user
    )
