"""Making the stages of a schedule on the target."""

from collections.abc import Collection, Iterable
from contextlib import suppress

from core.text import Text
from ops.kinds import row_rules
from ops.live import Instance, writer
from ops.planning import records
from ops.planning.order import Schedule
from ops.records import Edit, writing
from ops.superset import Rejected
from ops.transition import Transition


def write(schedule: Schedule, target: Instance, change_id: str) -> None:
    """It stops at the first failure, since each stage relies on those before it."""
    if schedule.curtained:
        writing.write(curtain(change_id, schedule.curtained), target)
    write_stages(schedule.stages, target)


def write_stages(stages: Iterable[Transition], target: Instance) -> None:
    for stage in stages:
        for edit in stage.edits:
            writing.write(edit, target)
        if stage.new.assets:
            old, new = (records.with_role_ids(each, target) for each in (stage.old, stage.new))
            writer.write(target, old, new)
        writer.remove(target, stage.removed)
        if stage.new.assets or stage.removed:
            target.forget_assets()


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
        writing.write(opening, target)
    return writing.departures([opening], target)
