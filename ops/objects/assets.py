"""Assets, who has access to them, and sets of both."""

import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from db.columns import Json
from ops.kinds import ASSETS, Kind, layout, local_fields
from ops.kinds.datasets import FILTERED_BY, SURROUNDINGS
from ops.kinds.fields import full_name, without
from ops.kinds.references import Reference, Translate, translating
from ops.kinds.resolver import Resolver
from ops.kinds.sets import stepped
from ops.kinds.subjects import SubjectKind

KINDS: tuple[Kind, ...] = tuple(ASSETS)

CUSTOM_TAG = (1, "custom", "TagType.custom")
"""The other tags are Superset's own bookkeeping. Releases spell the type differently."""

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
    def is_published(self) -> bool:
        return bool(self.content.get("published"))

    @property
    def rank(self) -> tuple[int, str, str]:
        """Its place in any listing: dashboards first, and each kind by name."""
        return KINDS.index(self.kind), self.name, self.uuid

    @cached_property
    def mentions(self) -> list[Reference]:
        """Every place in which it names another object."""
        return ASSETS[self.kind].references(self.content)

    @cached_property
    def references(self) -> frozenset[tuple[str, str]]:
        """The kind and the key of all that it needs."""
        needed = [each for each in self.mentions if not (each.is_link or each.is_number)]
        return frozenset((each.kind, each.key) for each in needed)

    @property
    def dependencies(self) -> dict[str, Kind]:
        return {uuid: kind for kind in KINDS for uuid in self.refers_to(kind)}

    @property
    def links(self) -> dict[str, Kind]:
        """The assets to which its texts lead."""
        found = [each for each in self.mentions if each.is_link and not each.is_number]
        return {each.key: kind for each in found for kind in KINDS if each.kind == kind}

    def refers_to(self, referent: str) -> list[str]:
        return sorted(value for kind, value in self.references if kind == referent)

    def translated(self, translate: Translate) -> "Asset":
        return self.holding(ASSETS[self.kind].walk(self.content, translating(translate)))

    def renamed(self, uuids: Mapping[str, str]) -> "Asset":
        """Return it with some assets under other UUIDs, wherever they are mentioned."""
        content = self.translated(lambda _kind, key: uuids.get(key, key)).content
        return Asset(kind=self.kind, uuid=uuids.get(self.uuid, self.uuid), content=content)

    def lacking(self, uuids: Collection[str]) -> "Asset":
        """Return it as it reads once these assets are deleted."""
        return self.translated(lambda _kind, key: None if key in uuids else key)

    def regaining(self, uuids: Collection[str], before: "Asset") -> "Asset":
        """Return it with these deleted assets where they were `before`. Edits since then stay."""
        bereft = before.lacking(uuids).content
        untouched = [key for key in before.content if bereft.get(key) == self.content.get(key)]
        content = self.content | {key: before.content[key] for key in untouched}
        if self.kind == "dashboard" and "layout" not in untouched:
            content["layout"] = layout.rejoined(content["layout"], before.content["layout"], uuids)
        return self.holding(content)

    def holding(self, content: Json) -> "Asset":
        return Asset(kind=self.kind, uuid=self.uuid, content=content)

    def bare(self) -> "Asset":
        """Return it without what travels with a dataset, but is no part of its definition."""
        return self.holding(without(self.content, *SURROUNDINGS))

    def unpublished(self) -> "Asset":
        return self.holding(without(self.content, "published"))

    def satisfies(self, wanted: "Asset") -> bool:
        """Tell whether it is all that `wanted` asks for.

        Superset saves a chart's query when somebody first opens it, and that is no edit.
        Nor is anything asked of a dataset's order or rules where `wanted` does not state them.
        """
        unasked = [key for key in ("query_context", *SURROUNDINGS) if key not in wanted.content]
        return without(self.content, FILTERED_BY, *unasked) == without(wanted.content, FILTERED_BY)

    def fingerprint(self) -> str:
        """Return a digest that changes with every edit, and with nothing else."""
        return digest(without(self.content, "query_context", *SURROUNDINGS))


