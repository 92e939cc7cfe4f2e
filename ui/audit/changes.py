"""One row for each change."""

from access.audit_search import Filter
from core.text import localised
from ops.changes import change_search
from ui.audit import sheet
from ui.shell.session import local


def show(wanted: Filter, user: str) -> None:
    rows, start = change_search.find(user, wanted), sheet.offset("changes", wanted)
    shown = list(map(change_search.in_short, rows[start : start + sheet.PAGE_SIZE]))
    # A download is made later, away from this reader's language and zone.
    exported = localised([row | {"at": local(row["at"]).isoformat()} for row in rows])
    sheet.show("changes", shown, start, len(rows), lambda: exported)
