"""A small estate, and the users, roles, groups, grants and rules that dice give it."""

import json

from tests.support.people import add_role, user_id

ROWS = {"orders": 0, "pay": 10, "costs": 20}
"""Each table has three rows, whose amounts follow this number."""
REGIONS = ("EU", "NO", "US")
USERS = ("ann", "bob", "cyd")
ROLES = ("Board", "Finance", "Sales")
DATASETS = ("orders", "pay", "view")
CHARTS = {"Orders": "orders", "Pay": "pay", "View": "view"}
DASHBOARDS = {"Shop": ["Orders"], "Office": ["Pay", "View"]}
CLAUSES = ("region = 'EU'", "region = 'NO'", "region <> 'US'", "region <> 'EU'")


def add_tables(site):
    for table, start in ROWS.items():
        site.warehouse_sql(f"CREATE TABLE {table} (region TEXT, amount REAL)")
        for amount, region in enumerate(REGIONS, start + 1):
            site.warehouse_sql(f"INSERT INTO {table} VALUES (?, ?)", region, amount)


def add_assets(site):
    """`view` inherits the rules of `orders`. No dataset has `costs`."""
    site.add_dataset("orders")
    site.add_dataset("pay")
    site.add_dataset("view", sql="SELECT * FROM orders")
    for chart, dataset in CHARTS.items():
        site.add_chart(chart, dataset, all_columns=["amount"])
    for dashboard, charts in DASHBOARDS.items():
        site.add_dashboard(dashboard, charts)


def add_people(site):
    for user in USERS:
        site.add_user(user, "Gamma")
    for role in ROLES:
        add_role(site, role)


def join(site, user, role):
    site.insert("ab_user_role", user_id=user_id(site, user), role_id=site.role(role))


def grant_dataset(site, role, dataset, column="perm", verb="datasource_access"):
    [(subject,)] = site.sql(f"SELECT {column} FROM tables WHERE table_name = ?", dataset)
    site.grant(role, f"{verb} on {subject}")


def grant_schema(site, role):
    grant_dataset(site, role, "orders", "schema_perm", "schema_access")


def set_roles(site, dashboard, *roles):
    site.update("dashboard", dashboard, roles=[site.role(role) for role in roles])


def repoint(site, chart, dataset):
    site.update("chart", chart, datasource_id=site.id("dataset", dataset), datasource_type="table")


def arrange(site, dashboard, charts, filtered_by=None):
    """With a filter that takes its choices from that dataset."""
    filters = [
        {
            "id": "NATIVE_FILTER-1",
            "name": "Region",
            "filterType": "filter_select",
            "targets": [{"datasetId": site.id("dataset", name), "column": {"name": "region"}}],
            "scope": {"rootPath": ["ROOT_ID"], "excluded": []},
        }
        for name in filter(None, [filtered_by])
    ]
    site.arrange(dashboard, charts, native_filter_configuration=filters)


def some(dice, items, chance):
    return [item for item in items if dice.random() < chance]


def plant(site, dice):
    for user in USERS:
        for role in (
            some(dice, ROLES, 0.4) + some(dice, ["Alpha"], 0.15) + some(dice, ["sql_lab"], 0.25)
        ):
            join(site, user, role)
    for role in ROLES:
        for dataset in some(dice, DATASETS, 0.3):
            grant_dataset(site, role, dataset)
        if dice.random() < 0.1:
            grant_schema(site, role)
        if dice.random() < 0.05:
            [(name,)] = site.sql("SELECT database_name FROM dbs WHERE id = 1")
            site.grant(role, f"database_access on [{name}].(id:1)")
    if site.version >= (6, 0):
        members = [user_id(site, user) for user in some(dice, USERS, 0.3)]
        roles = [site.role(role) for role in dice.sample([*ROLES, "sql_lab"], 1)]
        site.api.post("security/groups/", json={"name": "Team", "roles": roles, "users": members})
    site.instance.apply_rules_in_sql_lab(dice.random() < 0.3)
    for number in range(dice.randint(1, 3)):
        add_rule(site, dice, f"Rule {number}", dice.sample(DATASETS, dice.randint(1, 2)))
    deal_access(site, dice)
    if dice.random() < 0.3:
        arrange(site, "Shop", DASHBOARDS["Shop"], dice.choice(DATASETS))


def add_rule(site, dice, name, datasets):
    is_base = dice.random() < 0.25
    roles = dice.sample([*ROLES, "Gamma"], dice.randint(1, 2)) + ["Admin"] * is_base
    body = {
        "name": name,
        "filter_type": "Base" if is_base else "Regular",
        "clause": dice.choice(CLAUSES),
        "group_key": dice.choice([None, None, "region"]),
        "tables": [site.id("dataset", dataset) for dataset in datasets],
        "roles": [site.role(role) for role in roles],
    }
    site.api.post("rowlevelsecurity/", json=body)


def deal_access(site, dice):
    def owners(chance):
        return [user_id(site, user) for user in ["admin", *some(dice, USERS, chance)]]

    for dashboard in DASHBOARDS:
        roles = dice.sample(ROLES, dice.choice([0, 0, 1, 2]))
        fields = {"roles": list(map(site.role, roles)), "published": dice.random() < 0.8}
        site.update("dashboard", dashboard, owners=owners(0.15), **fields)
    for dataset in DATASETS:
        site.update("dataset", dataset, owners=owners(0.1))


def redefine(site, dice):
    """Make one to three of the edits on which access hangs."""
    edits = [
        lambda: repoint(site, dice.choice([*CHARTS]), dice.choice(DATASETS)),
        lambda: arrange(site, dice.choice([*DASHBOARDS]), dice.sample([*CHARTS], 2)),
        lambda: arrange(site, "Shop", DASHBOARDS["Shop"], dice.choice(DATASETS)),
        lambda: site.update("dashboard", dice.choice([*DASHBOARDS]), published=dice.random() < 0.5),
        lambda: site.update(
            "dataset", "view", sql=f"SELECT * FROM {dice.choice(['pay', 'costs'])}"
        ),
        lambda: site.update(
            "dataset", dice.choice(DATASETS), description=json.dumps(dice.random())
        ),
    ]
    for edit in dice.sample(edits, dice.randint(1, 3)):
        edit()
