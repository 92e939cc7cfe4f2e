"""For each tool that writes, a function that prepares a change and returns its arguments."""

from core.settings import settings
from sandbox import demo_dbt
from tests.support import company
from tests.support.calls import done
from tests.support.company import CHARTS, CLAUSES, DASHBOARDS, DATASETS, ROLES, USERS

PROD = {"environment": "prod"}
ALL = {"dashboards": ["*"]}
NAMES = (*DASHBOARDS, "Budget")


def edit_dev(source, dice):
    """Returns the dashboards to promote."""
    company.redefine(source, dice)
    if dice.random() < 0.5:
        source.add_dataset("costs")
        source.add_chart("Costs", "costs", all_columns=["amount"])
        if dice.random() < 0.7:
            company.add_rule(source, dice, "Of costs", ["costs"])
        if dice.random() < 0.5:
            source.add_dashboard("Budget", ["Costs"])
        else:
            source.arrange("Office", ["Costs", dice.choice([*CHARTS])])
    elif dice.random() < 0.4:
        source.update("dataset", "orders", table_name="costs")
    return {"dashboards": [name for name in source.names("dashboard") if name in NAMES]}


def execute_migration(source, target, dice):
    return {"source": "dev", "target": "prod", **edit_dev(source, dice)}


def deploy_dashboard(source, target, dice):
    done("commit_changes", environment="dev", message="Save", **edit_dev(source, dice))
    return {"ref": "main", "target": "prod", **ALL}


def import_assets(source, target, dice):
    exported = done("export_assets", environment="dev", **edit_dev(source, dice))
    return {"target": "prod", "file": exported.data["path"]}


def restore_backup(source, target, dice):
    backup = done("run_backup", **PROD).data["backup_id"]
    company.deal_access(target, dice)
    company.redefine(target, dice)
    if dice.random() < 0.4:
        target.delete("dashboard", dice.choice([*DASHBOARDS]))
    return PROD | {"backup_id": backup}


def restore_version(source, target, dice):
    kind, name = dice.choice([("dashboard", "Shop"), ("chart", "View"), ("dataset", "view")])
    done("get_asset_history", **PROD, kind=kind, name=name, fresh=True)
    if kind == "dashboard":
        company.deal_access(target, dice)
        company.arrange(target, "Shop", dice.sample([*CHARTS], 2))
    elif kind == "chart":
        company.repoint(target, "View", "pay")
    else:
        target.update("dataset", "view", sql="SELECT * FROM costs")
    return PROD | {"kind": kind, "name": name}


def update_assets(source, target, dice):
    def one(items):
        return dice.choice([*items])

    rules = [row["name"] for row in target.api.list("rowlevelsecurity")]
    step = one(["add", "remove"])
    edits = [
        ("chart", one(CHARTS), {"dataset": one(DATASETS)}),
        ("dataset", "orders", {"name": "costs"}),
        ("dataset", "view", {"name": "costs"}),
        ("dataset", "view", {"sql": f"SELECT * FROM {one(['pay', 'costs'])}"}),
        ("dataset", one(DATASETS), {"owners": [one(USERS)]}),
        ("dashboard", one(DASHBOARDS), {"owners": [one(USERS)]}),
        ("dashboard", one(DASHBOARDS), {"published": dice.random() < 0.5}),
        ("role", one(ROLES), {f"datasets.{step}": [one(DATASETS)]}),
        ("role", one(ROLES), {"datasets": dice.sample(DATASETS, 2)}),
        ("user", one(USERS), {f"roles.{step}": [one([*ROLES, "sql_lab"])]}),
        ("user", one(USERS), {"roles": ["Gamma", *dice.sample(ROLES, 2)]}),
        ("row_rule", one(rules), {"roles": dice.sample(ROLES, 2)}),
        ("row_rule", one(rules), {"datasets": dice.sample(DATASETS, 2)}),
        ("row_rule", one(rules), {"filter_type": one(["Base", "Regular"])}),
        *(("row_rule", rule, {"clause": one(CLAUSES)}) for rule in rules),
    ]
    first, *more = (
        {"kind": kind, "names": [name], "set": values}
        for kind, name, values in dice.sample(edits, dice.randint(1, 4))
    )
    return PROD | first | {"also": more}