class Subject(BaseModel):
    """A user, a role or a group. `ops.kinds.subjects` says which id each has."""

    id: int
    name: str
    kind: SubjectKind = "user"
    username: str | None = None
    """Known where Superset's security API is open to us."""
    email: str | None = None

    @classmethod
    def of(cls, row: Json) -> Self:
        """Return the user of a list's row, or one of the owners in it."""
        handles = {key: row.get(key) for key in ("username", "email")}
        return cls(id=row["id"], name=full_name(row), kind=row.get("kind", "user"), **handles)


class Access(BaseModel):
    """What an instance keeps beside an asset. It is no content, so it never counts as drift."""

    owners: list[Subject] = []
    roles: dict[str, int] = {}
    """Ids by name, of all to whom it is limited. With none, access to its datasets decides."""
    viewers: list[Subject] = []
    """The same, where Superset calls them viewers. Unlike a role, a viewer may get no data."""
    tags: list[str] = []
    embedded_on: list[str] | None = None
    """The allowed domains, if the dashboard is embedded."""
    local: Json = {}
    """The values of `LOCAL_FIELDS`. One that is missing is not known, and is left as it is."""

    def essence(self) -> Json:
        """Return it without what differs between two readings of the same access."""
        return {
            "owners": sorted(owner.id for owner in self.owners),
            "roles": sorted(self.roles.values()),
            "tags": sorted(self.tags),
            "embedded_on": self.embedded_on,
            **{key: value for key, value in self.local.items() if value},
        }

    def stepped(self, old: "Access", new: "Access") -> "Access":
        """Return this access with the step from `old` to `new` taken in it, and nothing else."""
        sides = self, old, new
        people = {owner.id: owner for side in sides for owner in side.owners}
        owners = stepped(*([owner.id for owner in side.owners] for side in sides))
        roles = new.roles | self.roles
        domains = (self if old.embedded_on == new.embedded_on else new).embedded_on
        if self.embedded_on and old.embedded_on and new.embedded_on:
            domains = stepped(self.embedded_on, old.embedded_on, new.embedded_on) or domains
        return Access(
            owners=[people[number] for number in owners],
            roles={name: roles[name] for name in stepped(self.roles, old.roles, new.roles)},
            tags=stepped(self.tags, old.tags, new.tags),
            embedded_on=domains,
            local=self.local | new.local_changes(old),
        )

    def local_changes(self, old: "Access") -> Json:
        """Return those of its local fields that have to be set where `old` holds."""
        return {k: v for k, v in self.local.items() if (v or None) != (old.local.get(k) or None)}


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

    def find(self, kind: Kind, references: Sequence[str], place: str) -> list[str]:
        """Return the UUIDs of those that a person means. `place` says where they are from."""
        rows = [
            {"uuid": a.uuid, "name": a.name, "table_name": a.name}
            | {key: a.content.get(key) for key in ("slug", "schema")}
            for a in self.all(kind)
        ]
        return [str(row["uuid"]) for row in Resolver(ASSETS[kind], rows, place).several(references)]

    def closure(self, uuids: Iterable[str]) -> "State":
        """Return these assets, and all that they need."""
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
        """Return it with some assets under other UUIDs, wherever they are mentioned."""
        if not uuids.keys() & self.assets.keys():
            return self
        return State.of(
            (asset.renamed(uuids) for asset in self.assets.values()),
            {uuids.get(key, key): access for key, access in self.access.items()},
        )


def listed_access(row: Json) -> Access:
    """Return all but the embedding and a dataset's local fields, which lists do not show."""
    return Access(
        owners=sorted(map(Subject.of, row["owners"]), key=lambda owner: owner.id),
        roles={role["name"]: role["id"] for role in row.get("roles", [])},
        viewers=[Subject(**role) for role in row.get("roles", []) if "kind" in role],
        tags=sorted(tag["name"] for tag in row.get("tags", []) if tag["type"] in CUSTOM_TAG),
        local=local_fields.of(row),
    )


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()
