"""How edits of records stand on their target, and the way back from them."""

from collections.abc import Sequence

from core.text import Text
from db.columns import Json
from ops.kinds import SPECS, reports
from ops.live import Instance
from ops.objects import Edit


def have_moved(edits: Sequence[Edit], target: Instance) -> bool:
    return not all(edit.finds(target.record_of(edit)) for edit in edits)


def pending(edits: Sequence[Edit], target: Instance) -> list[Edit]:
    """Return those that are not made."""
    return [edit for edit in edits if not edit.is_made_in(target.record_of(edit))]


def departures(edits: Sequence[Edit], target: Instance) -> list[Text]:
    found = []
    for edit in edits:
        now, about = target.record_of(edit), {"kind": SPECS[edit.kind].title, "name": edit.name}
        if edit.is_made_in(now):
            continue
        if now is None:
            found.append(Text("The {kind} “{name}” is missing.", **about))
        elif edit.after is None:
            found.append(Text("The {kind} “{name}” is still there.", **about))
        else:
            fields = list(edit.left_to_do(now))
            found.append(
                Text(
                    "The {kind} “{name}” is not as it should be in: {fields}.",
                    fields=fields,
                    **about,
                )
            )
    return found


def taken_back(edits: Sequence[Edit], target: Instance) -> tuple[list[Edit], list[str]]:
    """Return the way back from now, and the names of the records that would lose a later edit."""
    found = [(edit, target.record_of(edit)) for edit in reversed(edits)]
    ways = [edit.taken_back_from(now) for edit, now in found]
    return (
        [way for way in ways if not way.is_empty],
        [edit.name for edit, now in found if now and edit.is_overwritten_in(now)],
    )


def goes_unfiltered(report: Json, dashboard: str | None, target: Instance) -> bool:
    """Tell whether a report sets a filter that its dashboard has lost. Superset gives no error."""
    if not (dashboard and reports.filters(report)):
        return False
    shown = target.skim({dashboard: "dashboard"}).only([dashboard]).all()
    return any(reports.has_lost_a_filter(each.content, report) for each in shown)
