"""Making the stages of a schedule on the target."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from core.text import Text
from ops.kinds import row_rules
from ops.live import Instance, edits
from ops.objects import Edit, Transition
from ops.planning import records
from ops.planning.order import Schedule
from ops.superset import Rejected
from ops.superset.writing import writer_for


def write(schedule: Schedule, target: Instance, change_id: str) -> None:
    """Make each stage, and stop at the first failure, since each relies on those before it."""
    if schedule.curtained:
        writer_for(target.superset).edit(curtain(change_id, schedule.curtained))
    write_stages(schedule.stages, target)


def write_stages(stages: Iterable[Transition], target: Instance) -> None:
    writer = writer_for(target.superset)
    for stage in stages:
        for edit in stage.edits:
            writer.edit(edit)
        if stage.new.assets:
            old, new = (records.with_role_ids(each, target) for each in (stage.old, stage.new))
            writer.put(old, new)
        writer.remove(stage.removed)
        if stage.new.assets or stage.removed:
            target.forget_assets()


def idle_rules(target: Instance, names: Collection[str]) -> list[str]:
    """Return those of the rules that exist, and filter nothing."""
    rules = target.inventory.by_key("row_rule") if names else {}
    return [name for name in names if name in rules and not rules[name]["tables"]]


def remove_idle_rules(target: Instance, names: Collection[str]) -> None:
    if names:
        target.inventory.forget("row_rule")
    for name in idle_rules(target, names):
        writer_for(target.superset).edit(Edit(kind="row_rule", name=name, before={}, after=None))


def curtain(change_id: str, datasets: Collection[str] = ()) -> Edit:
    """Return the edit that draws the change's curtain. Its reverse takes it down."""
    rule = {
        "filter_type": "Base",
        "clause": "1 = 0",
        "roles": [],
        "datasets": sorted(datasets),
        "description": "It hides all rows while that change is under way, and goes with its end.",
    }
    return Edit(kind="row_rule", name=row_rules.CURTAIN + change_id, before=None, after=rule)


def open_curtain(target: Instance, change_id: str) -> list[Text]:
    """Delete the change's curtain if it has one, and say so if that is refused."""
    opening = curtain(change_id).reversed()
    target.inventory.forget("row_rule")
    with suppress(Rejected):
        writer_for(target.superset).edit(opening)
    return edits.departures([opening], target)
