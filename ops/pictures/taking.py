"""Taking a dashboard's picture: each of its tabs, one below the other."""

from collections.abc import Collection
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple

from core import steps
from core.clock import now
from core.errors import NotFound, Refused
from core.names import fold, some
from core.settings import settings
from core.text import Text
from db.columns import Json
from ops import environments
from ops.kinds import layout
from ops.live import Instance
from ops.pictures.store import Picture
from ops.superset.pages import ShownDashboard

if TYPE_CHECKING:
    from ops.superset.browser import Drawing

MOST_TABS = 20
GAP = 12
LONGEST_CAUSE = 500


class View(NamedTuple):
    """What one sees after choosing these tabs, the outermost first."""

    tabs: list[str]
    titles: list[str]

    @property
    def title(self) -> str:
        return " / ".join(self.titles)


def are_on() -> bool:
    return settings().chromium != "off"


def take(
    name: str,
    place: Instance,
    dashboard: Json,
    *,
    tab: str | None = None,
    marked: Collection[int] = (),
    progress: steps.Progress = steps.unwatched,
) -> tuple[Picture, bytes]:
    """Draw the dashboard as the present user sees it, with the `marked` charts outlined."""
    if not are_on():
        raise Refused(Text("Pictures are switched off. Unset DASHWARDEN_CHROMIUM to take them."))
    from ops.superset import browser  # Playwright is slow to import.

    environment = environments.get(place.name)
    viewpoint = environments.viewpoint(environment)
    shown = place.superset.pages.dashboard(dashboard["id"])
    views = _chosen(views_of(shown.position), tab, shown.title)
    drawn, left_out = views[:MOST_TABS], views[MOST_TABS:]
    url = place.superset.link("dashboard", dashboard["id"])
    drawing = browser.draw(
        place.superset.client, url, [view.tabs for view in drawn], marked, progress
    )
    picture = Picture(
        name=name,
        server=environment.server,
        viewpoint=viewpoint,
        taken_at=now(),
        tabs=[view.title for view in drawn if view.tabs],
        problems=_problems(drawing, shown),
        notes=_notes(drawing, left_out),
    )
    return picture, _stacked(drawing.views)


def views_of(position: Json) -> list[View]:
    """Return a view for each tab that holds no further tabs, or the only one if there are none."""
    paths = layout.walk(position) if layout.ROOT in position else []
    tabs = layout.nodes(position, "TAB")
    chains = [[key for key in path if key in tabs] for path in paths if path[-1] in tabs]
    outer = {key for chain in chains for key in chain[:-1]}
    innermost = [chain for chain in chains if chain[-1] not in outer]
    return [View(chain, [_title(tabs[key]) for key in chain]) for chain in innermost or [[]]]


def _title(tab: Json) -> str:
    meta = tab.get("meta") or {}
    return str(meta.get("text") or meta.get("defaultText") or "")


def _chosen(views: list[View], tab: str | None, dashboard: str) -> list[View]:
    if tab is None:
        return views
    if chosen := [v for v in views if fold(tab) in map(fold, [v.title, *v.titles, *v.tabs])]:
        return chosen
    raise NotFound(
        Text(
            "“{dashboard}” has no tab “{tab}”. Its tabs: {tabs}.",
            dashboard=dashboard,
            tab=tab,
            tabs=[view.title for view in views if view.tabs] or Text("none"),
        )
    )


def _problems(drawing: "Drawing", shown: ShownDashboard) -> tuple[Json, ...]:
    places = [node.get("meta", {}) for node in layout.nodes(shown.position, "CHART").values()]
    names = {each.get("chartId"): each.get("sliceName") for each in places}  # Of deleted ones too.
    names |= {chart.id: chart.name for chart in shown.charts}
    causes: dict[int, object] = dict.fromkeys(
        drawing.unfinished, Text("It had not drawn when the picture was taken.")
    )
    causes |= {k: " ".join(text.split())[:LONGEST_CAUSE] for k, text in drawing.errors.items()}
    return tuple({"chart": names.get(k) or str(k), "cause": cause} for k, cause in causes.items())


def _notes(drawing: "Drawing", left_out: list[View]) -> list[Text]:
    notes = []
    if left_out:
        titles = [view.title for view in left_out]
        notes.append(Text("Tabs that are left out: {tabs}. Ask for each by name.", tabs=titles))
    if drawing.is_cut:
        notes.append(Text("The dashboard is too long for a picture, and its end is cut off."))
    if hosts := sorted(drawing.other_hosts):
        notes.append(Text("What it loads from elsewhere is left out: {hosts}.", hosts=some(hosts)))
    return notes


def _stacked(views: list[bytes]) -> bytes:
    from PIL import Image

    images = [Image.open(BytesIO(view)) for view in views]
    height = sum(image.height + GAP for image in images) - GAP
    whole, top = Image.new("RGB", (images[0].width, height), "gray"), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height + GAP
    whole.save(png := BytesIO(), "PNG")
    return png.getvalue()
