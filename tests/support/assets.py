"""Small assets in the canonical form, for tests that write through a Writer."""

from uuid import NAMESPACE_OID, uuid5

from ops.kinds import layout
from ops.objects import Access, Asset, State, Subject


def uuid_of(name):
    return str(uuid5(NAMESPACE_OID, name))


def dataset(name, database, **content):
    content = {
        "name": name,
        "database": database,
        "schema": "main",
        "columns": {"region": {"type": "TEXT"}, "amount": {"type": "INTEGER"}},
        "column_order": ["region", "amount"],
        "metrics": {"revenue": {"expression": "SUM(amount)"}},
        "row_rules": {},
    } | content
    return Asset(kind="dataset", uuid=uuid_of(name), content=content)


def chart(name, on, **params):
    content = {"name": name, "viz_type": "table", "dataset": uuid_of(on)}
    params = {"viz_type": "table", "metrics": ["revenue"]} | params
    return Asset(kind="chart", uuid=uuid_of(name), content=content | {"params": params})


def dashboard(name, charts, filter_on=None, **content):
    tree = layout.canonical({}, {n: uuid_of(each) for n, each in enumerate(charts)})
    target = {"datasetId": uuid_of(filter_on or ""), "column": {"name": "region"}}
    control = {"id": "NATIVE_FILTER-1", "name": "Region", "targets": [target]}
    metadata = {"native_filter_configuration": [control]} if filter_on else {}
    content = {"name": name, "layout": tree, "metadata": metadata} | content
    return Asset(kind="dashboard", uuid=uuid_of(name), content=content)


def shop(database):
    """Return a dashboard with two charts and a filter on one dataset, all owned by the admin."""
    return owned(
        dataset("orders", database),
        chart("Revenue", "orders", row_limit=10),
        chart("Regions", "orders", groupby=["region"]),
        dashboard("Shop", ["Revenue", "Regions"], "orders", slug="shop", published=True),
    )


def owned(*assets):
    return State.of(assets, {a.uuid: Access(owners=[Subject(id=1, name="")]) for a in assets})
