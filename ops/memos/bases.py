"""The versions that promotions last brought to an environment. A merge starts from them.

A base is the source's version, in the target's names. What the target kept of its own is no part
of it, and so is still the target's edit at the next promotion.
"""

from collections.abc import Collection
from datetime import datetime

from pydantic import BaseModel

from core.clock import now
from db.columns import Json
from ops.memos import store
from ops.memos.store import Memo
from ops.objects import Asset

GIT, FILE, TEMPLATE = "git", "file", "template"
"""The sources that are no server."""


class Base(BaseModel):
    source: str
    """A server's id, or one of the above. It is empty if that was not recorded."""

    at: datetime
    fingerprint: str
    content: Json | None
    """None if only its fingerprint was recorded."""

    @classmethod
    def of(cls, asset: Asset, source: str) -> "Base":
        content = asset.bare().content
        return cls(source=source, at=now(), fingerprint=asset.fingerprint(), content=content)

    def version_of(self, asset: Asset, *others: Asset) -> Asset | None:
        """Return it as an asset like this one. Any of these that has its fingerprint will do."""
        if self.content is not None:
            return asset.holding(self.content)
        return next((a for a in (asset, *others) if a.fingerprint() == self.fingerprint), None)


def of(environment: str, uuids: Collection[str]) -> dict[str, list[Base]]:
    """Return the bases of those assets that have any: one for each source, the latest first."""
    stored = store.read(environment, "base", uuids)
    return {uuid: list(map(Base.model_validate, its["bases"])) for uuid, its in stored.items()}


def following(uuid: str, earlier: list[Base], new: Base) -> Memo:
    """Return the memo by which `new` becomes the latest."""
    later = [new, *(base for base in earlier if base.source not in (new.source, ""))]
    return Memo(kind="base", key=uuid, before=_stored(earlier), after=_stored(later))


def _stored(bases: list[Base]) -> Json | None:
    return {"bases": [base.model_dump(mode="json") for base in bases]} if bases else None
