"""Row-level rules, and the rows that people get from Superset."""

from dataclasses import replace

from ops.superset import Superset


def add_rule(site, name, dataset, clause, *, role="Alpha", **fields):
    body = {"name": name, "filter_type": "Regular", "clause": clause, **fields}
    ids = {"tables": [site.id("dataset", dataset)], "roles": [site.role(role)]}
    return site.api.post("rowlevelsecurity/", json=body | ids)["id"]


def rules(site):
    """The datasets of each rule."""
    rows = site.api.list("rowlevelsecurity")
    return {row["name"]: sorted(table["table_name"] for table in row["tables"]) for row in rows}


def answer(site, dataset, *, user="admin", **query):
    """The first value of each row that the user gets."""
    body = {
        "datasource": {"id": site.id("dataset", dataset), "type": "table"},
        "queries": [query or {"columns": ["amount"]}],
        "force": True,
    }
    with Superset(replace(site.instance.connection, username=user)) as api:
        rows = api.post("chart/data", json=body)["result"][0]["data"]
    return sorted(next(iter(row.values())) for row in rows)
