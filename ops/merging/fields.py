"""An asset as a tree of fields, in which each has an address that outlasts renamings and moves.

path, as plans print it       address
params.row_limit              ("params", "row_limit")
filters.Region.description    ("filters", the filter's id, "description")
layout.Revenue.width          ("layout", the chart's UUID, "width")
"""

from collections import Counter
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from db.columns import Json
from ops.kinds import datasets, layout
from ops.kinds.fields import objects, parsed, stated, without
from ops.objects import Asset
from ops.objects.diff import phrase

Address = tuple[str, ...]

ABSENT: Any = Ellipsis
"""The value of a field that is not there. A chart's settings can hold None."""

CONTROLS = {"filters": "native_filter_configuration", "controls": "chart_customization_config"}
MAPS = {
    *("label_colors", "expanded_slices", "chart_configuration"),
    *("column_config", "url_params", "template_params", "extra", "certification"),
}
"""Fields whose entries have nothing to do with each other. Having none is the same as no field."""

INDIVISIBLE = ("defaultDataMask", "currency")


def is_indivisible(address: Address) -> bool:
    """Tell whether the field's parts mean something only together, as those of a metric do."""
    is_setting = len(address) == 2 and address[0] == "params"
    return bool(address) and (address[-1] in INDIVISIBLE or (is_setting and address[1] not in MAPS))


def overlap(one: Address, other: Address) -> bool:
    """Tell whether one is the other, or a part of it."""
    return one[: len(other)] == other[: len(one)]


def shown(address: Address, value: Any) -> Any:
    """Return a field's value as Superset's editor shows it."""
    if address[-1] == "defaultDataMask":
        value = parsed(parsed(value).get("filterState")).get("value")
    return phrase(value)


class Fields:
    """It holds a copy of the asset. `names` has those of the charts on a dashboard, by UUID."""

    def __init__(self, asset: Asset, names: Mapping[str, str] | None = None) -> None:
        self._asset = asset
        self._names = names or {}
        self.tree = deepcopy(without(asset.content, "query_context", *datasets.SURROUNDINGS))
        if asset.kind == "dashboard":
            self._layout = self.tree["layout"]
            self.tree["layout"] = {
                key: self._layout[node].get("meta") or {}
                for node, key in layout.identities(self._layout).items()
            }
            for part, key in CONTROLS.items():
                self.tree[part] = _by_id(objects(self.tree["metadata"].pop(key, None)))

    def get(self, address: Address) -> Any:
        value = self.tree
        for key in address:
            value = value.get(key, ABSENT) if isinstance(value, dict) else ABSENT
        return value

    def has_place_for(self, address: Address) -> bool:
        """Tell whether what would hold the field is there: its column, say, or its filter."""
        holder = address[:-1]
        if holder and holder[-1] in MAPS and self.get(holder) is ABSENT:
            return self.has_place_for(holder)
        return isinstance(self.get(holder), dict) and holder != ("layout",)

    def put(self, address: Address, value: Any) -> None:
        """Set a field, if there is a place for it. ABSENT clears it."""
        holder = address[:-1]
        if not self.has_place_for(address) or self.get(address) == value:
            return
        if self.get(holder) is ABSENT:
            self.put(holder, {})
        if value is not ABSENT:
            self.get(holder)[address[-1]] = deepcopy(value)
            return
        del self.get(holder)[address[-1]]
        if holder and holder[-1] in MAPS and not self.get(holder):
            self.put(holder, ABSENT)

    def asset(self, tree_of_layout: Json | None = None) -> Asset:
        """Return the asset with the fields as they are by now, and perhaps another layout."""
        aside = ("query_context", *datasets.SURROUNDINGS)
        content = self.tree | {k: v for k, v in self._asset.content.items() if k in aside}
        if self._asset.kind == "dashboard":
            listed = {key: list(content.pop(part).values()) for part, key in CONTROLS.items()}
            content["metadata"] = content["metadata"] | stated(listed, dict.fromkeys(listed))
            content["layout"] = tree_of_layout or self._layout_with(content["layout"])
        elif content.get("viz_type") != self._asset.content.get("viz_type"):
            content["params"] = content["params"] | {"viz_type": content["viz_type"]}
        for part, order in datasets.ORDERS.items():
            content = datasets.reordered(content, part) if order in content else content
        return self._asset.holding(content)

    def path(self, address: Address) -> str:
        labels = self.labels(address[:1]) if address[1:] else {}
        return ".".join(labels.get(key, key) if at == 1 else key for at, key in enumerate(address))

    def address(self, path: str) -> Address:
        """Return where the path leads. Names can hold dots, so the longest that fits is taken."""
        address: Address = ()
        while path and not is_indivisible(address):
            holder = parsed(self.get(address))
            known = {key: key for key in holder} | {v: k for k, v in self.labels(address).items()}
            fitting = [name for name in known if f"{path}.".startswith(f"{name}.")]
            name = max(fitting, key=len, default=path.partition(".")[0])
            address, path = (*address, known.get(name, name)), path[len(name) + 1 :]
        return address

    def labels(self, holder: Address) -> dict[str, str]:
        """Return what people call the filters, or the parts of the layout, by their keys."""
        if self._asset.kind != "dashboard" or holder not in (("layout",), *zip(CONTROLS)):
            return {}
        if holder == ("layout",):
            nodes = layout.identities(self._layout).items()
            found = {key: layout.label(self._layout, node, self._names) for node, key in nodes}
        else:
            controls = self.get(holder).items()
            found = {key: its.get("name") or its.get("title") or "" for key, its in controls}
        counts = Counter(found.values())
        return {key: name for key, name in found.items() if name and counts[name] == 1}

    def _layout_with(self, metas: Json) -> Json:
        return dict(self._layout) | {
            node: self._layout[node] | {"meta": metas[key]}
            for node, key in layout.identities(self._layout).items()
            if metas[key] != (self._layout[node].get("meta") or {})
        }


def _by_id(controls: list[Json]) -> Json:
    found: Json = {}
    for at, control in enumerate(controls):
        key = str(control.get("id"))
        found[f"{key} {at}" if key in found else key] = control
    return found
