"""What a rollback that is held has left in place. It must stay while its lost write may land."""

from core.text import Text
from ops.changes import ledger, watches
from ops.changes.payload import Payload, payloads
from ops.kinds import datasets
from ops.objects import Edit


def objections(payload: Payload, environment: str) -> list[Text]:
    return [
        watches.objection(change)
        for change in watches.held(environment)
        for guards in payloads([ledger.plan_of(change)])
        if payload.remove.keys() & guards.touched.keys()
        or payload.write.assets.keys() & _with_new_rules(guards)
        or any(_takes_back(edit, guards) for edit in payload.edits)
    ]


def _with_new_rules(guards: Payload) -> set[str]:
    """Return the datasets that it creates with rules. One may be there without them yet."""
    ruled = (each.uuid for each in guards.write.all("dataset") if each.content.get(datasets.RULES))
    return set(ruled) - guards.seen.keys()


def _takes_back(edit: Edit, guards: Payload) -> bool:
    """Whether it alters a rule or deletes a role of theirs, or has a user leave a role again."""
    if edit.kind == "row_rule" and edit.name in guards.seen_rules:
        return True
    old, new = edit.step("roles")
    return edit.kind != "report" and any(
        edit.kind == "row_rule" or edit.after is None or ({*old} - {*new}) & {*own.step("roles")[1]}
        for own in filter(edit.is_of_same_record, guards.edits)
    )
