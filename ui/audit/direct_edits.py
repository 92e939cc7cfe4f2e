"""What people edited in Superset itself, as far as the mirror has seen."""

from access.audit_search import Filter
from core.names import fold
from core.text import localised, tr
from db.columns import Json
from db.models import AssetVersion
from ops.mirror import history
from tools.status import estate
from ui.audit import sheet
from ui.shell.session import local, when
from ui.widgets.markup import quiet


def show(wanted: Filter, user: str) -> None:
    sides = estate.current().sides
    views = [side.view for name, side in sides.items() if wanted.environment in (None, name)]
    words = fold(f"{wanted.words} {wanted.user or ''}").split()
    direct = history.Wanted(since=wanted.since, direct_only=True)
    edits = [(view.name, history.newest(view, direct)) for view in views] + [
        (name, history.stored(mirror, direct))
        for name, mirror in history.left_behind(user)
        if wanted.environment in (None, name)
    ]
    found = (row for name, versions in edits for row in _rows(name, versions, wanted))
    rows = [r for r in found if all(word in fold(" ".join(map(str, r.values()))) for word in words)]
    rows.sort(key=lambda row: row["at"], reverse=True)
    start = sheet.offset("edits", wanted)
    exported = localised([row | {"at": local(row["at"]).isoformat()} for row in rows])
    sheet.show("edits", rows[start : start + sheet.PAGE_SIZE], start, len(rows), lambda: exported)
    times = [f"{view.name} {when(view.at)}" for view in views]
    if times:
        quiet(tr("As of: {times}.", times=times))
    elif not edits:
        quiet(tr("Nothing has been read yet."))


def _rows(environment: str, versions: list[AssetVersion], wanted: Filter) -> list[Json]:
    return [
        {
            "at": each.at,
            "environment": environment,
            "name": each.name,
            "kind": each.kind,
            "action": each.action,
            "by": each.author or history.NOT_KNOWN,
        }
        for each in versions
        if wanted.before is None or each.at < wanted.before
    ]
