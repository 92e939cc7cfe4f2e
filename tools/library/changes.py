"""Moving dashboards between environments, comparing them, and taking a change back."""

from typing import Literal

from pydantic import Field

from core.text import Text
from ops.changes import undo
from ops.plan import Plan, Result
from ops.planning import Choices
from ops.promotion import drift, migration
from ops.promotion.comparison import comparing
from tools.arguments import Fresh
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Name, Risk, Target, tool


class WithChoices(Arguments):
    """The ways out that a blocked plan offers."""

    without_slug: bool | None = Field(
        None, description="Only if the user chose it: go without a slug that is taken"
    )
    same_table: Literal["reuse", "update"] | None = Field(
        None,
        description="Only if the user chose it: what to do with the target's own dataset on the "
        "same table",
    )
    skip_broken_charts: bool | None = Field(
        None, description="Only if the user chose it: leave out charts that have no dataset"
    )
    row_rules: Literal["reuse", "skip"] | None = Field(
        None,
        description="Only if the user chose it: for a row-level rule that cannot be carried, use "
        "the target's own of that name, or go without",
    )
    keep_ids: bool | None = Field(
        None, description="Only if the user chose it: leave untranslatable ids in Jinja as they are"
    )

    def choices(self) -> Choices:
        return Choices(**self.model_dump(include=set(WithChoices.model_fields), exclude_none=True))


class Migration(WithChoices):
    source: EnvironmentName
    target: Target
    dashboards: Dashboards


@tool(Text("Migrate dashboards"), risk=Risk.CHANGE)
def execute_migration(context: Context, args: Migration) -> Plan:
    """Copy or update dashboards, with their charts and datasets, from one environment to another.

    The user sees a plan and confirms it before anything changes.
    """
    return migration.plan(args.source, args.target, args.dashboards, args.choices())


class Undo(WithChoices):
    change_id: Name | None = Field(None, description="By default, the user's last change")


@tool(Text("Undo a change"), risk=Risk.CHANGE)
def undo_change(context: Context, args: Undo) -> Plan:
    """Take back an applied change: restore what it altered, and remove what it created.

    The user sees a plan and confirms it before anything changes.
    """
    return undo.plan(context.user, args.change_id, args.choices())


class Comparison(Arguments):
    source: EnvironmentName
    target: EnvironmentName
    dashboards: Dashboards | None = None
    fresh: Fresh = None


@tool(Text("Compare environments"), is_long=True)
def compare_environments(context: Context, args: Comparison) -> Result:
    """Show the drift between two environments, field by field, and who changed which side."""
    with comparing(
        args.source, args.target, args.dashboards, context.progress, fresh=args.fresh
    ) as comparison:
        return drift.report(comparison, args.dashboards)
