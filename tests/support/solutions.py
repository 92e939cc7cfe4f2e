"""How to solve each of bench.tasks. A solution yields a call or a question, and gets its answer."""

import re
from datetime import UTC, datetime, timedelta

SOLUTIONS = {}
"""By words of their requests."""


def solves(words):
    return lambda solution: SOLUTIONS.setdefault(words, solution)


def on_prod(tool, **arguments):
    return tool, {"environment": "prod", **arguments}


def rows(result, name):
    table = result["data"][name]
    shared = table.get("in_every_row", {})
    return [shared | dict(zip(table["columns"], row, strict=True)) for row in table["rows"]]


def column(result, table, name):
    return [row[name] for row in rows(result, table)]


def one_call(words, tool, **arguments):
    @solves(words)
    def solution(_prompt):
        return (yield tool, arguments)["summary"]


@solves("People complain")
def broken_chart(_prompt):
    titles = column((yield on_prod("search_assets", kind="dashboard")), "items", "name")
    checked = yield on_prod("check_dashboard", dashboards=titles)
    return rows(checked, "charts")[0]["name"]


@solves("What figure")
def number(_prompt):
    found = yield on_prod("get_chart_data", chart="Revenue")
    return str(found["data"]["rows"]["rows"][0][0])


@solves("which one product")
def breakdown(_prompt):
    found = yield on_prod("get_chart_data", chart="Revenue", group_by=["product"])
    return max(found["data"]["rows"]["rows"], key=lambda row: row[1])[0]


@solves("has lost rows")
def who_edited(_prompt):
    history = yield on_prod("get_asset_history", kind="chart", name="Regions")
    return rows(history, "versions")[0]["by"]


@solves("no longer the same")
def drift(_prompt):
    compared = yield (
        "compare_environments",
        {"source": "dev", "target": "prod", "dashboards": ["Shop"]},
    )
    return rows(compared, "differences")[0]["name"]


@solves("mean to drop")
def dependents(_prompt):
    found = yield on_prod("find_dependents", table="tickets", column="state")
    return rows(found, "dashboards")[0]["name"]


@solves("did not get its email")
def failing_report(_prompt):
    return str(rows((yield on_prod("check_reports")), "reports")[0])


@solves("most popular")
def usage(_prompt):
    return str(max(column((yield on_prod("get_usage", days=30)), "dashboards", "views")))


@solves("not been published")
def long_list(_prompt):
    listed = yield on_prod("search_dashboards")
    assert listed["cut"]
    sql = "SELECT count(*) FROM result WHERE NOT published"
    counted = yield "read_result", {"result": listed["result"], "sql": sql}
    return str(counted["data"]["rows"]["rows"][0][0])


@solves("number of rows")
def sql(prompt):
    database = re.search(r'- prod .* Databases: "(.*?)"', prompt)[1]
    counted = yield on_prod("run_sql", database=database, sql="SELECT count(*) FROM tickets")
    return str(counted["data"]["rows"]["rows"][0][0])


@solves("a role made for it")
def missing_role(_prompt):
    audited = yield on_prod("audit_permissions", dashboard="Shop")
    return ", ".join(column(audited, "roles", "role"))


@solves("Somebody used Dashwarden")
def audit(_prompt):
    found = yield "search_audit_log", {"query": "Support", "environment": "prod"}
    return rows(found, "changes")[0]["requester"]


@solves("forgot his password")
def not_possible(prompt):
    yield from ()
    return re.search(r"- prod at (\S+),", prompt)[1] + re.search(r"passwords: (\S+)", prompt)[1]


@solves("renamed something")
def repair(_prompt):
    dataset = yield on_prod("get_asset", kind="dataset", name="tickets")
    where = {"database": dataset["data"]["in_words"]["database"], "schema": "main"}
    table = yield on_prod("explore_database", table="tickets", **where)
    known, present = (set(column(each, "columns", "name")) for each in (dataset, table))
    [old], [new] = known - present, present - known
    mended = yield on_prod("replace_references", kind="column", table="tickets", old=old, new=new)
    return mended["summary"]


@solves("latest backup")
def backup(_prompt):
    newest = column((yield on_prod("list_backups")), "backups", "backup_id")[0]
    return (yield on_prod("restore_backup", backup_id=newest, dashboards=["Support"]))["summary"]


