"""Tools that tell, give and take access to dashboards in Superset."""

from typing import Annotated

from pydantic import Field

from access.readers import Topic
from core.errors import InvalidInput
from core.text import Text
from ops import environments
from ops.grants import granting, revoking
from ops.grants.row_filters import RowFilter
from ops.live import Instance
from ops.permissions import report
from ops.plan import Plan, Result
from tools.arguments import Hint, Names, Needed, Target, UpFront
from tools.calls import MissingArguments
from tools.joining import Further
from tools.spec import Arguments, Context, Dashboard, Dashboards, EnvironmentName, Name, Risk, tool


class PermissionsArguments(Arguments):
    environment: EnvironmentName
    dashboard: Dashboard | None = None
    user: str | None = Field(None, description="A Superset user, or Public")


@tool(Text("Audit permissions"), about=Topic.PEOPLE, is_long=True)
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


class Another(Arguments):
    user: Name | None = None
    role: Name | None = None


class Revocation(Whose):
    also: Annotated[list[Another] | None, Further(("user", "role"))] = Field(
        None, description="Other users or roles, for the same plan"
    )


class AnotherGrant(Another):
    row_filter: str | None = None


class Grant(Whose):
    row_filter: Annotated[str | None, UpFront(), Hint("region = 'EU'")] = Field(
        None, description="An SQL condition. They get only the rows that meet it"
    )
    publish: bool | None = Field(None, description="Only if the user chose it: publish drafts")
    only_where_it_fits: bool | None = Field(
        None,
        description="Only if the user chose it: leave datasets unfiltered where the filter fails",
    )
    without_sql_lab: bool | None = Field(
        None, description="Only if the user chose it: take SQL Lab away, so that the filter holds"
    )
    also: Annotated[list[AnotherGrant] | None, Further(("user", "role", "row_filter"))] = Field(
        None, description="Other users or roles, for the same plan"
    )


@tool(Text("Give access"), risk=Risk.CHANGE)
def grant_access(context: Context, args: Grant) -> Plan:
    """Let a Superset user or role open dashboards and see their data, or only some rows of it.

    The user sees a plan and confirms it before anything changes.
    """
    given: list[Grant | AnotherGrant] = [args, *(args.also or [])]
    if not all(each.user or each.role for each in given):
        raise MissingArguments(grant_access, ["user"])
    if any(each.row_filter == "" for each in given):  # Such as from a script's unset variable.
        raise InvalidInput(
            Text("The row filter is blank. Give a condition, or leave it out to give all rows.")
        )
    is_guarded = context.by_model and environments.get(args.environment).protected

    def row_filter(clause: str | None) -> RowFilter | None:
        choices = bool(args.only_where_it_fits), bool(args.without_sql_lab)
        return RowFilter(clause, *choices, may_run=not is_guarded) if clause else None

    grants = [granting.Grant(each.role, each.user, row_filter(each.row_filter)) for each in given]
    target = Instance.of(args.environment)
    return granting.plan(target, args.dashboards, grants, publish=bool(args.publish))


@tool(Text("Take access away"), risk=Risk.CHANGE)
def revoke_access(context: Context, args: Revocation) -> Plan:
    """Close dashboards to a Superset user or role, and say which other ways in remain.

    The user sees a plan and confirms it before anything changes.
    """
    given: list[Whose | Another] = [args, *(args.also or [])]
    if not all(each.user or each.role for each in given):
        raise MissingArguments(revoke_access, ["user"])
    revocations = [revoking.Revocation(each.role, each.user) for each in given]
    return revoking.plan(Instance.of(args.environment), args.dashboards, revocations)
