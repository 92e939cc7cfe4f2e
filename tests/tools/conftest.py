import pytest

from tests.support.site import Site


@pytest.fixture
def site(connected, dev, dev_api):
    """dev, with a small dashboard called Shop."""
    site = Site(dev, dev_api)
    site.add_table("orders")
    site.add_dataset("orders", count="COUNT(*)", revenue="SUM(amount)")
    site.add_chart("Revenue", "orders", metrics=["revenue"])
    site.add_chart("Regions", "orders", metrics=["count"], groupby=["region"])
    site.add_dashboard("Shop", ["Revenue", "Regions"], slug="shop")
    return site
