"""Freezes a release into a folder of its name: the manual's examples, and a home per database.

Run it in a checkout of the release itself, with this folder copied in if the release lacks it:

    .venv/bin/pytest tests/release/freeze.py

`DASHWARDEN_TEST_RELEASE` names the folder, if the version does not.

Then commit the new folder, and never write it again. Pytest is here for its fixtures: it collects
this file only when it is named. Before freezing, add whatever the release has begun to store.
"""

import json
import os
import pwd
import re
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing
from datetime import timedelta
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import httpx

from access import tokens
from access.preferences import save_preferences
from agent.router import tuning
from db import actions
from documents import store
from ops import environments
from ops.environments import own_accounts
from ops.superset.writing import journal
from tests.release import homes
from tests.release.homes import from_now, sql
from tests.support.browser import serving
from tests.support.calls import run
from tests.support.cli import dashwarden
from tests.support.model import calls, says
from tests.support.people import add_report, add_role, visit
from tests.support.relay import Relay
from tests.support.viewers import add_rule
from tests.support.waiting import eventually
from tools.environments import renaming
from tools.jobs import schedules
from tools.policy import ToolPolicy

FOLDER = Path(__file__).with_name(
    os.environ.get("DASHWARDEN_TEST_RELEASE") or version("dashwarden")
)
PASSWORD = "the password of an old release"
CENTURY_DAYS = 36_500
PEOPLE_TABLES = (
    *("ab_role", "ab_user_role", "ab_permission", "ab_view_menu", "ab_permission_view"),
    *("ab_permission_view_role", "row_level_security_filters", "rls_filter_roles"),
    *("rls_filter_tables", "report_schedule", "report_schedule_user", "report_recipient"),
)
"""Whole, because stored changes hold their ids, and a new Superset numbers them otherwise."""


def tool(name, arguments, *flags, user="admin"):
    command = ("tool", name, "--args", json.dumps(arguments), *flags, "--user", user, "--json")
    return dashwarden(*command).lines[0]


def visits(folder):
    path = folder / "visits.csv"
    path.write_text("city,visits\nOslo,12\nLima,30\n")
    return path


def test_freeze_the_examples():
    FOLDER.mkdir(exist_ok=True)
    manual = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text()
    for name, heading, language in [
        ("counting.py.txt", "## Adding a tool", "python"),
        ("counting.yaml", "## Adding a tool", "yaml"),
        ("publishing.py.txt", "### A tool that writes", "python"),
    ]:
        example = manual.partition(heading)[2]
        (FOLDER / name).write_text(re.search(f"```{language}\n(.*?)```", example, re.S)[1])


def test_freeze_a_home(
    on_both_databases, home, sites, model, postgres, channel, tmp_path, monkeypatch
):
    monkeypatch.setenv("LOGNAME", "console")  # The audit log names the shell's user.
    monkeypatch.setenv("GIT_COMMITTER_NAME", "console")  # And so does git's reflog.
    monkeypatch.setenv("GIT_COMMITTER_EMAIL", "console@dashwarden.invalid")
    monkeypatch.setenv("GIT_TEMPLATE_DIR", "")
    monkeypatch.setattr(tokens, "MOST_DAYS", CENTURY_DAYS)  # A token's end is under its signature.
    dev, prod = sites
    build_dashboards(dev, prod)
    build_access(dev, prod)

    with Relay(dev.instance.url) as relay:
        facts = set_up(dev, prod, relay.url)
        facts |= change_access(dev)
        observe(dev)
        facts |= lose_a_write(relay, monkeypatch)
        facts |= make_changes(dev, model)
        facts |= ask_for_access(facts["backup_with_roles"])
        facts |= converse(model, tmp_path)
        facts |= run_jobs(relay, channel)
    sql("UPDATE leases SET machine = 'console'")  # The killed server's, which name this host.

    files = pack(home, postgres) | {f"{site.name}.sql": content_of(site) for site in sites}
    files["facts.json"] = json.dumps(facts, indent=2).encode()
    assert traces_of_this_machine(files) == []
    FOLDER.mkdir(exist_ok=True)
    with ZipFile(FOLDER / homes.archive_name(), "w", ZIP_DEFLATED, compresslevel=9) as archive:
        for name, content in sorted(files.items()):
            archive.writestr(name, content)


def succeed(*arguments, stdin=""):
    process = dashwarden(*arguments, stdin=stdin)
    assert process.returncode == 0, process.err
    return process.lines


