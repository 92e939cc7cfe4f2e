"""One table of all that the environments hold."""

from datetime import datetime
from typing import Any, NamedTuple

import streamlit as st

from core.names import fold
from core.text import Text, tr
from ops import environments
from ops.kinds import is_asset
from ops.mirror import MirrorOptions
from ops.objects.assets import digest
from tools.presentation import label
from tools.status import assets, estate
from tools.status.assets import Listing, Row
from ui.browse.addresses import ICONS, Address
from ui.shell.session import local, signed_in, when
from ui.widgets import standings, tables
from ui.widgets.markup import quiet

KINDS = {
    "dashboard": Text("Dashboards"),
    "chart": Text("Charts"),
    "dataset": Text("Datasets"),
    "report": Text("Alerts and reports"),
}
MOST_ROWS_IN_VIEW, ROW_HEIGHT = 11, 35


class Choice(NamedTuple):
    kind: str
    environment: str
    """Whose details are shown, and where the actions start from."""
    words: str


def choose() -> Choice:
    names = environments.names()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kind = st.pills(
            tr("Kind"),
            list(KINDS),
            default="dashboard",
            required=True,
            wrap=True,
            format_func=lambda each: str(KINDS[each]),
            key="assets-kind",
            persist_state="session",
        )
        environment = st.selectbox(
            tr("Details from"), names, key="assets-environment", width=160, persist_state="session"
        )
        words = st.text_input(
            tr("Search"),
            placeholder=tr("Name, owner or state"),
            icon=":material/search:",
            key="assets-words",
            persist_state="session",
        )
    return Choice(kind, environment, words)


def show(choice: Choice) -> list[Row]:
    """Returns the selected rows."""
    listing = read(choice)
    words = fold(choice.words).split()
    rows = [row for row in listing.rows if _has(row, words)] if words else listing.rows
    selected = _grid(choice, rows) if rows else []
    if not rows:
        st.info(
            tr("Nothing matches. Try fewer words.") if listing.rows else _why_empty(choice, listing)
        )
    _standing(choice, listing, len(rows))
    return selected


def read(choice: Choice) -> Listing:
    if is_asset(choice.kind):
        return assets.of_assets(estate.current(), choice.kind, choice.environment)
    return assets.of_reports(estate.current(), choice.environment)


def _has(row: Row, words: list[str]) -> bool:
    """In the words that the reader sees."""
    cells = [_value(name, value) for name, value in row.details.items() if isinstance(value, str)]
    text = fold(" ".join([_names(row), *map(standings.worded, row.standings.values()), *cells]))
    return all(word in text for word in words)


def _names(row: Row) -> str:
    return " · ".join([row.name, *(f"{place}: {name}" for place, name in row.other_names.items())])


def _grid(choice: Choice, rows: list[Row]) -> list[Row]:
    names = list(dict.fromkeys(name for row in rows for name in row.details))
    # The space keeps an environment's name from being taken for one of our column keys.
    columns: dict[str, list[Any]] = {"name": [_names(row) for row in rows]}
    links = _links(choice, rows)
    columns |= {name: urls for name, (urls, _config) in links.items()}
    columns |= {f"{name} ": _column(rows, name) for name in rows[0].standings}
    columns |= {name: [_value(name, row.details.get(name)) for row in rows] for name in names}
    config: dict[str, Any] = {name: tables.heading(name, columns[name]) for name in names}
    config |= {"name": label("name")} | {name: its for name, (_urls, its) in links.items()}
    picked = st.dataframe(
        columns,
        column_config=config,
        hide_index=True,
        height=ROW_HEIGHT * (min(len(rows), MOST_ROWS_IN_VIEW) + 1) + 3,
        row_height=ROW_HEIGHT,
        placeholder="",
        on_select="rerun",
        # A selection is of row numbers, so it must not outlive these very rows.
        key=f"assets-{choice.kind}-{digest([row.key for row in rows])}",
    )
    return [rows[number] for number in picked["selection"]["rows"]]


def _links(choice: Choice, rows: list[Row]) -> dict[str, tuple[list[str | None], Any]]:
    """Return narrow columns of icons: each one's addresses, and how it is drawn."""

    def icons(title: object, icon: str) -> Any:
        return st.column_config.LinkColumn("", help=str(title), display_text=icon, width=40)

    superset = icons(tr("Open in Superset"), ":material/open_in_new:")
    found = {"url": ([row.url for row in rows], superset)}
    places = [Address(choice.environment, choice.kind, row.handle or "") for row in rows]
    for tab, icon in ICONS.items() if is_asset(choice.kind) else ():
        urls = [place.url(tab) if place.asset else None for place in places]
        found[tab.template] = urls, icons(tab, icon)
    return found


def _column(rows: list[Row], environment: str) -> list[str]:
    worded = {how: standings.worded(how) for how in {row.standings[environment] for row in rows}}
    return [worded[row.standings[environment]] for row in rows]


def _value(name: str, value: Any) -> Any:
    if isinstance(value, datetime):
        return local(value).replace(tzinfo=None)
    if name in ("health", "variant") and value:
        return standings.worded(value)
    return tables.text_of(name, value) if name in ("status", "type") else value


def _why_empty(choice: Choice, listing: Listing) -> str:
    if is_asset(choice.kind) and not MirrorOptions.load().is_on:
        return tr(
            "This page shows the mirror, which is off. An admin can switch it on in Settings."
        )
    return tr("There are none.") if listing.as_of else tr("Nothing has been read yet.")


def _standing(choice: Choice, listing: Listing, shown: int) -> None:
    times = [f"{name} {when(at)}" for name, at in listing.as_of.items()]
    notes = [tr("{shown:#} of {total:#} shown.", shown=shown, total=len(listing.rows))]
    notes += [tr("As of: {times}.", times=times)] if times else []
    if is_asset(choice.kind):
        notes.append(tr("Each is compared with the first environment that has it."))
    if period := listing.usage:
        notes.append(
            tr(
                "Use is counted from {since} to {until}.",
                since=when(period.counted_since),
                until=when(period.until),
            )
        )
    elif choice.kind in ("dashboard", "chart"):
        notes.append(tr("Use is not known."))
    quiet(" ".join(notes))
    _follow(choice, _Progress.of(listing))


class _Progress(NamedTuple):
    read: list[str]
    rows: int
    unread_rows: int
    lagging: list[str]

    @classmethod
    def of(cls, listing: Listing) -> "_Progress":
        unread = sum("unread" in row.standings.values() for row in listing.rows)
        return cls(list(listing.as_of), len(listing.rows), unread, estate.current().lagging())


@st.fragment(run_every=3)
def _follow(choice: Choice, drawn: _Progress) -> None:
    """While something is still being read, the table is drawn again as it comes in."""
    signed_in()
    if drawn.lagging:
        quiet(tr("A change to {names} is still being read.", names=drawn.lagging))
    is_waiting = drawn.unread_rows or drawn.lagging or drawn.read != environments.names()
    if is_waiting and _Progress.of(read(choice)) != drawn:
        st.rerun()
