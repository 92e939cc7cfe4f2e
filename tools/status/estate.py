"""Every environment as its mirror last saw it."""

from collections.abc import Hashable
from contextlib import suppress

from sqlalchemy import func, select

from core import runtime
from core.errors import Refused
from db.models import Mirror, MirroredAsset
from db.session import transaction
from ops import environments, mirror
from ops.changes import ledger
from ops.objects import Kind
from ops.promotion import overview
from ops.promotion.overview import DriftRow
from ops.promotion.sides import Side


class Estate:
    def __init__(self) -> None:
        self.names = environments.names()
        self.sides: dict[str, Side] = {}
        """Without those that were never read, or that need the user's own sign-in."""
        for name in self.names:
            with suppress(Refused):
                if view := mirror.last_known(name):
                    self.sides[name] = Side(view)
        self._rows: dict[Kind, list[DriftRow]] = {}

    def rows(self, kind: Kind) -> list[DriftRow]:
        if kind not in self._rows:
            self._rows[kind] = overview.rows(self.names, list(self.sides.values()), kind)
        return self._rows[kind]

    def lagging(self) -> list[str]:
        """The environments in which a change of ours is not yet read."""
        return [
            name for name, side in self.sides.items() if ledger.written_since(name, side.view.at)
        ]


class _Estates(dict[Hashable, tuple[Hashable, Estate]]):
    """For each viewpoint, the last one and how the mirrors then stood."""


def current() -> Estate:
    """Pages are drawn at every click, and comparing a large estate takes a while."""
    known = environments.everything()
    key = environments.viewpoint(*known), *((each.name, each.server) for each in known)
    with transaction() as session:
        listed = session.scalar(select(func.max(Mirror.listed_at)))
        read = session.scalar(select(func.max(MirroredAsset.read_at)))
    stamp, estates = (listed, read, mirror.MirrorOptions.load().is_on), runtime.shared(_Estates)
    if key not in estates or estates[key][0] != stamp:
        estates[key] = stamp, Estate()
    return estates[key][1]
