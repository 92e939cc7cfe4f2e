"""Picking dashboards, and new values for them, from a table's columns."""

from dataclasses import dataclass

import streamlit as st

from core.text import tr
from db.columns import Json
from documents.outline import Table
from documents.reading import Reading
from ops import mirror
from ui.files import edits
from ui.files.matching import LeftOut, Matcher, Matches
from ui.widgets import tables
from ui.widgets.markup import plain, quiet
from ui.widgets.suggestions import NAMES_MAX_AGE

MOST_QUESTIONS = 30
LONGEST_NAME = 80


@dataclass(frozen=True)
class Picked:
    count: int
    arguments: Json
    """Those of the tool's that the table gives."""
    left_out: list[str]


@dataclass(frozen=True)
class Picker:
    reading: Reading
    index: int
    table: Table
    column: int
    """The one that names the dashboards."""
    key: str

    def dashboards(self, place: str) -> Picked:
        matches = self._matches(place)
        return Picked(len(matches.dashboards), {"dashboards": matches.dashboards}, _names(matches))

    def edits(self, place: str) -> Picked:
        """For `update_assets`."""
        paths = self._paths()
        matches = self._matches(place)
        rows = self.reading.tally(self.index, [self.column, *paths])
        wanted = edits.by_dashboard(rows, matches.handles, list(paths.values()))
        idle = [each for each in matches.dashboards if each not in wanted]
        if paths and idle:
            quiet(tr("These have no new value, and stay as they are: {names}.", names=idle))
        return Picked(len(wanted), edits.arguments(wanted) if wanted else {}, _names(matches))

    def _paths(self) -> dict[int, str]:
        """The field that each chosen column sets."""
        others = {at: each.name for at, each in enumerate(self.table.columns) if at != self.column}
        chosen = st.multiselect(
            tr("Columns with new values"),
            list(others),
            format_func=others.__getitem__,
            placeholder=tr("Choose"),
            help=tr("A cell replaces the present value. An empty cell changes nothing."),
            key=f"{self.key}-values",
        )
        titles = {path: str(field.title) for path, field in edits.FIELDS.items()}
        paths = {}
        with st.container(horizontal=True):
            for at in chosen:
                likely = edits.likely_field(others[at])
                paths[at] = st.selectbox(
                    plain(tr("“{column}” sets", column=others[at])),
                    list(titles),
                    list(titles).index(likely) if likely else None,
                    titles.__getitem__,
                    placeholder=tr("Choose"),
                    key=f"{self.key}-sets-{at}",
                )
        return {at: path for at, path in paths.items() if path}

    def _matches(self, place: str) -> Matches:
        """Draws all that is left out, with a choice wherever a dashboard may have been meant."""
        counts = {row[0]: n for row, n in self.reading.tally(self.index, [self.column]).items()}
        nameless = counts.pop("", 0)
        inventory = mirror.listed(place, max_age=NAMES_MAX_AGE).inventory
        matcher = Matcher(inventory.resolver("dashboard"), [*inventory.by_id("dashboard").values()])
        matches = matcher.match(self.table, self.column, list(counts))
        matches = matches.accepting(self._accepted(matches.left_out, place))
        if left_out := matches.left_out:
            warning = tr(
                "{count:# name is|# names are} not matched on {place}, and left out",
                place=place,
                count=len(left_out),
            )
            st.warning(plain(warning), icon=":material/warning:")
            tables.table([{"name": each.name, "reason": each.reason} for each in left_out])
        if nameless:
            quiet(
                tr(
                    "{count:# row has|# rows have} nothing in this column, and {count:is|are} "
                    "left out.",
                    count=nameless,
                )
            )
        rows = sum(counts.get(name, 1) for name in matches.handles)
        if repeats := rows - len(matches.dashboards):
            quiet(
                tr(
                    "{count:# row repeats|# rows repeat} a dashboard, which counts once.",
                    count=repeats,
                )
            )
        return matches

    def _accepted(self, left_out: list[LeftOut], place: str) -> dict[str, str]:
        with st.container(horizontal=True):
            chosen = {
                each.name: st.selectbox(
                    plain(tr("By “{name}”, did you mean", name=each.name[:LONGEST_NAME])),
                    list(each.candidates),
                    None,
                    each.candidates.__getitem__,
                    placeholder=tr("Leave it out"),
                    key=f"{self.key}-{place}-meant-{each.name}",
                    width=300,
                )
                for each in [each for each in left_out if each.candidates][:MOST_QUESTIONS]
            }
        return {name: handle for name, handle in chosen.items() if handle}


def _names(matches: Matches) -> list[str]:
    return [each.name[:LONGEST_NAME] for each in matches.left_out]
