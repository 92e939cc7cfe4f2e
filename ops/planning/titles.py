"""Naming a few objects in a plan's title."""

from collections.abc import Iterable

from core.names import quoted
from core.text import Text
from ops.objects import Asset, State

MOST_NAMED = 3


def named(state: State) -> Text:
    """Name the state's dashboards."""
    return listed(state.all("dashboard"))


def listed(assets: Iterable[Asset]) -> Text:
    return titled(asset.name for asset in assets)


def titled(titles: Iterable[str]) -> Text:
    names = list(map(quoted, titles))
    if len(names) <= MOST_NAMED:
        return Text("{text}", text=names or Text("nothing"))
    shown = MOST_NAMED - 1
    return Text("{names} and {count:#} more", names=names[:shown], count=len(names) - shown)
