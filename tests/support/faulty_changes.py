"""The changes that the seeded fault test makes, and what people see of them in Superset.

Each function finds Shop on prod, unless it is among `FIRST`, and returns a tool and its arguments.
"""

from ops.changes import ledger
from ops.git.repository import Repository
from tests.support.calls import done, migration
from tests.support.people import add_report, add_role, security
from tests.support.viewers import add_rule

PROD = {"environment": "prod"}


def creation(source, target):
    source.set_params("Regions", annotation_layers=[{"annotationType": "FORMULA", "value": "1"}])
    return "execute_migration", migration()


def edit(source, target):
    target.update("dashboard", "Shop", owners=[target.add_user("ann")])
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(amount) * 2")
    source.set_params("Revenue", row_limit=99)
    source.add_chart("Trend", "orders")
    source.arrange("Shop", ["Revenue", "Trend"])
    return "execute_migration", migration()


def removal(source, target):
    return "undo_change", {"change_id": ledger.last_applied("admin").id}


def deletion(source, target):
    return "delete_assets", PROD | {"names": ["dashboard Shop", "chart Regions"]}


def restoration_of_access(source, target):
    target.add_tag("Shop", "finance")
    target.embed("Shop", "https://intranet.example.com")
    backup = done("run_backup", **PROD).data["backup_id"]
    target.delete("dashboard", "Shop")
    return "restore_backup", PROD | {"backup_id": backup}


def banner(source, target):
    return "start_maintenance", PROD | {"dashboards": ["Shop"], "message": "Soon"}


def commit(source, target):
    arguments = {"environment": "dev", "dashboards": ["Shop"], "message": "Save"}
    done("commit_changes", **arguments)
    source.set_params("Revenue", row_limit=99)
    return "commit_changes", arguments


def grant(source, target):
    target.add_user("maria", "Gamma")
    target.update("dashboard", "Shop", roles=[target.role("Alpha")])
    arguments = {"dashboards": ["Shop"], "user": "maria", "row_filter": "amount > 0"}
    return "grant_access", PROD | arguments


def edit_of_records(source, target):
    target.add_user("maria", "Gamma")
    add_role(target, "Sales", "orders")
    add_report(target, "Weekly")
    report = {"kind": "report", "names": ["Weekly"], "set": {"crontab": "0 7 * * *"}}
    user = {"kind": "user", "names": ["maria"], "set": {"roles.add": ["Sales"]}}
    return "update_assets", PROD | report | {"also": [user]}


def undo_of_records(source, target):
    tool, arguments = edit_of_records(source, target)
    return "undo_change", {"change_id": done(tool, **arguments).change_id}


def repair(source, target):
    add_rule(target, "Home", "orders", "region = 'prod'")
    alert = {"type": "Alert", "database": 1, "sql": "SELECT COUNT(region) FROM orders"}
    add_report(target, "Alarm", **alert, validator_type="not null", validator_config_json={})
    target.warehouse_sql("ALTER TABLE orders RENAME COLUMN region TO area")
    return "replace_references", PROD | {"kind": "column", "old": "region", "new": "area"}


def release(source, target):
    """Of two parts, the assets and then the banner."""
    target.add_user("maria", "Gamma")
    steps = [creation(source, target), banner(source, target)]
    steps += [("grant_access", PROD | {"dashboards": ["Shop"], "user": "maria"})]
    return "apply_release", {"steps": [{"tool": tool, "args": args} for tool, args in steps]}


FIRST = [creation, release]
CHANGES = [
    *(creation, edit, removal, restoration_of_access, banner, commit, grant),
    *(deletion, edit_of_records, undo_of_records, repair, release),
]


def what_people_see(target):
    """Free of ids, which a restored asset gets anew."""
    repository = Repository()
    named = [(kind, name) for kind in ("dashboard", "chart") for name in target.names(kind)]
    return {
        "owners": {(kind, name): target.owners(kind, name) for kind, name in named},
        "metrics": {name: target.metrics(name) for name in target.names("dataset")},
        "charts": {
            name: [target.params(name).get(key) for key in ("metrics", "row_limit", "groupby")]
            for name in target.names("chart")
        },
        "dashboards": {
            name: (
                target.get("dashboard", name)["slug"],
                target.charts_on(name),
                target.tags("dashboard", name),
                "Soon" in str(target.position(name)),
            )
            for name in target.names("dashboard")
        },
        "access": [{row[:4] for row in rows} for rows in security(target)],
        "alerts": target.sql('SELECT "sql" FROM report_schedule'),
        "embedded": target.sql("SELECT allow_domain_list FROM embedded_dashboards"),
        "commits": repository.run("log", "--branches", "--format=%T"),
        "work tree": repository.uncommitted("main"),
    }