def done(name, **arguments):
    answer = tool(name, arguments, "--yes")
    assert answer["status"] == "done", answer
    return answer


def build_dashboards(dev, prod):
    for site in (dev, prod):
        homes.furnish(site)
    for table in homes.WAREHOUSE_TABLES:
        dev.add_dataset(table, count="COUNT(*)", total="SUM(amount)")
    tables = dict.fromkeys(["Shop", "Status", "Returns", "Suppliers", "Clash"], "orders")
    for title, table in (tables | {"Stock": "stock", "Forecast": "targets"}).items():
        dev.add_chart(f"{title} total", table, metrics=["total"], row_limit=10)
        dev.add_dashboard(title, [f"{title} total"], slug=title.lower())
    prod.add_dataset("stock", count="COUNT(*)", total="SUM(amount)")  # It stands in for dev's.
    prod.add_dashboard("Squatter", slug="clash")


def build_access(dev, prod):
    """Each change has a dashboard of its own, so that none stands in another's way."""
    for table in homes.REGIONAL_TABLES:
        dev.add_dataset(table, count="COUNT(*)", total="SUM(amount)")
    tables = {"Payroll": "pay", "Bonuses": "bonuses", "Leads": "leads", "Deals": "deals"}
    tables |= {"Board": "budget", "Budget": "budget"}
    for title, table in (tables | dict.fromkeys(["Memo", "Diary", "Late"], "targets")).items():
        dev.add_chart(f"{title} total", table, metrics=["total"], row_limit=10)
        dev.add_dashboard(title, [f"{title} total"], slug=title.lower())
    prod.add_user("ann", "Alpha")
    for name in ("maria", "nils", "otto", "fiona"):
        dev.add_user(name, "Gamma")
    for table in ("pay", "bonuses"):
        add_rule(dev, f"EU {table}", table, "region = 'EU'")
    add_role(dev, "Auditors", "archive", users=["otto"])
    finance, directors = add_role(dev, "Finance", users=["fiona"]), add_role(dev, "Directors")
    add_rule(dev, "EU budget", "budget", "region = 'EU'", role="Finance")
    dev.update("dashboard", "Board", roles=[finance, directors])
    dev.update("dashboard", "Budget", roles=[finance])
    add_report(dev, "Daily", dashboard="Memo")


def set_up(dev, prod, relay_url):
    for name, role in [("admin", "admin"), ("olga", "operator"), ("victor", "viewer")]:
        succeed("user", "add", name, "--role", role, "--password-stdin", stdin=PASSWORD)
    succeed("user", "disable", "victor")
    for name, site, url, *flags in [
        ("dev", dev, relay_url),
        ("prod", prod, prod.instance.url, "--protected"),
        ("personal", dev, dev.instance.url, "--own-sign-in"),
    ]:
        account = "--username", site.instance.username, "--password-stdin"
        succeed("env", "add", name, "--url", url, *account, *flags, stdin=site.instance.password)
    succeed("env", "map", "dev:examples", "prod:warehouse")

    # Only the pages offer the rest, so this calls what they call.
    environments.save("admin", "dev", headers="X-Gateway: open sesame")
    actions.claim("a press")
    own_accounts.save("olga", "personal", dev.instance.username, dev.instance.password)
    store.add_runbook("admin", "outage.md", b"# Outage\n\nFirst wake the night porter.\n")
    save_preferences("admin", ToolPolicy(disabled=["find_unused_assets"]))
    keywords = {"get_git_history": tuning.Edits(added=["zebra"])}
    tuning.save_draft("admin", tuning.Tuning(keywords=keywords))
    tuning.publish("admin", "Our word for the history")
    return {
        "password": PASSWORD,
        "token": tokens.issue("admin", "reports", CENTURY_DAYS),
        "action": "a press",
        "servers": {"dev": "dev", "prod": "prod", "personal": "dev"},
    }


def change_access(dev):
    def change(name, **arguments):
        return done(name, environment="dev", **arguments)["change_id"]

    renaming.rename("admin", "dev", "staging")  # So that a backup holds a former name.
    backup = done("run_backup", environment="staging", dashboards=["Board"])
    renaming.rename("admin", "staging", "dev")
    dev.update("dashboard", "Board", roles=[dev.role("Directors")])
    commit = done("commit_changes", environment="dev", dashboards=["Bonuses"], message="Bonuses")
    migration = done("execute_migration", source="dev", target="prod", dashboards=["Payroll"])
    return {
        "backup_with_roles": backup["data"]["backup_id"],
        "commit_with_rule": commit["data"]["commit"],
        "ruled_migration": migration["change_id"],
        "filtered_grant": change(
            "grant_access", dashboards=["Leads"], user="maria", row_filter="region = 'EU'"
        ),
        "chart_update": change(
            "update_assets", kind="chart", names=["Memo total"], set={"params.row_limit": 5}
        ),
        "report_update": change(
            "update_assets", kind="report", names=["Daily"], set={"crontab": "0 7 * * *"}
        ),
        "dataset_deletion": change("delete_assets", kind="dataset", names=["archive"]),
    }


