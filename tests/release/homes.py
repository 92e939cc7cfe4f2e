"""Opening a frozen home. `freeze.py` makes them, one for each release and database.

An archive holds the home's files under `home/`, PostgreSQL's dump as `database.sql`, the assets
and people that the two Supersets had as `dev.sql` and `prod.sql`, and ids and sign-ins as
`facts.json`.
"""

import json
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import psycopg
from cryptography.fernet import Fernet

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.zip"))
WAREHOUSE_TABLES = ("orders", "stock", "targets")
REGIONAL_TABLES = ("pay", "bonuses", "leads", "deals", "budget", "archive")
"""Each has a row for EU, whose amount is 1, and one for US, whose amount is 2."""
SUPERSET_TABLES = (
    *("dashboards", "slices", "tables", "table_columns", "sql_metrics", "dashboard_slices"),
    *("dashboard_user", "slice_user", "sqlatable_user", "dashboard_roles", "tag", "tagged_object"),
)
REPOINTED = "SET url = ?, encrypted_password = ?"


def archive_name():
    return "postgresql.zip" if os.environ.get("DATABASE_URL") else "sqlite.zip"


def sql(statement, *values):
    """Run it in the console's own database, behind Dashwarden's back."""
    if url := os.environ.get("DATABASE_URL"):
        with psycopg.connect(url) as database:
            cursor = database.execute(statement.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []
    path = Path(os.environ["DASHWARDEN_HOME"], "dashwarden.db")
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement, values).fetchall()


def from_now(**distance):
    """A moment, as the database has them."""
    return f"{datetime.now(UTC) + timedelta(**distance):%Y-%m-%d %H:%M:%S.%f}"


def furnish(site, rows=""):
    """Give a Superset the warehouse's tables, and these rows in place of all its assets."""
    for table in WAREHOUSE_TABLES:
        site.add_table(table)
    for table in REGIONAL_TABLES:
        site.warehouse_sql(f"CREATE TABLE {table} (region TEXT, amount REAL)")
        site.warehouse_sql(f"INSERT INTO {table} VALUES ('EU', 1), ('US', 2)")
    emptying = "".join(f"DELETE FROM {table};" for table in SUPERSET_TABLES)
    with closing(sqlite3.connect(site.instance.metadata, timeout=30)) as metadata:
        metadata.executescript(f"BEGIN; {emptying} {rows} COMMIT;")


def thaw(release, home, sites, webhook):
    """Unpack the home, as if it had been left a moment ago. Returns its facts.

    This does not run Dashwarden, so the database is still in the release's format afterwards.
    """
    with ZipFile(release / archive_name()) as archive:
        archive.extractall(home.parent, [n for n in archive.namelist() if n.startswith("home/")])
        if url := os.environ.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                database.execute(archive.read("database.sql"))
        for site in sites:
            furnish(site, archive.read(f"{site.name}.sql").decode())
        facts = json.loads(archive.read("facts.json"))

    def encrypted(secret):
        return Fernet((home / "secret.key").read_bytes()).encrypt(secret.encode()).decode()

    for site in sites:
        names = [name for name, server in facts["servers"].items() if server == site.name]
        values = site.instance.url, encrypted(site.instance.password)
        for name in names:
            sql(f"UPDATE environments {REPOINTED} WHERE name = ?", *values, name)
            sql(f"UPDATE own_accounts {REPOINTED} WHERE environment = ?", *values, name)
    sql(
        "UPDATE schedules SET encrypted_webhook = ? WHERE encrypted_webhook IS NOT NULL",
        encrypted(webhook),
    )
    sql("UPDATE schedules SET next_run_at = ?", from_now(days=1))
    sql("UPDATE changes SET expires_at = ? WHERE state = 'pending'", from_now(minutes=30))
    sql("UPDATE leases SET expires_at = ?", from_now(minutes=-1))
    if "watched_change" in facts:  # While it is watched, its environment cannot be renamed.
        sql("UPDATE changes SET watched_until = NULL")
    return facts
