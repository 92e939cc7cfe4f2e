from types import SimpleNamespace

import pytest

from tests.release import homes
from tests.support.site import Site


@pytest.fixture
def sites(dev, dev_api, prod, prod_api):
    return Site(dev, dev_api), Site(prod, prod_api)


@pytest.fixture
def source(sites):
    return sites[0]


@pytest.fixture
def target(sites):
    return sites[1]


@pytest.fixture
def old(release, home, sites, channel):
    """The facts of a home that this release has not opened yet."""
    return SimpleNamespace(**homes.thaw(release, home, sites, channel.url))


@pytest.fixture
def shop(mapped, sites):
    """dev, with just enough that every list in a tool's result has a row."""
    dev, prod = sites
    for site in sites:
        homes.furnish(site)
    dev.add_dataset("orders", count="COUNT(*)", total="SUM(amount)")
    dev.add_dataset("stock")
    for chart in ("Revenue", "Spare"):
        dev.add_chart(chart, "orders", metrics=["total"], groupby=["region"], row_limit=10)
    dev.add_dashboard("Shop", slug="shop")
    target = {"datasetId": dev.id("dataset", "orders"), "column": {"name": "region"}}
    region = {"id": "NATIVE_FILTER-1", "name": "Region", "targets": [target]}
    dev.arrange("Shop", ["Revenue"], native_filter_configuration=[region])
    dev.add_dashboard("Clash", slug="clash")
    prod.add_dashboard("Squatter", slug="clash")
    return dev