def undo_change(source, target, dice):
    """Of a change that narrows, so that the undo widens."""
    names = dice.sample([*DASHBOARDS], 1)
    company.set_roles(target, names[0], *dice.sample(ROLES, 2))
    return {"change_id": done("delete_assets", **PROD, kind="dashboard", names=names).change_id}


def delete_assets(source, target, dice):
    if dice.random() < 0.5:
        return PROD | {"kind": "row_rule", "names": ["Rule 0"]}
    return PROD | {"names": ["dashboard Office", "chart Pay", "dataset pay"]}


def copy_dashboard(source, target, dice):
    copy = {"dashboard": dice.choice([*DASHBOARDS]), "duplicate_charts": dice.random() < 0.5}
    return PROD | copy | {"title": "Copy"}


def sync_variants(source, target, dice):
    roles = [*dice.sample(ROLES, 1), "Newcomers", None]
    listed = [{"name": f"No. {at}", "role": role} for at, role in enumerate(dice.sample(roles, 2))]
    return PROD | {"dashboard": dice.choice([*DASHBOARDS]), "variants": listed}


def transfer_ownership(source, target, dice):
    heir, leaver = dice.sample(USERS, 2)
    if dice.random() < 0.3:
        return PROD | {"to_user": heir, "from_user": leaver, "deactivate": True}
    return PROD | {"to_user": heir, "dashboards": dice.sample([*DASHBOARDS], 1)}


def whom(dice):
    user, role = {"user": dice.choice(USERS)}, {"role": dice.choice(ROLES)}
    return (
        PROD
        | dice.choice([user, role, user | role])
        | {"dashboards": dice.sample([*DASHBOARDS], 1)}
    )


def grant_access(source, target, dice):
    choices = {"publish": True, "without_sql_lab": dice.random() < 0.5}
    return whom(dice) | choices | {"row_filter": dice.choice([None, *CLAUSES])}


def revoke_access(source, target, dice):
    return whom(dice)


def replace_references(source, target, dice):
    """The old name stays in the warehouse, so that people see rows before the change too."""
    if dice.random() < 0.5:
        return PROD | {"kind": "table", "old": "orders", "new": "costs"}
    for table in company.ROWS:
        target.warehouse_sql(f"ALTER TABLE {table} ADD COLUMN area TEXT")
        target.warehouse_sql(f"UPDATE {table} SET area = region")
    return PROD | {"kind": "column", "old": "region", "new": "area", "table": "orders"}


def refresh_datasets(source, target, dice):
    target.warehouse_sql("ALTER TABLE orders ADD COLUMN note TEXT")
    return PROD | {"datasets": ["orders", "view"]}


def import_dbt_docs(source, target, dice):
    table = dice.choice(["orders", "pay"])
    path = settings().folder("dbt") / "target.zip"
    demo_dbt.pack(path, {table: "SELECT 1 AS amount"}, description="What it holds.")
    return PROD | {"file": str(path)}


def start_maintenance(source, target, dice):
    return PROD | ALL


def end_maintenance(source, target, dice):
    done("start_maintenance", **PROD, **ALL)
    return PROD


def commit_changes(source, target, dice):
    return PROD | ALL | {"message": "Save"}


def run_llm_documentation(source, target, dice):
    return PROD | {"dataset": dice.choice(DATASETS)}


def watch_dashboards(source, target, dice):
    return PROD | ALL


def apply_release(source, target, dice):
    """A promotion, and then two of these, each on what the steps before it leave."""
    later = dice.sample([grant_access, revoke_access, update_assets, start_maintenance], 2)
    drawn = [execute_migration, *later]
    return {"steps": [{"tool": f.__name__, "args": f(source, target, dice)} for f in drawn]}


CHANGES = {
    each.__name__: each
    for each in (
        *(update_assets, grant_access, execute_migration, restore_backup, transfer_ownership),
        *(revoke_access, deploy_dashboard, import_assets, restore_version, undo_change),
        *(delete_assets, copy_dashboard, replace_references, refresh_datasets),
        *(start_maintenance, end_maintenance, commit_changes, run_llm_documentation),
        *(sync_variants, apply_release, import_dbt_docs, watch_dashboards),
    )
}
