"""Everything in this folder tests Dashwarden's own rules, on Supersets that are in memory."""

import pytest

from ops import environments
from ops.environments import clients, mappings
from ops.environments.mappings import Side
from tests.support import assets
from tests.support.calls import migrate
from tests.support.twin import Twin


@pytest.fixture
def twins(team, monkeypatch):
    made = {"dev": Twin("dev", "examples"), "prod": Twin("prod", "warehouse")}
    monkeypatch.setattr(clients, "Superset", lambda _: pytest.fail("A twin needs no client."))
    for door in ("reader", "service_reader"):
        monkeypatch.setattr(environments, door, lambda name: made[name].reader.afresh())
    for name, twin in made.items():
        environments.save("admin", name, url=twin.reader.address, username="admin", password="x")
    mappings.map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))
    return made


@pytest.fixture
def source(twins):
    return twins["dev"]


@pytest.fixture
def target(twins):
    return twins["prod"]


@pytest.fixture
def shop(source):
    source.add(*assets.shop("examples").all())
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount)")


@pytest.fixture
def migrated(shop):
    """The id of the change that first brought it to prod."""
    return migrate().change_id