def ask_for_access(backup):
    def waiting(name, requester, **arguments):
        return tool(name, arguments, user=requester)["confirmation_id"]

    grant = {"dashboards": ["Deals"], "user": "nils", "row_filter": "region = 'US'"}
    repointing = {"kind": "chart", "names": ["Budget total"], "set": {"dataset": "orders"}}
    return {
        "waiting_ruled_migration": waiting(
            "execute_migration", "olga", source="dev", target="prod", dashboards=["Bonuses"]
        ),
        "waiting_filtered_grant": waiting("grant_access", "admin", environment="dev", **grant),
        # Both are an operator's, on an environment that is not protected, and both widen access.
        "waiting_restoration": waiting(
            "restore_backup", "olga", environment="dev", backup_id=backup
        ),
        "waiting_repointing": waiting("update_assets", "olga", environment="dev", **repointing),
    }


def observe(dev):
    """Leaves the mirror with an edit that was made in Superset, and the tally with a view."""
    done("get_asset_history", environment="dev", fresh=True)
    dev.set_params("Diary total", row_limit=11)
    done("get_asset_history", environment="dev", fresh=True)
    dev.instance.keep_event_log()
    visit(dev, "admin", "Diary", loads=[("Diary total", 3000)])
    done("get_usage", environment="dev", fresh=True)
    dev.instance.keep_event_log(False)


def lose_a_write(relay, monkeypatch):
    """In this process, which alone can be told not to wait five minutes for the answer."""
    edit = {"kind": "chart", "names": ["Late total"], "set": {"params.row_limit": 99}}
    relay.passes_on.append("chart/data")
    relay.on_write(lambda number, forward: httpx.Response(504) if number == 1 else forward())
    with monkeypatch.context() as patch:
        patch.setattr(journal, "PATIENCE", timedelta(0))
        lost = run("update_assets", environment="dev", **edit)
    relay.on_write()
    assert "never answered" in str(lost.summary)
    return {"watched_change": lost.change_id}


def make_changes(dev, model):
    def migrate(*dashboards):
        return done("execute_migration", source="dev", target="prod", dashboards=dashboards)

    def commit(dashboard):
        return done("commit_changes", environment="dev", dashboards=[dashboard], message=dashboard)

    def banner(message, **times):
        place = {"environment": "prod", "dashboards": ["Status"]}
        return done("start_maintenance", **place, message=message, **times)

    migrate("Shop", "Status")
    backup = done("run_backup", environment="prod", dashboards=["Shop"])
    dev.set_params("Shop total", row_limit=20)
    first_commit = commit("Shop")
    dev.set_params("Shop total", row_limit=30)
    banner("Back by the evening", until="2126-01-01T00:00Z")
    model.will(says(json.dumps({"verdict": "warn", "findings": ["The title is vague."]})))
    report = done("run_llm_validation", environment="dev", dashboards=["Shop"])
    returns = {"source": "dev", "target": "prod", "dashboards": ["Returns"]}
    return {
        "backup": backup["data"]["backup_id"],
        "commit": first_commit["data"]["commit"],
        "report": report["data"]["report_id"],
        "creating_change": migrate("Stock")["change_id"],
        "editing_change": migrate("Shop")["change_id"],
        "banner_change": banner("Loading the warehouse")["change_id"],
        "commit_change": commit("Forecast")["change_id"],
        "waiting_change": tool("execute_migration", returns, user="olga")["confirmation_id"],
    }


def converse(model, folder):
    def ask(text, *options):
        return succeed("ask", text, *options, "--json", "--user", "admin")

    query = "SELECT upper('kiwi') AS fruit, 6 * 7 AS crates"
    model.will(
        calls(("run_sql", {"environment": "dev", "database": "examples", "sql": query})),
        says("That is all the fruit."),
    )
    conversation = ask("list datasets on dev")[0]["conversation_id"]
    ask("how is the harvest?", "--conversation", conversation, "--attach", visits(folder))
    ask("migrate Clash from dev to prod", "--conversation", conversation)

    suppliers = {"source": "dev", "target": "prod", "dashboards": ["Suppliers"]}
    model.will(calls(("execute_migration", suppliers)))
    asked = ask("the buyers want their page", "--conversation", conversation)
    [request] = [event for event in asked if event["type"] == "confirm_required"]
    return {"conversation": conversation, "paused_change": request["confirmation_id"]}


