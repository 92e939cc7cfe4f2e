"""Setting one field of an asset, so that it is in the canonical form again afterwards."""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from core.errors import InvalidInput
from core.names import near
from core.text import Text
from db.columns import Json
from ops.editing import paths
from ops.kinds import ASSETS, COLUMN, charts, datasets
from ops.kinds.datasets import ORDERS
from ops.kinds.fields import objects, parsed, stated, without
from ops.kinds.resolver import Resolver
from ops.live import Instance
from ops.merging import ABSENT, Fields
from ops.merging.fields import CONTROLS
from ops.numbers import chart_types
from ops.objects import Access, Asset

MEMBER_DEFAULTS = {"columns": datasets.COLUMN_FIELDS, "metrics": datasets.METRIC_FIELDS}
CERTIFICATION = {"certified_by": "certified_by", "certification_details": "details"}
"""A dataset keeps these in its `extra`."""

NOT_IN_A_PART = ("id", "chart", "targets")
TYPES: dict[type, Any] = {bool: bool, int: int, list: list[Any], dict: paths.Object}


class Draft:
    def __init__(
        self, asset: Asset, access: Access, target: Instance, names: Mapping[str, str]
    ) -> None:
        """`names` has those of a dashboard's charts, by UUID."""
        self._names = names
        self._old = asset
        self._content = deepcopy(asset.content)
        self._target = target
        self.access = access.model_copy()
        self.warnings: list[Text] = []

    def set(self, path: str, value: Any) -> None:
        """None clears."""
        kind, path = self._old.kind, paths.spelt_out(path)
        head, _, rest = path.partition(".")
        if kind == "chart" and head == "params" and rest:
            self._set_param(rest, value)
        elif kind == "dataset" and head in paths.MEMBERS and rest:
            self._set_in_member(head, rest, value)
        elif kind == "dashboard" and head in (*CONTROLS, "layout") and rest:
            self._set_in_part(path, value)
        elif head == "tags" and rest in ("add", "remove") and head in paths.FIELDS[kind]:
            given, own = {*(paths.checked(path, value, paths.Names) or ())}, {*self.access.tags}
            self.access.tags = sorted(own | given if rest == "add" else own - given)
        elif path not in paths.FIELDS[kind]:
            raise paths.unknown(path, kind, [*paths.FIELDS[kind], *paths.OPEN_ENDED[kind]])
        elif value is None and path in paths.REQUIRED:
            raise InvalidInput(Text("{path} cannot be cleared. Give it a value.", path=path))
        else:
            self._set_field(path, paths.checked(path, value, paths.FIELDS[kind][path]))

    def asset(self) -> Asset:
        content, spec = self._content, ASSETS[self._old.kind]
        content = without(content, *spec.fields) | stated(content, spec.fields)
        for part in ORDERS if self._old.kind == "dataset" else ():
            content = datasets.reordered(content, part)
        # Walking it drops the settings of a dashboard that are back at their default.
        return self._target.superset.as_read(
            self._old.holding(content).translated(lambda _, key: key)
        )

    def _set_field(self, path: str, value: Any) -> None:
        content = self._content
        if path == "owners":
            self.access.owners = [self._target.people.find(name) for name in value or []]
        elif path == "tags":
            self.access.tags = sorted(set(value or []))
        elif path == "dataset":
            content["dataset"], _ = self._target.find_one("dataset", value)
        elif path == "viz_type":
            self._set_type(value)
        elif path == "main_dttm_col" and value:
            columns = [{"name": name} for name in content["columns"]]
            content[path] = Resolver(COLUMN, columns, self._old.name).one(value)["name"]
        elif path in CERTIFICATION and self._old.kind == "dataset":
            extra = parsed(content.get("extra"))
            given = parsed(extra.get("certification")) | {CERTIFICATION[path]: value}
            extra["certification"] = stated(given, dict.fromkeys(given))
            content["extra"] = stated(extra, dict.fromkeys(extra))
        else:
            _put(content, path.split("."), value)

    def _set_type(self, new: str) -> None:
        """Superset's editor moves columns and metrics into the new type's settings. We cannot."""
        old = self._old.content["viz_type"]
        self._content["viz_type"] = self._content["params"]["viz_type"] = new
        if chart_types.TYPES.get(old, old) != chart_types.TYPES.get(new, new):
            self.warnings.append(
                Text(
                    "The new type of “{chart}” reads other settings than its present one. Open "
                    "the chart in Superset afterwards.",
                    chart=self._old.name,
                )
            )

    def _set_param(self, path: str, value: Any) -> None:
        params = self._content["params"]
        key, *inner = [path] if path in params else path.split(".")
        known = sorted({*params, *paths.PARAMS} - {"viz_type"})
        is_ours = key in (*charts.CIRCUMSTANCES, "viz_type", "deck_slices", "annotation_layers")
        if is_ours or (key not in known and near(key, known, cutoff=90)):
            raise paths.unknown(f"params.{path}", "chart", [f"params.{each}" for each in known])
        if key not in known:
            self.warnings.append(
                Text(
                    "“{chart}” has had no setting {name}. Superset ignores one that it does not "
                    "know.",
                    chart=self._old.name,
                    name=key,
                )
            )
        expected = Any if inner else paths.PARAMS.get(key) or paths.type_like(params.get(key))
        _put(params, [key, *inner], paths.checked(f"params.{path}", value, expected))

    def _set_in_part(self, path: str, value: Any) -> None:
        """Set a field of a filter, or of a chart's place, a text or a tab in the layout."""
        fields = Fields(self._old.holding(self._content), self._names)
        address = fields.address(path)
        if len(address) < 3 or not fields.has_place_for(address) or address[2] in NOT_IN_A_PART:
            known = [f"{address[0]}.{name}.FIELD" for name in fields.labels(address[:1]).values()]
            raise paths.unknown(path, "dashboard", known)
        is_whole_mask = isinstance(value, dict) and "filterState" in value
        if address[2] == "defaultDataMask" and not is_whole_mask:
            value = _with_default(fields.get(address[:2]), value)
        elif isinstance(present := fields.get(address), int | list | dict):
            value = paths.checked(path, value, TYPES[type(present)])
        fields.put(address, ABSENT if value is None else value)
        self._content = fields.asset().content

    def _set_in_member(self, part: str, path: str, value: Any) -> None:
        """A member as a whole takes its expression, an object of its fields, or None."""
        members, fields = self._content[part], paths.MEMBERS[part]
        name, _, field = (path, "", "") if path in members else path.rpartition(".")
        if field not in fields and name not in members:
            name, field = path, ""
        given = (
            {field: value} if field else value if isinstance(value, dict) else {"expression": value}
        )
        if unknown := given.keys() - fields.keys():
            valid = [f"{part}.{name}.{each}" for each in fields]
            raise paths.unknown(f"{part}.{name}.{min(unknown)}", "dataset", valid)
        if name not in members and not given.get("expression"):
            raise paths.unknown(f"{part}.{name}", "dataset", [f"{part}.{each}" for each in members])
        if value is None and not field:
            del members[name]
            return
        member = members.get(name, {}) | {
            key: paths.checked(f"{part}.{name}.{key}", each, fields[key])
            for key, each in given.items()
        }
        if part == "metrics" and not member["expression"]:
            path = f"{part}.{name}.expression"
            raise InvalidInput(Text("{path} cannot be cleared. Give it a value.", path=path))
        members[name] = stated(member, MEMBER_DEFAULTS[part])


