"""One environment of a comparison, in the names that environments share."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property

from db.models import AssetVersion
from ops.environments import shared_names
from ops.memos import pins
from ops.memos.pins import Pin
from ops.mirror import View
from ops.mirror.view import Held
from ops.objects import Asset


class Side:
    """It shows the view as it is when first asked, so read that first."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.name = view.name
        has = view.has
        # An alias lapses once the dataset that it stood in for is there as well.
        self.aliases = {
            own: shared
            for own, shared in shared_names.aliases(view.name).items()
            if has("dataset", own) and not has("dataset", shared)
        }
        self._own = {shared: own for own, shared in self.aliases.items()}

    @cached_property
    def held(self) -> dict[str, Held]:
        """What exists."""
        listed = [each for each in self.view.held().values() if each.is_listed]
        return {self.shared(each.uuid): each for each in listed}

    @cached_property
    def needs(self) -> dict[str, set[str]]:
        needs = self.view.needs()
        if not self.aliases:
            return dict(needs)
        return {self.shared(uuid): set(map(self.shared, keys)) for uuid, keys in needs.items()}

    @property
    def pins(self) -> dict[str, list[Pin]]:
        return {self.shared(uuid): its for uuid, its in pins.of(self.name).items()}

    def shared(self, uuid: str) -> str:
        return self.aliases.get(uuid, uuid)

    def own(self, uuid: str) -> str:
        return self._own.get(uuid, uuid)

    def link(self, uuid: str) -> str | None:
        return self.view.link(self.held[uuid].kind, self.own(uuid)) if uuid in self.held else None

    def assets(self, uuids: Collection[str]) -> dict[str, Asset]:
        found = self.in_shared_names(list(self.view.assets(list(map(self.own, uuids))).values()))
        return {asset.uuid: asset for asset in found}

    def versions(
        self, uuids: Collection[str], *, with_content: bool
    ) -> dict[str, list[AssetVersion]]:
        found = self.view.versions(list(map(self.own, uuids)), with_content=with_content)
        return {uuid: found[self.own(uuid)] for uuid in uuids}

    def in_shared_names(self, assets: Sequence[Asset]) -> list[Asset]:
        moved = shared_names.in_shared_databases([asset.bare() for asset in assets], self.name)
        return [asset.renamed(self.aliases) for asset in moved] if self.aliases else moved


def reached(starts: Iterable[str], *graphs: Mapping[str, set[str]]) -> set[str]:
    """These, and all that they lead to in any of the graphs."""
    found, pending = set(), list(starts)
    while pending:
        if (uuid := pending.pop()) not in found:
            found.add(uuid)
            pending += [other for graph in graphs for other in graph.get(uuid, ())]
    return found


def reversed_graph(*graphs: Mapping[str, set[str]]) -> dict[str, set[str]]:
    users = defaultdict(set)
    for user, needs in (item for graph in graphs for item in graph.items()):
        for uuid in needs:
            users[uuid].add(user)
    return users