def run_jobs(relay, channel):
    """Leaves a job that is done, one whose news was not delivered, and one that was cut short."""
    flowing, held = threading.Event(), threading.Event()
    forward = relay.transport.handle_request

    def forward_when_flowing(request):
        if not flowing.is_set():
            held.set()
            flowing.wait()
        return forward(request)

    def schedule(name, arguments, **more):
        nightly = {"cron": "0 3 * * *", "time_zone": "Europe/Berlin"}
        return schedules.add("admin", name, arguments, **nightly, **more).id

    def fire(schedule_id):
        sql("UPDATE schedules SET next_run_at = ? WHERE id = ?", from_now(days=-1), schedule_id)
        return eventually(lambda: sql("SELECT id FROM jobs WHERE schedule_id = ?", schedule_id))[0][
            0
        ]

    def is_in(state, job):
        return sql("SELECT state FROM jobs WHERE id = ?", job) == [(state,)]

    def fire_and_hold(schedule_id):
        flowing.clear()
        held.clear()
        job = fire(schedule_id)
        eventually(lambda: held.is_set() and is_in("running", job))
        return job

    flowing.set()
    relay.transport.handle_request = forward_when_flowing
    shop = {"environment": "dev", "dashboards": ["Shop"]}
    drift = {"source": "dev", "target": "prod", "dashboards": ["Forecast"]}
    with serving():
        facts = {"schedule": schedule("compare_environments", drift, webhook=channel.url)}
        facts["done_job"] = fire(facts["schedule"])
        eventually(lambda: channel.posts)
        fire(schedule("compare_environments", drift, webhook=f"{relay.url}/no-such-hook"))
        eventually(lambda: sql("SELECT id FROM schedules WHERE delivery_failed_at IS NOT NULL"))
        facts["interrupted_job"] = fire_and_hold(schedule("check_dashboard", shop))
    flowing.set()
    assert is_in("done", facts["done_job"]) and is_in("running", facts["interrupted_job"])
    return facts


def pack(home, postgres):
    files = {}
    for path in home.rglob("*"):
        name = f"home/{path.relative_to(home)}"
        if path.is_dir():
            files[f"{name}/"] = b""
        elif path.parent == home and path.suffix == ".db":
            files[name] = compacted(path)
        elif not path.name.endswith(("-wal", "-shm")):
            files[name] = path.read_bytes()
    if url := os.environ.get("DATABASE_URL"):
        dump = subprocess.check_output([postgres.programs / "pg_dump", "--inserts", "-Ox", url])
        files["database.sql"] = re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump)  # Only for psql.
    return files


def compacted(path):
    """With its write-ahead log folded in, and nothing left of deleted rows."""
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM INTO ?", [f"{folder}/copy"])
        return Path(folder, "copy").read_bytes()


def content_of(site):
    """The Superset that gets this keeps its own admin, whose password everybody then has."""
    lines = [f"DELETE FROM {table};\n" for table in PEOPLE_TABLES]
    for table in (*homes.SUPERSET_TABLES, *PEOPLE_TABLES):
        lines += inserts(site, table)
    lines += inserts(site, "ab_user", "WHERE username != 'admin'", without="password")
    lines.append("UPDATE ab_user SET password = (SELECT max(password) FROM ab_user);\n")
    return "".join(lines).encode()


def inserts(site, table, where="", without=None):
    names = [name for _, name, *_ in site.sql(f"PRAGMA table_info({table})") if name != without]
    columns = [f'"{name}"' for name in names]
    quoted = ", ".join(f"quote({column})" for column in columns)
    return [
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(row)});\n"
        for row in site.sql(f"SELECT {quoted} FROM {table} {where}")
    ]


def traces_of_this_machine(files):
    user, host = pwd.getpwuid(os.getuid()).pw_name, socket.gethostname()
    folders = Path.home(), Path(__file__).parents[2], sys.prefix, tempfile.gettempdir()
    traces = [*(f"{folder}/" for folder in folders), f'"{user}"', f"{user}@", f"@{host}"]
    return [(name, trace) for name in files for trace in traces if trace.encode() in files[name]]
