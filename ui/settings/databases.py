from functools import partial
from itertools import groupby

import streamlit as st

from core.names import split_pair
from core.text import tr
from db.models import DatabaseMapping
from ops import environments
from ops.environments import mappings
from ops.environments.mappings import Side
from tools.status import databases
from ui.shell.session import action, announce, showing_errors
from ui.widgets.markup import plain, quiet


def show(user: str) -> None:
    st.caption(
        tr(
            "A migrated dataset uses the target's own database. Say here which databases "
            "correspond. Those with equal names do already."
        )
    )
    for _logical, rows in groupby(mappings.everything(), lambda row: row.logical_name):
        _group(list(rows))
    if len(environments.names()) < 2:
        st.info(tr("Mapping needs two environments. Add another one first."))
        return
    with st.container(border=True):
        _add(user, known())


def known() -> dict[str, dict[str, str] | None]:
    """Return each environment's databases, or None where it has not answered."""
    places = environments.everything()
    found = databases.of(places, as_service=True)
    return {place.name: its for place, its in zip(places, found, strict=True)}


def _group(rows: list[DatabaseMapping]) -> None:
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        sides = [Side(row.environment, row.database) for row in rows]
        with st.container():
            st.text("  ↔  ".join(map(str, sides)))
            for kind, title in [("schemas", tr("Schema")), ("catalogs", tr("Catalog"))]:
                tables = [getattr(row, kind) for row in rows]
                for logical in sorted({name for table in tables for name in table}):
                    quiet(
                        f"{title}: " + " ↔ ".join(mappings.local_name(t, logical) for t in tables)
                    )
        with st.popover(tr("Unmap"), type="tertiary"):
            quiet(tr("Take one out of this mapping. The database itself stays."))
            for side in sides:
                st.button(plain(side), key=f"unmap-{side}", on_click=action(mappings.unmap, side))


def _add(user: str, known: dict[str, dict[str, str] | None]) -> None:
    sides = []
    for index, column in enumerate(st.columns(2)):
        with column:
            name = st.selectbox(tr("Environment"), known, index, key=f"map-environment-{index}")
            if (its := known[name]) is None:
                quiet(tr("The databases of {names} have not been read.", names=name))
                again = partial(databases.read_again, environments.get(name))
                st.button(tr("Retry"), key=f"map-again-{index}", on_click=again)
            elif database := st.selectbox(
                tr("Database"),
                its,
                0 if len(its) == 1 else None,
                placeholder=tr("Choose"),
                key=f"map-database-{index}-{name}",
            ):
                sides.append(Side(name, database))
    left, right = st.columns(2)
    hint = "analytics_dev:analytics"
    schemas = left.text_input(
        tr("Schemas whose names differ (optional)"), placeholder=hint, key="map-schemas"
    )
    catalogs = right.text_input(tr("Catalogs whose names differ (optional)"), key="map-catalogs")
    if st.button(tr("Map these databases"), type="primary", disabled=len(sides) < 2, key="map"):
        with showing_errors():
            mappings.map_databases(user, *sides, schemas=_pairs(schemas), catalogs=_pairs(catalogs))
            announce(
                tr(
                    "{first} and {second} now correspond.",
                    first=str(sides[0]),
                    second=str(sides[1]),
                )
            )
            st.rerun()


def _pairs(text: str) -> dict[str, str] | None:
    return dict(split_pair(entry) for entry in text.split(",") if entry.strip()) or None
