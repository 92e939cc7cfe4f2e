"""The address at which the Assets page shows one asset, so that anything can link to it."""

from typing import NamedTuple
from urllib.parse import urlencode

import streamlit as st

from core.text import Text
from ops.kinds import ASSETS
from ui.shell import navigation

HISTORY, LINEAGE = Text("Versions"), Text("Lineage")
ICONS = {HISTORY: ":material/history:", LINEAGE: ":material/hub:"}


class Address(NamedTuple):
    environment: str
    kind: str
    asset: str
    """Its UUID there."""

    def query(self, tab: Text) -> dict[str, str]:
        return self._asdict() | {tabs_key(self.kind): str(tab)}

    def url(self, tab: Text) -> str:
        return f"assets?{urlencode(self.query(tab))}"


def opened() -> Address | None:
    address = Address(*(st.query_params.get(name, "") for name in Address._fields))
    return address if all(address) and address.kind in ASSETS else None


def links(address: Address) -> None:
    with st.container(horizontal=True):
        for tab, icon in ICONS.items():
            page = navigation.page("assets")
            st.page_link(page, label=str(tab), icon=icon, query_params=address.query(tab))


def tabs_key(kind: str) -> str:
    return f"asset-tab-{kind}"
