"""What changed just before some trouble began, and the step that would take that back."""

from datetime import timedelta

from core.clock import now
from core.text import Text
from db.columns import Json
from db.models import AssetVersion
from ops.kinds import ASSETS, is_asset
from ops.mirror import View, history
from ops.objects import State
from ops.watch.queries import Memory
from ops.watch.trouble import Trouble

JUST_BEFORE = timedelta(hours=24)
MOST_TOLD = 3


def add_to(trouble: Trouble, state: State, view: View, memory: Memory) -> None:
    """Look at the edits of its charts and their datasets. A dashboard's own break no chart."""
    own = state.only(trouble.subjects)
    needed = state.closure(each.uuid for each in own.all() if each.kind != "dashboard")
    wanted = history.Wanted(uuids=[*own.assets, *needed.assets], since=now() - JUST_BEFORE)
    versions = history.newest(view, wanted)
    distinct = list(
        {each.change_id or (each.uuid, each.version): each for each in reversed(versions)}.values()
    )
    recent = sorted(distinct, key=lambda each: each.at, reverse=True)[:MOST_TOLD]
    trouble.changed_before = list(map(_told, recent))
    # Only an edit takes a metric away, and of the charts that miss one, not all are run.
    is_cleared = trouble.kind != "metric" and memory.were_well_as_they_are(trouble.subjects)
    if recent and recent[0].action == "change" and trouble.can_be_an_edit and not is_cleared:
        trouble.fix = _way_back(recent[0], view.name)


def _told(version: AssetVersion) -> Text:
    about = {
        "kind": ASSETS[version.kind].title if is_asset(version.kind) else version.kind,
        "name": version.name,
        "time": version.at,
        "who": version.author or history.NOT_KNOWN,
    }
    if version.change_id:
        return Text(
            "Change {id} by {who} wrote the {kind} “{name}” on {time:time}.",
            id=version.change_id,
            **about,
        )
    if not version.author:
        return Text("The {kind} “{name}” was edited in Superset on {time:time}.", **about)
    return Text("{who} edited the {kind} “{name}” in Superset on {time:time}.", **about)


def _way_back(version: AssetVersion, environment: str) -> Json:
    if version.change_id:
        return {"tool": "undo_change", "args": {"change_id": version.change_id}}
    about = {"environment": environment, "kind": version.kind, "name": version.uuid}
    return {"tool": "restore_version", "args": about | {"version": version.version - 1}}