def _with_default(control: Json, value: Any) -> Json:
    """Return the mask with which a filter opens on this value, as Superset's editor saves it."""
    if value is None:
        return {"extraFormData": {}, "filterState": {}, "ownState": {}}
    if control.get("filterType") == "filter_time":
        time_range = paths.checked("default", value, paths.Words)
        return {"extraFormData": {"time_range": time_range}, "filterState": {"value": time_range}}
    if control.get("filterType", "filter_select") != "filter_select":
        raise InvalidInput(
            Text(
                "Only a filter by value or by time range can be given a default here. Set it in "
                "Superset."
            )
        )
    with suppress(InvalidInput):
        value = paths.checked("default", value, list[Any])
    values = value if isinstance(value, list) else [value]
    column = parsed(next(iter(objects(control.get("targets"))), {}).get("column")).get("name")
    is_inverse = parsed(control.get("controlValues")).get("inverseSelection")
    condition = {"col": column, "op": "NOT IN" if is_inverse else "IN", "val": values}
    return {
        "extraFormData": {"filters": [condition]},
        "filterState": {"value": values, "label": ", ".join(map(str, values))},
    }


def _put(holder: Json, keys: list[str], value: Any) -> None:
    *outer, last = keys
    for key in outer:
        if not isinstance(holder.setdefault(key, {}), dict):
            raise InvalidInput(Text("{path} has no fields of its own. Set it whole.", path=key))
        holder = holder[key]
    if value is None:
        holder.pop(last, None)
    else:
        holder[last] = value
