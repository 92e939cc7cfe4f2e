"""Everything in this folder runs against real Supersets, and holds on every supported version."""

import shutil

import pytest

from core import vault
from ops import environments
from ops.changes import ledger
from ops.environments import mappings
from ops.environments.mappings import Side
from sandbox.files import copy_database
from tests.support import company
from tests.support.calls import migrate
from tests.support.relay import Relay
from tests.support.site import Site


@pytest.fixture
def source(connected, dev, dev_api):
    return Site(dev, dev_api)


@pytest.fixture
def target(connected, prod, prod_api):
    return Site(prod, prod_api)


@pytest.fixture(scope="session")
def stages(tmp_path_factory):
    return tmp_path_factory.mktemp("stages")


@pytest.fixture
def once(stages, home, dev, prod):
    """Take a step in the first test that needs it, and give later ones a copy of the result."""

    def take(step):
        stage = stages / step.__name__
        if stage.exists():
            shutil.copy(stage / vault.KEY_FILE, home)
            copy_database(stage / "console", home / "dashwarden.db")
            for instance in (dev, prod):
                instance.metadata_store.restore(stage.name)
            return
        step()
        stage.mkdir()
        shutil.copy(home / vault.KEY_FILE, stage)
        copy_database(home / "dashwarden.db", stage / "console")
        for instance in (dev, prod):
            instance.metadata_store.save(stage.name)

    return take


@pytest.fixture
def mapped(source, target, once):
    def map_databases():
        mappings.map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))

    once(map_databases)


@pytest.fixture
def shop(source, target, mapped, once):
    """A small dashboard on dev, whose table both warehouses have."""

    def build():
        source.add_dataset("orders", count="COUNT(*)", revenue="SUM(amount)")
        source.add_chart("Revenue", "orders", metrics=["revenue"], row_limit=10)
        source.add_chart("Regions", "orders", metrics=["count"], groupby=["region"])
        source.add_dashboard("Shop", ["Revenue", "Regions"], slug="shop")

    for site in (source, target):
        site.add_table("orders")
    once(build)


@pytest.fixture
def migrated(shop, once):
    """The id of the change that first brought it to prod."""
    once(migrate)
    return ledger.last_applied("admin").id


@pytest.fixture
def firm(source, target, mapped, once):
    """The company's assets and people on both sites. Calling it puts both back to that."""

    def build_firm():
        for site in (source, target):
            company.add_people(site)
        company.add_assets(source)
        migrate(*company.DASHBOARDS)

    def start_over():
        for site in (source, target):
            site.instance.metadata_store.restore("build_firm")
            site.instance.warehouse_store.restore("firm")

    for site in (source, target):
        company.add_tables(site)
        site.instance.warehouse_store.save("firm")
    once(build_firm)
    return start_over


@pytest.fixture
def relay(target):
    """From now on Dashwarden reaches prod through this."""
    with Relay(target.instance.url) as relay:
        relay.passes_on.append("chart/data")  # A plan's forecast only reads.
        environments.save("admin", "prod", url=relay.url)
        yield relay
