"""Dashboards that two sides have edited at random."""

from copy import deepcopy
from random import Random

from ops.kinds import layout
from tests.support import assets


class Editor:
    """Edits a dashboard as Superset's editor can."""

    def __init__(self, asset, dice, side):
        self._asset, self.dice, self._side = asset, dice, side
        self.content = deepcopy(asset.content)
        self.tree, self._count = self.content["layout"], 0

    def asset(self):
        shown_nodes = {key for path in layout.walk(self.tree) for key in path}
        kept = shown_nodes | {"GRID_ID", "DASHBOARD_VERSION_KEY"}
        tree = {key: node for key, node in self.tree.items() if key in kept}
        return self._asset.holding(self.content | {"layout": tree}).translated(lambda _, key: key)

    def edit(self, times):
        moves = [self.add_row, self.add_chart, self.add_tab, self.make_tabs, self.remove, self.move]
        moves += [self.resize, self.shuffle, self.add_filter, self.edit_filter, self.nest]
        for _ in range(times):
            self.dice.choice(moves)()
        return self.asset()

    def nodes(self, *types):
        return [p[-1] for p in layout.walk(self.tree) if self.tree[p[-1]]["type"] in types]

    def add(self, kind, parent, **meta):
        self._count += 1
        key = f"{kind}-{self._side}{self._count}"
        meta |= {"chart": key.lower(), "width": 4} if kind == "CHART" else {}
        self.tree[key] = {"id": key, "type": kind, "children": [], "meta": meta}
        siblings = self.tree[parent]["children"]
        siblings.insert(self.dice.randint(0, len(siblings)), key)
        return key

    def add_row(self, page=None):
        self.add("CHART", self.add("ROW", page or self.dice.choice(self.nodes("GRID", "TAB"))))

    def add_chart(self):
        if rows := [key for key in self.nodes("ROW") if len(self.tree[key]["children"]) < 3]:
            self.add("CHART", self.dice.choice(rows))

    def add_tab(self):
        if bars := self.nodes("TABS"):
            self.add_row(tab := self.add("TAB", self.dice.choice(bars), text=f"Tab {self._count}"))
            return tab
        return None

    def nest(self):
        bar = self.add("TABS", self.dice.choice(self.nodes("GRID", "TAB")))
        self.add_row(self.add("TAB", bar, text="Inner"))

    def make_tabs(self):
        if self.nodes("GRID"):
            self.tree["ROOT_ID"]["children"] = []
            tab = self.add("TAB", self.add("TABS", "ROOT_ID"), text="First")
            self.tree[tab]["children"], self.tree["GRID_ID"]["children"] = (
                self.tree["GRID_ID"]["children"],
                [],
            )

    def remove(self, key=None):
        key = key or self.dice.choice(self.nodes("CHART", "ROW", "TAB") or [None])
        for node in layout.nodes(self.tree).values():
            if key in node["children"] and (node["type"] != "TABS" or node["children"][1:]):
                node["children"].remove(key)

    def move(self):
        top = self.tree["ROOT_ID"]["children"]
        if keys := [key for key in self.nodes("ROW", "TABS") if key not in top]:
            key = self.dice.choice(keys)
            pages = [p[-1] for p in layout.walk(self.tree) if key not in p]
            page = self.dice.choice([p for p in pages if p in self.nodes("GRID", "TAB")])
            self.remove(key)
            self.tree[page]["children"].append(key)

    def resize(self):
        for key in self.nodes("CHART")[: self.dice.randint(0, 2)]:
            self.tree[key]["meta"]["height"] = self.dice.randint(20, 23)

    def shuffle(self):
        self.dice.shuffle(
            self.tree[self.dice.choice(self.nodes("GRID", "TAB", "TABS"))]["children"]
        )

    def add_filter(self):
        self._count += 1
        control = {"id": f"F-{self._side}{self._count}", "name": f"{self._side}{self._count}"}
        filters = self.content["metadata"].setdefault("native_filter_configuration", [])
        filters.insert(self.dice.randint(0, len(filters)), control)

    def edit_filter(self):
        if filters := self.content["metadata"].get("native_filter_configuration"):
            control = self.dice.choice(filters)
            if self.dice.random() < 0.3:
                filters.remove(control)
            else:
                control[self.dice.choice(["description", "sortMetric"])] = self._side


def drawn_dashboards(seed):
    dice = Random(seed)
    base = Editor(assets.dashboard("Shop", ["A", "B"]), dice, "b").edit(dice.randint(0, 8))
    return base, *(Editor(base, dice, side).edit(dice.randint(1, 5)) for side in "st")
