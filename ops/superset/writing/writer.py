"""All that Dashwarden can do to a Superset."""

from abc import ABC, abstractmethod

from db.columns import Json
from ops.objects import Edit, Scope, State
from ops.superset.reader import Reader


class Writer(ABC):
    """No method proves that it has worked. For that, read the Superset afresh."""

    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    @abstractmethod
    def put(self, old: State, new: State) -> None:
        """Create or change the `new` assets, as far as they differ from the `old`.

        Owners, roles and the other sets take the step from old to new, so that whatever others
        have done to them meanwhile stays. A dataset that is created gets the rules that it holds.
        """

    @abstractmethod
    def remove(self, assets: Scope) -> None:
        """Delete those of the assets that exist."""

    @abstractmethod
    def set_position(self, uuid: str, position: Json) -> None:
        """Replace a dashboard's stored layout, and nothing else of it."""

    def edit(self, edit: Edit) -> None:
        """Make the edit on the record as it is now, unless it is made already."""
        row = self._reader.row_of(edit)
        now = row and self._reader.record(edit.kind, row)
        if edit.is_made_in(now):
            return
        if row and now and edit.after is None:
            self._delete(edit.kind, row)
        elif row and now:
            self._update(row, edit, now)
        elif edit.before is None and edit.after:
            self._create(edit.kind, edit.name, edit.after)

    @abstractmethod
    def _create(self, kind: str, name: str, fields: Json) -> None: ...

    @abstractmethod
    def _update(self, row: Json, edit: Edit, present: Json) -> None:
        """`present` is the record as it was read a moment ago."""

    @abstractmethod
    def _delete(self, kind: str, row: Json) -> None: ...
