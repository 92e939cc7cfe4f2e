import pytest

from ops import mappings
from ops.mappings import Side
from tests.support.calls import migrate
from tests.support.site import Site


@pytest.fixture
def source(connected, dev, dev_api):
    return Site(dev, dev_api)


@pytest.fixture
def target(connected, prod, prod_api):
    return Site(prod, prod_api)


@pytest.fixture
def mapped(source, target):
    mappings.map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))


@pytest.fixture
def shop(source, target, mapped):
    """A small dashboard on dev, whose table both warehouses have."""
    for site in (source, target):
        site.add_table("orders")
    source.add_dataset("orders", count="COUNT(*)", revenue="SUM(amount)")
    source.add_chart("Revenue", "orders", metrics=["revenue"], row_limit=10)
    source.add_chart("Regions", "orders", metrics=["count"], groupby=["region"])
    source.add_dashboard("Shop", ["Revenue", "Regions"], slug="shop")


@pytest.fixture
def migrated(shop):
    """The outcome of its first migration to prod."""
    return migrate()
