"""A Writer that calls Superset's REST API. Each request goes through the journal."""

import json

from db.columns import Json
from ops.objects import KINDS, Edit, Scope, State
from ops.superset.rest.reader import RestReader
from ops.superset.writing import assets, requests
from ops.superset.writing.records import RECORD_WRITERS
from ops.superset.writing.writer import Writer


class RestWriter(Writer):
    _reader: RestReader

    def put(self, old: State, new: State) -> None:
        assets.write(self._reader, old, new)

    def remove(self, assets: Scope) -> None:
        """Delete them, each virtual dataset before any whose rules it may inherit."""
        rows = self._reader.inventory.by_key("dataset") if assets else {}
        uuids = sorted(assets, key=lambda uuid: not rows.get(uuid, {}).get("sql"))
        for kind in KINDS:
            requests.delete_all(self._reader, kind, [k for k in uuids if assets[k] == kind])

    def set_position(self, uuid: str, position: Json) -> None:
        """Send the layout alone, since Superset resets whatever a `json_metadata` leaves out."""
        body = {"position_json": json.dumps(position) if position else None}
        requests.update(self._reader, "dashboard", uuid, body)

    def _create(self, kind: str, name: str, fields: Json) -> None:
        RECORD_WRITERS[kind](self._reader).create(name, fields)

    def _update(self, row: Json, edit: Edit, present: Json) -> None:
        RECORD_WRITERS[edit.kind](self._reader).update(row, edit, present)

    def _delete(self, kind: str, row: Json) -> None:
        RECORD_WRITERS[kind](self._reader).delete(row)
