"""Maintenance banners in a layout: a row with a text, at the top of the grid or of each top tab.

Superset has no place for a tool's own state, so the ids of the nodes say whose they are.
"""

import re
from collections.abc import Mapping
from copy import deepcopy

from db.columns import Json
from ops.kinds import layout

NODE = re.compile(rf"{layout.BANNER_PREFIX}(?P<banner>[^-]+)-(?P<part>ROW|TEXT)-.+")
HEADING = "### ⚠️ "
MARKUP = re.compile(r"[\\`*\[\]<&~#]|(?<![^\W_])_|_(?![^\W_])")
CHARACTERS_IN_A_LINE = 80

HAD_NO_LAYOUT = "hadNoLayout"
"""Marks the rows for whose sake a layout was made, so that it can go with the last of them."""


def saying(message: str) -> Json:
    """The settings of a banner's text node."""
    lines = len(message) // CHARACTERS_IN_A_LINE + 1
    code = HEADING + MARKUP.sub(r"\\\g<0>", message)
    return {"code": code, "width": 12, "height": 7 + 3 * lines}


def message_of(settings: Json) -> str:
    return re.sub(r"\\(.)", r"\1", str(settings.get("code", "")).removeprefix(HEADING))


def of(position: Json) -> dict[str, Json]:
    """The settings of each banner's text, from the top down."""
    paths = layout.walk(position) if layout.ROOT in position else []
    return {
        found["banner"]: position[path[-1]].get("meta", {})
        for path in paths
        if (found := NODE.fullmatch(path[-1])) and found["part"] == "TEXT"
    }


def showing(position: Json, banners: Mapping[str, Json]) -> Json:
    """The layout with these banners and no others."""
    had_none = layout.ROOT not in position or any(
        HAD_NO_LAYOUT in row.get("meta", {}) for row in layout.nodes(position, "ROW").values()
    )
    position = layout.without_banners(position) if layout.ROOT in position else layout.empty()
    had_none = had_none and position == layout.empty()
    if had_none and not banners:
        return {}
    look = {"background": "BACKGROUND_TRANSPARENT"} | ({HAD_NO_LAYOUT: True} if had_none else {})
    for host in layout.hosts(position):
        for banner, settings in reversed(list(banners.items())):
            row, text = (_key(banner, part, host[-1]) for part in ("ROW", "TEXT"))
            position[row] = _node(row, "ROW", host, [text], look)
            position[text] = _node(text, "MARKDOWN", (*host, row), [], settings)
            position[host[-1]].setdefault("children", []).insert(0, row)
    return position


def is_on_every_tab(position: Json, banner: str) -> bool:
    if layout.ROOT not in position:
        return False
    shown = {path[-1] for path in layout.walk(position)}
    return all(_key(banner, "TEXT", host[-1]) in shown for host in layout.hosts(position))


def has_trace(position: Json, banner: str) -> bool:
    return any(key.startswith(f"{layout.BANNER_PREFIX}{banner}-") for key in position)


def _key(banner: str, part: str, host: str) -> str:
    return f"{layout.BANNER_PREFIX}{banner}-{part}-{host}"


def _node(key: str, kind: str, parents: tuple[str, ...], children: list[str], meta: Json) -> Json:
    meta = deepcopy(meta)
    return {"id": key, "type": kind, "parents": [*parents], "children": children, "meta": meta}