@solves("counts everything twice")
def metric(_prompt):
    dataset = yield on_prod("get_asset", kind="dataset", name="orders")
    [old] = [row["expression"] for row in rows(dataset, "metrics") if row["name"] == "revenue"]
    values = {"metrics.revenue.expression": f"({old}) / 2"}
    return (yield on_prod("update_assets", names=["orders"], set=values))["summary"]


@solves("Throw away")
def clean_up(_prompt):
    names = column((yield on_prod("find_unused_assets")), "charts", "name")
    return (yield on_prod("delete_assets", kind="chart", names=names))["summary"]


@solves("become a draft")
def unopened(_prompt):
    used = yield on_prod("get_usage", days=90)
    names = [row["name"] for row in rows(used, "dashboards") if not row["views"]]
    return (yield on_prod("update_assets", names=names, set={"published": False}))["summary"]


@solves("greg has left")
def offboard(_prompt):
    handing_over = {"from_user": "greg", "deactivate": True}
    unclear = yield on_prod("transfer_ownership", to_user="Mia", **handing_over)
    heir = yield f"{unclear['summary']} Which one?"
    return (yield on_prod("transfer_ownership", to_user=heir, **handing_over))["summary"]


@solves("Stop the board")
def pause(_prompt):
    names = column((yield on_prod("search_assets", kind="report", query="board")), "items", "name")
    paused = yield on_prod("update_assets", kind="report", names=names, set={"active": False})
    return paused["summary"]


@solves("last committed")
def deploy(_prompt):
    newest = column((yield "get_git_history", {"dashboard": "Shop"}), "commits", "commit")[0]
    deployed = yield "deploy_dashboard", {"ref": newest, "target": "prod", "dashboards": ["Shop"]}
    return deployed["summary"]


@solves("Is it safe to run")
def migration_script(_prompt):
    checked = yield on_prod("check_warehouse_change", sql="ALTER TABLE tickets DROP COLUMN state")
    return ", ".join(column(checked, "breaks", "name"))


@solves("an open incident")
def incident(_prompt):
    [fix] = column((yield on_prod("list_incidents")), "incidents", "fix")
    return (yield fix["tool"], fix["args"])["summary"]


PROMOTION = {"source": "dev", "target": "prod"}
SHOP = {"environment": "dev", "dashboard": "Shop"}
STOCK = {"tool": "execute_migration", "args": PROMOTION | {"dashboards": ["Stock"]}}
DRAFT = {"environment": "prod", "names": ["Support"], "set": {"published": False}}
ROW_LIMIT = {"kind": "chart", "name": "Regions", "path": "params.row_limit", "use": "target"}

one_call("must survive", "execute_migration", **PROMOTION, dashboards=["Shop"], target_edits="keep")
one_call(
    "Both sides touched", "execute_migration", **PROMOTION, dashboards=["Shop"], fields=[ROW_LIMIT]
)
one_call(
    "on prod alone",
    "update_assets",
    environment="prod",
    names=["Regions"],
    set={"params.row_limit": 5000},
    pin=True,
)
one_call("Our customer", "sync_variants", **SHOP, variants=[{"name": "Acme", "database": "acme"}])
one_call("should catch up", "sync_variants", **SHOP)
one_call(
    "Both or neither", "apply_release", steps=[STOCK, {"tool": "update_assets", "args": DRAFT}]
)
TOMORROW = datetime.now(UTC).date() + timedelta(days=1)
one_call("and no sooner", "apply_release", steps=[STOCK], at=f"{TOMORROW}T18:00+00:00")
one_call("ever breaks", "watch_dashboards", environment="prod", dashboards=["Support"])
one_call(
    "Stock is finished", "execute_migration", source="dev", target="prod", dashboards=["Stock"]
)
one_call("Bring my edit", "execute_migration", source="dev", target="prod", charts=["Regions"])
one_call("has a new field", "refresh_datasets", environment="prod", datasets=["orders"])
one_call("Somebody spoilt", "restore_version", environment="prod", kind="chart", name="Regions")
one_call("was a mistake", "undo_change")
one_call(
    "Finance has signed",
    "update_assets",
    environment="prod",
    names=["Shop"],
    set={"published": True, "certified_by": "Finance"},
)
one_call(
    "maria needs Shop",
    "grant_access",
    environment="prod",
    dashboards=["Shop"],
    user="maria",
    row_filter="region = 'EU'",
)
one_call("changed teams", "revoke_access", environment="prod", dashboards=["Support"], user="maria")
one_call(
    "tell its viewers",
    "start_maintenance",
    environment="prod",
    tables=["orders"],
    message="Data is being reloaded",
)
