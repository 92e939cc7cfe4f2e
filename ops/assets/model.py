"""Assets, who has access to them, and sets of both."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from db.columns import Json
from ops.kinds import ASSETS, Kind
from ops.kinds.fields import without
from ops.kinds.references import Reference, Translate

KINDS: tuple[Kind, ...] = tuple(ASSETS)

Scope = Mapping[str, Kind]
"""Some assets by UUID, whether or not they exist."""


class Asset(BaseModel):
    model_config = ConfigDict(frozen=True)

    kind: Kind
    uuid: str
    content: Json

    @property
    def name(self) -> str:
        return str(self.content["name"])

    @property
    def rank(self) -> tuple[int, str, str]:
        """Its place in any listing: dashboards first, and each kind by name."""
        return KINDS.index(self.kind), self.name, self.uuid

    @cached_property
    def references(self) -> frozenset[tuple[str, str]]:
        """The kind and the key of all that it names. Ids in Jinja are no part of this form."""
        found = ASSETS[self.kind].references(self.content)
        return frozenset((each.kind, each.key) for each in found if not each.is_in_jinja)

    @property
    def dependencies(self) -> dict[str, Kind]:
        return {uuid: kind for kind in KINDS for uuid in self.refers_to(kind)}

    def refers_to(self, referent: str) -> list[str]:
        return sorted(value for kind, value in self.references if kind == referent)

    def translated(self, translate: Translate) -> "Asset":
        def visit(found: Reference) -> Any:
            return found.key if found.is_in_jinja else translate(found.kind, found.key)

        return self.holding(ASSETS[self.kind].walk(self.content, visit))

    def holding(self, content: Json) -> "Asset":
        return Asset(kind=self.kind, uuid=self.uuid, content=content)

    def satisfies(self, wanted: "Asset") -> bool:
        """Superset saves a chart's query when somebody first opens it, and that is no edit."""
        ignored = () if "query_context" in wanted.content else ("query_context",)
        return without(self.content, *ignored) == wanted.content

    def fingerprint(self) -> str:
        """Changes with every edit, and with nothing else."""
        return digest(without(self.content, "query_context"))


class Person(BaseModel):
    id: int
    name: str
    username: str | None = None
    """Known where Superset's security API is open to us."""
    email: str | None = None


class Access(BaseModel):
    """What an instance keeps beside an asset. It is no content, so it never counts as drift."""

    owners: list[Person] = []
    roles: dict[str, int] = {}
    """Ids by name."""
    tags: list[str] = []
    embedded_on: list[str] | None = None
    """The allowed domains, if the dashboard is embedded."""

    def essence(self) -> Json:
        """Without what differs between two readings of the same access."""
        return {
            "owners": sorted(owner.id for owner in self.owners),
            "roles": sorted(self.roles.values()),
            "tags": sorted(self.tags),
            "embedded_on": self.embedded_on,
        }


class State(BaseModel):
    """Some assets by UUID, with the access to those for which it is known."""

    assets: dict[str, Asset] = {}
    access: dict[str, Access] = {}

    @classmethod
    def of(cls, assets: Iterable[Asset], access: Mapping[str, Access] | None = None) -> Self:
        keyed = {asset.uuid: asset for asset in assets}
        return cls(assets=keyed, access={k: v for k, v in (access or {}).items() if k in keyed})

    @property
    def scope(self) -> dict[str, Kind]:
        return {uuid: asset.kind for uuid, asset in self.assets.items()}

    @property
    def names(self) -> dict[str, str]:
        return {uuid: asset.name for uuid, asset in self.assets.items()}

    def all(self, kind: Kind | None = None) -> list[Asset]:
        found = [asset for asset in self.assets.values() if kind in (None, asset.kind)]
        return sorted(found, key=lambda asset: asset.rank)

    def only(self, uuids: Iterable[str]) -> "State":
        return State.of((self.assets[uuid] for uuid in uuids if uuid in self.assets), self.access)

    def closure(self, uuids: Iterable[str]) -> "State":
        """These assets, and all that they need."""
        found: set[str] = set()
        pending = list(uuids)
        while pending:
            if (uuid := pending.pop()) in self.assets and uuid not in found:
                found.add(uuid)
                pending += self.assets[uuid].dependencies
        return self.only(sorted(found))

    def updated(self, assets: Iterable[Asset]) -> "State":
        return State.of([*self.assets.values(), *assets], self.access)

    def renamed(self, uuids: Mapping[str, str]) -> "State":
        """With some datasets under other UUIDs, wherever they are mentioned."""
        if not uuids.keys() & self.assets.keys():
            return self

        def rename(referent: str, value: str) -> str:
            return uuids.get(value, value) if referent == "dataset" else value

        return State.of(
            (
                Asset(
                    kind=old.kind, uuid=uuids.get(key, key), content=old.translated(rename).content
                )
                for key, old in self.assets.items()
            ),
            {uuids.get(key, key): access for key, access in self.access.items()},
        )


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
