"""The three-way merge of dashboards' layouts. What comes of it is always a tree that loads.

People decide about what they see: charts, texts and tabs. Rows, columns and bars of tabs are
scaffolding, which stays for as long as it holds something.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from db.columns import Json
from ops.kinds import layout
from ops.kinds.fields import without
from ops.kinds.layout import GRID, ROOT
from ops.merging import values
from ops.merging.fields import ABSENT
from ops.merging.values import UNKNOWN, Choose, Difference, Use

SCAFFOLDING = ("ROOT", "GRID", "TABS", "ROW", "COLUMN")
OUTSIDE_THE_TREE = ("DASHBOARD_VERSION_KEY", "HEADER_ID")
GRID_COLUMNS = 12
ADRIFT = ""
"""The parent of a node that has lost its place."""


@dataclass
class _Node:
    id: str
    type: str
    meta: Json
    parent: str | None = None
    children: list[str] = field(default_factory=list)


Tree = dict[str, _Node]
"""By identity, with each node before its children."""


def merged(base: Any, source: Json, target: Json, choose: Choose, edited: Collection[str]) -> Json:
    """Return the merged layout. `edited` has the charts whose definition the target has edited."""
    used: set[Use] = set()

    def noting(difference: Difference) -> Use:
        used.add(use := choose(difference))
        return use

    tree = _Merge(base, source, target, noting, edited).tree()
    if used in (set(), {"source"}, {"target"}):
        whole = {"source": source, "target": target}
        return dict(whole[used.pop()] if used else values.either(base, source, target))
    rest = {
        key: values.either(values.part(base, key), source.get(key, ABSENT), target.get(key, ABSENT))
        for key in OUTSIDE_THE_TREE
    }
    return layout.empty() | {k: v for k, v in rest.items() if v is not ABSENT} | _stored(tree)


class _Merge:
    def __init__(
        self, base: Any, source: Json, target: Json, choose: Choose, edited: Collection[str]
    ) -> None:
        self._is_based = base is not UNKNOWN
        self._base = _tree(base) if self._is_based else {}
        self._source, self._target = _tree(source), _tree(target)
        self._choose = choose
        self._edited = edited
        self._nodes: Tree = {}

    def tree(self) -> Tree:
        for key in self._source | self._target:
            if key in self._source and key in self._target:
                self._nodes[key] = self._of_both(key)
            elif self._stays(key):
                self._nodes[key] = replace(self._source.get(key) or self._target[key])
        self._nodes.setdefault(GRID, _Node(GRID, "GRID", {}, ROOT))
        self._cut_loose()
        self._drop_idle_scaffolding()
        adrift = self._children_of(ADRIFT)
        for key, node in self._nodes.items():
            orders = (self._children_in(each, key) for each in (self._source, self._target))
            old = self._children_in(self._base, key) if self._is_based else UNKNOWN
            node.children = values.ordered(
                ("layout", key),
                self._children_of(key),
                (old, next(orders), next(orders)),
                self._choose,
            )
        self._give_one_top(adrift)
        self._wrap_rows()
        return self._nodes

    def _of_both(self, key: str) -> _Node:
        ours, theirs, old = self._source[key], self._target[key], self._base.get(key)
        unknown = ABSENT if self._is_based else UNKNOWN
        meta = values.merged_fields(
            ("layout", key), old.meta if old else unknown, ours.meta, theirs.meta, self._choose
        )
        parent = ours.parent
        if ours.parent != theirs.parent and (old or not self._is_based):
            place = ("layout", key, "place")
            moved = Difference(place, old.parent if old else UNKNOWN, ours.parent, theirs.parent)
            parent = values.chosen(moved, self._choose)
        return _Node(ours.id, ours.type, meta, parent)

    def _stays(self, key: str) -> bool:
        """Decide about what only one side has. A tab comes and goes with all that is in it."""
        side, other = (
            (self._source, self._target) if key in self._source else (self._target, self._source)
        )
        if side[key].type in SCAFFOLDING:
            return True
        for above in _ancestors(side, key):
            if side[above].type == "TAB" and above not in other:
                if above not in self._nodes:
                    return False
                if (above in self._base) == (key in self._base):
                    return True
        old, ours, theirs = (self._gist(t, key) for t in (self._base, self._source, self._target))
        difference = Difference(("layout", key), old if self._is_based else UNKNOWN, ours, theirs)
        return values.chosen(difference, self._choose) is not ABSENT

    def _gist(self, tree: Tree, key: str) -> Any:
        """Return all by which an edit of the node shows. Being moved is none."""
        if key not in tree:
            return ABSENT
        inside = [each for each in tree if each == key or key in _ancestors(tree, each)]
        return {
            each: [
                without(tree[each].meta, *values.DERIVED),
                tree is self._target and each in self._edited,
            ]
            for each in inside
            if tree[each].type not in SCAFFOLDING
        }

    def _cut_loose(self) -> None:
        """Set adrift what was in a tab that is gone, or was moved into what was moved into it."""
        for key, node in self._nodes.items():
            is_in_itself = key in _ancestors(self._nodes, key) and node.type != "TAB"
            if key != ROOT and (node.parent not in self._nodes or is_in_itself):
                node.parent = ADRIFT

    def _drop_idle_scaffolding(self) -> None:
        def is_meant_empty(key: str) -> bool:
            sides = [tree[key] for tree in (self._source, self._target) if key in tree]
            is_placed = self._nodes[key].type != "TABS" and self._nodes[key].parent != ADRIFT
            is_wanted = len(sides) == 2 or key not in self._base
            return is_placed and is_wanted and any(not side.children for side in sides)

        while idle := [
            key
            for key, node in self._nodes.items()
            if node.type in SCAFFOLDING and key not in (ROOT, GRID)
            if not self._children_of(key) and not is_meant_empty(key)
        ]:
            self._nodes = without(self._nodes, *idle)

    def _give_one_top(self, adrift: list[str]) -> None:
        """The root holds the grid or one bar of tabs. The rest goes onto its first page."""
        nodes = self._nodes
        tops = [key for key in nodes[ROOT].children if nodes[key].children] or [GRID]
        top = min(tops, key=lambda key: key in self._children_in(self._base, ROOT))
        page = nodes[top if top == GRID else nodes[top].children[0]]
        for other in (key for key in tops if key != top):
            page.children += nodes[GRID].children if other == GRID else [other]
        page.children += adrift
        nodes[ROOT].children = [top]

    def _wrap_rows(self) -> None:
        """What no longer fits into a row gets another below it. Superset would cut it off."""
        pending = [key for key, node in self._nodes.items() if node.type == "ROW"]
        for key in pending:
            row = self._nodes[key]
            widths = [_width(self._nodes[child]) for child in row.children]
            fitting = max(
                1, sum(sum(widths[: at + 1]) <= GRID_COLUMNS for at in range(len(widths)))
            )
            if rest := row.children[fitting:]:
                pending.append(more := f"ROW-{self._nodes[rest[0]].id}-wrapped")
                self._nodes[more], row.children = (
                    replace(row, id=more, children=rest),
                    row.children[:fitting],
                )
                for holder in (node for node in self._nodes.values() if key in node.children):
                    holder.children.insert(holder.children.index(key) + 1, more)

    def _children_of(self, parent: str) -> list[str]:
        return [key for key, node in self._nodes.items() if node.parent == parent]

    @staticmethod
    def _children_in(tree: Tree, parent: str) -> list[str]:
        return tree[parent].children if parent in tree else []


def _tree(stored: Json) -> Tree:
    keys, tree = layout.identities(stored), Tree()
    for *above, last in layout.walk(stored):
        if keys[last] not in tree:
            parent = keys[above[-1]] if above else None
            node = stored[last]
            tree[keys[last]] = _Node(last, node.get("type", ""), node.get("meta") or {}, parent)
            if parent:
                tree[parent].children.append(keys[last])
    return tree


def _stored(tree: Tree) -> Json:
    stored: Json = {}

    def add(node: _Node, parents: list[str]) -> str:
        key = node.id
        while key in stored:  # Each side may have given it to another chart.
            key += "-"
        stored[key] = {"id": key, "type": node.type} | ({"parents": parents} if parents else {})
        stored[key] |= {} if node.type in ("ROOT", "GRID") else {"meta": node.meta}
        stored[key]["children"] = [add(tree[each], [*parents, key]) for each in node.children]
        return key

    add(tree[ROOT], [])
    return stored


def _ancestors(tree: Tree, key: str) -> Iterator[str]:
    """Yield them from the nearest on, and each once, even if they form a ring."""
    seen = set()
    while (parent := tree[key].parent) in tree and parent not in seen:
        assert parent is not None
        seen.add(key := parent)
        yield key


def _width(node: _Node) -> int:
    width = node.meta.get("width")
    return width if isinstance(width, int) else 0
