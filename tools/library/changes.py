"""Moving dashboards between environments, comparing them, and taking a change back."""

from typing import Literal

from pydantic import Field

from core.text import Text
from ops import migration
from ops.plan import Plan
from ops.planning import Choices
from tools.spec import Arguments, Context, Dashboards, EnvironmentName, Risk, tool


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

    def choices(self) -> Choices:
        return Choices(bool(self.without_slug), self.same_table, bool(self.skip_broken_charts))


class Migration(WithChoices):
    source: EnvironmentName
    target: EnvironmentName
    dashboards: Dashboards


@tool(Text("Migrate dashboards"), risk=Risk.CHANGE)
def execute_migration(context: Context, args: Migration) -> Plan:
    """Copy or update dashboards, with their charts and datasets, from one environment to another.

    The user sees a plan and confirms it before anything changes.
    """
    return migration.plan(args.source, args.target, args.dashboards, args.choices())
