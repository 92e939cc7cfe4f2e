"""Moving dashboards between environments, comparing them, and taking a change back."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from access.readers import LEAST_ROLE, Topic
from access.roles import require
from core.text import Text
from ops.execution import undo
from ops.kinds import Kind
from ops.live import two_instances
from ops.permissions import differences
from ops.plan import Choices, FieldChoice, Plan, Result
from ops.promotion import drift, migration, numbers
from ops.promotion.comparison import comparing
from ops.promotion.selection import Wanted
from tools.arguments import Charts, Datasets, Fresh, Hint, NameList, Needed
from tools.calls import MissingArguments
from tools.spec import (
    Arguments,
    Context,
    Dashboards,
    EnvironmentName,
    Name,
    Risk,
    Target,
    Tool,
    tool,
)

CHOSEN_FIELD = '[{"kind": "chart", "name": "Revenue", "path": "params.row_limit", "use": "target"}]'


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
    create_roles: bool | None = Field(
        None, description="Only if the user chose it: create the roles that the target lacks"
    )

    def choices(self) -> Choices:
        return Choices(**self.model_dump(include=set(WithChoices.model_fields), exclude_none=True))


class ChosenField(Arguments):
    kind: Kind
    name: Name
    path: Name = Field(description="As the plan prints it, such as params.row_limit")
    use: Literal["source", "target"]


class WithFields(WithChoices):
    fields: Annotated[list[ChosenField] | None, Hint(CHOSEN_FIELD)] = Field(
        None, description="Only if the user chose it: whose value single fields get"
    )

    def choices(self) -> Choices:
        chosen = (FieldChoice(**each.model_dump()) for each in self.fields or [])
        return replace(super().choices(), fields=tuple(chosen))


class Promoting(WithFields):
    target_edits: Literal["overwrite", "keep"] | None = Field(
        None, description="keep merges: what was edited only on the target stays, such as a hotfix"
    )

    def choices(self) -> Choices:
        return replace(super().choices(), target_edits=self.target_edits or "overwrite")


class WithParts(Promoting):
    dashboards: Annotated[Dashboards | None, Needed(unless=("charts", "datasets"))] = None
    charts: Charts | None = Field(None, description="Only these, and what they need")
    datasets: Datasets | None = Field(None, description="Only these")
    exclude: NameList | None = Field(
        None, description="Objects that stay as they are on the target"
    )

    def wanted(self, asked_by: Tool) -> Wanted:
        if not (self.dashboards or self.charts or self.datasets):
            raise MissingArguments(asked_by, ["dashboards"])
        given = self.dashboards, self.charts, self.datasets, self.exclude
        return Wanted(*(names or () for names in given))


class Migration(WithParts):
    source: EnvironmentName
    target: Target


@tool(Text("Migrate dashboards"), risk=Risk.CHANGE)
def execute_migration(context: Context, args: Migration) -> Plan:
    """Copy or update dashboards, with their charts and datasets, from one environment to another,
    or only some charts or datasets.

    The user sees a plan and confirms it before anything changes.
    """
    return migration.plan(args.source, args.target, args.wanted(execute_migration), args.choices())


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
    numbers: bool | None = Field(None, description="Also run each chart on both sides. Slow")
    access: bool | None = Field(None, description="Also roles' dataset grants and row-level rules")
    fresh: Fresh = None


@tool(
    Text("Compare environments"),
    is_long=True,
    about=lambda given: Topic.PEOPLE if given.get("access") else Topic.ASSETS,
)
def compare_environments(context: Context, args: Comparison) -> Result:
    """Show the drift between two environments, field by field, and who changed which side. With
    numbers, also which charts show different results."""
    if args.numbers:
        require(context.user, LEAST_ROLE[Topic.ROWS])
    with comparing(
        args.source, args.target, args.dashboards, context.progress, fresh=args.fresh
    ) as comparison:
        compared = numbers.compared(comparison, context.progress) if args.numbers else None
        found = drift.report(comparison, args.dashboards, compared)
    return (
        differences.added_to(found, *two_instances(args.source, args.target))
        if args.access
        else found
    )
