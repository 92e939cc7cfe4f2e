"""The real dbt builds a shop on PostgreSQL, Superset reads it, and a pull request changes it."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import psycopg
import pytest

from agent.turn import turns
from core.text import localised
from documents import store
from sandbox import demo_dbt
from tests.support.calls import Request, done, run
from tests.support.chat import Chat
from tests.support.dbt import DbtProject
from tests.support.people import add_report, viewed
from tests.support.site import Site
from tests.support.viewers import add_rule, answer
from tools.jobs import later
from tools.spec import Context

TERMINAL = Context("admin", reads_paths=True)
DEV = {"environment": "dev"}

YAML = {
    "sources": [{"name": "raw", "tables": [{"name": "sales"}]}],
    "models": [
        {
            "name": "orders",
            "description": "One row for each order.",
            "columns": [
                {"name": "Amount", "description": "Before tax."},
                {"name": "region", "description": "Where it was sold."},
                {"name": "note", "description": "The YAML goes on listing this."},
                {"name": "ghost", "description": "No table ever had this."},
            ],
        }
    ],
}
STAGING = "select id, region, {amount}, note from {{{{ source('raw', 'sales') }}}}"
EPHEMERAL = "{{ config(materialized='ephemeral') }}"
PRODUCTION = {
    "models/shop.yml": YAML,
    "models/stg_sales.sql": STAGING.format(amount="price * 2 as amount"),
    "models/picked.sql": EPHEMERAL + "select * from {{ ref('stg_sales') }}",
    "models/orders.sql": "with final as (select * from {{ ref('picked') }}) select * from final",
    "models/regions.sql": "select region, upper(region) as label from {{ ref('stg_sales') }}",
    "models/people.sql": "select id, note as remark from {{ source('raw', 'sales') }}",
    "models/unbuilt.sql": "select id from {{ source('raw', 'sales') }}",
}
PULL_REQUEST = {name: text for name, text in PRODUCTION.items() if "people" not in name} | {
    "models/stg_sales.sql": STAGING.format(amount="price * 2 as net, 1 as added").replace(
        ", note", ""
    ),
    "models/regions.sql": "select region, lower(region) as code from {{ ref('stg_sales') }}",
    "models/customers.sql": PRODUCTION["models/people.sql"],
}


def execute(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@pytest.fixture(scope="module")
def built(postgres, tmp_path_factory):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("dbt")
    execute(
        url,
        "CREATE SCHEMA raw",
        "CREATE TABLE raw.sales AS SELECT 1 id, 'EU' region, 5 price, 'x' note",
    )
    before = DbtProject(folder / "before", url, "marts", PRODUCTION).run("run", "docs generate")
    after = DbtProject(folder / "after", url, "pr_7", PULL_REQUEST)
    after.run("run --exclude unbuilt", "docs generate")
    return SimpleNamespace(url=url, before=before, after=after)


@pytest.fixture
def site(built, postgres, connected, dev, dev_api):
    site = Site(dev, dev_api)
    other = postgres.new_database()
    execute(other, "CREATE SCHEMA marts", "CREATE TABLE marts.regions (label TEXT)")
    shop, namesake = (
        site.api.post("database/", json={"database_name": name, "sqlalchemy_uri": url})["id"]
        for name, url in [("shop", built.url), ("other", other)]
    )
    marts = {"schema": "marts", "database": shop}
    site.add_dataset("orders", **marts, count="COUNT(*)", revenue="SUM(amount)")
    site.add_dataset("large", sql="SELECT region, amount FROM orders WHERE amount > 1", **marts)
    site.add_dataset("labels", sql="SELECT * FROM marts.regions", **marts)
    for table in ("people", "unbuilt"):
        site.add_dataset(table, **marts)
    site.add_dataset("regions", schema="marts", database=namesake)
    site.add_chart("Revenue", "orders", metrics=["revenue"])
    site.add_chart("Count", "orders", metrics=["count"], groupby=["region"])
    site.add_chart("Large", "large", all_columns=["amount"])
    site.add_chart("Labels", "labels", all_columns=["label"])
    site.add_chart("Namesake", "regions", all_columns=["label"])
    site.add_dashboard("Shop", ["Revenue", "Count", "Large"])
    site.shop = shop
    return site


def checked(**arguments):
    arguments = {key: str(value) for key, value in arguments.items()}
    return localised(done("check_warehouse_change", context=TERMINAL, **DEV, **arguments).data)


def broken(data):
    return {(row["kind"], row["name"]) for row in data["breaks"]}


def without_catalog(project, folder):
    folder.mkdir()
    return shutil.copy(project.target / "manifest.json", folder)


@contextmanager
def renamed(url, table, old, new):
    """Without a table, `old` is one."""

    def rename(one, other):
        what = f"{table} RENAME {one}" if table else f"{one} RENAME"
        execute(url, f"ALTER TABLE marts.{what} TO {other}")

    rename(old, new)
    try:
        yield
    finally:
        rename(new, old)


def test_a_pull_request_is_judged_alike_with_and_without_catalogs(site, built, tmp_path):
    add_rule(site, "Small", "orders", "amount < 100")
    alert = {"type": "Alert", "database": site.shop, "validator_type": "not null"}
    add_report(
        site,
        "Watch",
        **alert,
        chart=site.id("chart", "Count"),
        sql="SELECT MAX(note) FROM marts.orders",
    )
    add_report(site, "Daily")
    target = {"datasetId": site.id("dataset", "orders"), "column": {"name": "note"}}
    control = {
        "id": "NATIVE_FILTER-1",
        "name": "Note",
        "filterType": "filter_select",
        "targets": [target],
    }
    site.arrange("Shop", ["Revenue", "Count", "Large"], native_filter_configuration=[control])
    rows = site.rows()

    whole = checked(file=built.after.target, before=built.before.target)
    bare = checked(
        file=without_catalog(built.after, tmp_path / "after"),
        before=without_catalog(built.before, tmp_path / "before"),
    )

    for data in (whole, bare):
        assert broken(data) == {
            *(("dataset", name) for name in ("orders", "large", "labels", "people")),
            *(("chart", name) for name in ("Revenue", "Large", "Labels")),
            *(("filter", "Note"), ("row_rule", "Small"), ("report", "Watch"), ("report", "Daily")),
        }
        assert {tuple(row.values()) for row in data["renames"]} == {
            ("orders", "amount", "net", True),
            ("orders", "note", "added", False),
            ("regions", "label", "code", False),
            ("people", "people", "customers", True),
        }
        assert data["unjudged"] == []
        assert [step["args"]["new"] for step in data["steps"]] == ["net", "customers"]
        assert [each["arguments"]["new"] for each in data["offers"][1:]] == ["added", "code"]
    revenue = next(row for row in whole["breaks"] if row["name"] == "Revenue")
    assert revenue["cause"].startswith("marts.orders.amount is renamed to net.")
    assert revenue["dashboards"] == ["Shop"]
    assert [name.split()[0] for name in revenue["owners"]] == site.owners("chart", "Revenue")
    assert site.rows() == rows

    same = done("check_warehouse_change", context=TERMINAL, **DEV, file=str(built.before.target))
    assert (same.data["breaks"], same.data["unjudged"], same.layout.is_trouble) == ([], [], False)
    alone = checked(file=built.after.target)
    assert alone["breaks"] == []
    assert "marts.orders" in [row["name"] for row in alone["unjudged"]]


def test_the_repair_is_planned_before_the_warehouse_changes_and_works_after(site, built):
    add_rule(site, "Small", "orders", "amount < 100")
    steps = checked(file=built.after.target, before=built.before.target)["steps"]
    queries = site.sql("SELECT count(*) FROM query")

    Request("apply_release", steps=steps, wait_for_warehouse=True).apply()

    assert site.sql("SELECT count(*) FROM query") == queries
    assert not list(later.due()) and site.metrics("orders")["revenue"] == "SUM(amount)"
    with (
        renamed(built.url, "orders", "amount", "net"),
        renamed(built.url, None, "people", "customers"),
    ):
        [change] = later.due()
        later.run(change.id)
        assert answer(site, "orders", metrics=["revenue"]) == [10]
        assert answer(site, "large", columns=site.params("Large")["all_columns"]) == [10]
        assert answer(site, "customers", columns=["remark"]) == ["x"]
    assert site.sql("SELECT clause FROM row_level_security_filters") == [("net < 100",)]


def test_a_migration_is_judged_by_where_it_ends(site):
    def ddl(sql):
        return checked(sql=sql, database="shop")

    assert broken(ddl("ALTER TABLE marts.orders ALTER COLUMN amount TYPE text")) == {
        *(("dataset", "orders"), ("chart", "Revenue"))
    }
    assert broken(ddl("DROP TABLE marts.regions")) == {("dataset", "labels"), ("chart", "Labels")}
    moved = ddl("CREATE SCHEMA old; ALTER TABLE marts.people SET SCHEMA old")
    assert [step["args"]["new"] for step in moved["steps"]] == ["old.people"]
    twice = ddl("ALTER TABLE orders RENAME amount TO a; ALTER TABLE orders RENAME a TO Net")
    assert twice["renames"] == [{"table": "orders", "old": "amount", "new": "net", "sure": True}]
    harmless = ddl(
        """BEGIN; -- A comment; with a semicolon.
        ALTER TABLE marts.orders ADD COLUMN extra int, ALTER COLUMN amount TYPE bigint;
        ALTER TABLE marts.orders DROP COLUMN IF EXISTS ghost;
        ALTER TABLE marts.orders OWNER TO somebody;
        ALTER TABLE marts.people RENAME TO folk;
        CREATE VIEW marts.people AS SELECT * FROM marts.folk;
        DROP TABLE pr_7.orders;
        COMMIT;"""
    )
    assert (harmless["breaks"], harmless["unjudged"]) == ([], [])
    unknown = ddl("DO $$ BEGIN DROP TABLE marts.orders; END $$; DROP TABLE raw.sales CASCADE")
    assert (unknown["breaks"], len(unknown["unjudged"])) == ([], 2)
    both = run("check_warehouse_change", **DEV, sql="DROP TABLE marts.regions")
    assert "other, shop. Name the database" in str(both.summary)


def test_a_table_that_only_jinja_could_name_is_not_called_safe(site):
    site.add_dataset("yearly", sql="SELECT * FROM orders", schema="marts", database=site.shop)
    site.sql(
        'UPDATE tables SET "sql" = ? WHERE table_name = ?', "SELECT * FROM t_{{ y }}", "yearly"
    )

    data = checked(sql="DROP TABLE marts.t_2025", database="shop")

    assert (data["breaks"], [row["name"] for row in data["unjudged"]]) == ([], ["yearly"])


def test_what_is_broken_already_or_cannot_be_analysed_is_no_break(site, built):
    site.add_chart("Notes", "orders", metrics=["revenue"], groupby=["note"])
    site.add_dataset("odd", sql="SELECT * FROM orders", schema="marts", database=site.shop)
    site.sql("UPDATE tables SET \"sql\" = 'SELECT amount FROM orders ((' WHERE table_name = 'odd'")
    site.add_chart("Odd", "odd", all_columns=["amount"])
    site.add_dataset("nested", sql="SELECT * FROM orders", schema="marts", database=site.shop)
    nested = f"SELECT * FROM {{{{ dataset({site.id('dataset', 'large')}) }}}}"
    site.sql('UPDATE tables SET "sql" = ? WHERE table_name = ?', nested, "nested")
    site.add_chart("Nested", "nested", all_columns=["region"])

    with renamed(built.url, "orders", "note", "gone"):
        data = checked(sql="ALTER TABLE marts.orders DROP COLUMN amount")

    assert {name for kind, name in broken(data) if kind == "chart"} == {
        "Revenue",
        "Large",
        "Nested",
    }
    assert [row["name"] for row in data["unjudged"]] == ["odd", "Odd"]
    assert "This is broken already, and not counted: Notes." in data["notes"]


def test_the_most_viewed_comes_first(site, dev):
    site.add_dashboard("Popular", ["Labels"])
    dev.keep_event_log()
    viewed(site, "admin", "Shop", days_ago=2)
    viewed(site, "admin", "Popular", days_ago=1, times=3)

    data = checked(sql="DROP TABLE marts.orders, marts.regions", database="shop")

    views = [(row["name"], row["views"]) for row in data["breaks"]]
    assert views[:4] == [("labels", 3), ("Labels", 3), ("large", 1), ("orders", 1)]


def test_descriptions_come_from_dbt_and_what_people_wrote_stays(site, built):
    def described():
        dataset = site.get("dataset", "orders")
        texts = {each["column_name"]: each["description"] for each in dataset["columns"]}
        return dataset["description"], texts["amount"], texts["region"], "ghost" in texts

    site.sql("UPDATE table_columns SET description = 'Ours.' WHERE column_name = 'region'")
    arguments = DEV | {"context": TERMINAL, "file": str(built.before.target)}

    done("import_dbt_docs", **arguments)
    assert described() == ("One row for each order.", "Before tax.", "Ours.", False)

    done("import_dbt_docs", **arguments, overwrite=True)
    assert described()[2] == "Where it was sold."
    done("undo_change")
    assert described()[2] == "Ours."


def test_dbt_parses_the_exposures_and_a_title_stays_text(site, built, tmp_path):
    title = "Обзор {{ env_var('HOME') }}: {% #1"
    site.add_dataset("sales", schema="raw", database=site.shop)
    site.add_chart("Raw", "sales", all_columns=["id"])
    site.add_dashboard(title, ["Labels", "Raw"])
    site.add_dashboard("Elsewhere", ["Namesake"])

    first, second = (
        Path(
            done(
                "export_dbt_exposures", context=TERMINAL, **DEV, file=str(built.before.target)
            ).data["path"]
        ).read_text()
        for _ in range(2)
    )

    files = PRODUCTION | {"models/exposures.yml": first}
    exposures = (
        DbtProject(tmp_path / "p", built.url, "marts", files).run("parse").manifest()["exposures"]
    )
    by_title = {each["label"]: each for each in exposures.values()}
    assert first == second
    assert {name: sorted(each["depends_on"]["nodes"]) for name, each in by_title.items()} == {
        "Shop": ["model.shop.orders"],
        title: ["model.shop.regions", "source.shop.raw.sales"],
    }
    [(email,)] = site.sql("SELECT email FROM ab_user WHERE username = 'admin'")
    assert by_title["Shop"]["owner"]["email"] == email
    assert by_title["Shop"]["url"].endswith(f"/dashboard/{site.id('dashboard', 'Shop')}/")


def test_a_manifest_that_is_cut_or_unknown_gets_a_clear_error(built, connected, tmp_path):
    text = json.dumps(built.after.manifest())
    for content, words in [
        (text[: len(text) // 2], "cut short"),
        (text.replace("manifest/v12", "manifest/v99"), "unknown version"),
        ("[]", "is not dbt's"),
    ]:
        (tmp_path / "manifest.json").write_text(content)
        outcome = run("check_warehouse_change", context=TERMINAL, **DEV, file=str(tmp_path))
        assert outcome.code == "INVALID_INPUT" and words in str(outcome.summary), outcome


def test_the_demos_change_and_a_real_target_folder_can_be_attached(built, connected, dev, tmp_path):
    demo_dbt.write(dev, tmp_path)
    shutil.make_archive(tmp_path / "real", "zip", built.after.folder, "target")
    chat = Chat(environment="dev")
    names = ("change.zip", "production.zip", "real.zip")
    ids = [
        store.receive("admin", name, (tmp_path / name).read_bytes(), wait=True).id for name in names
    ]
    turns.send("admin", chat.id, "", files=ids)
    assert chat.rest().messages[-1].suggestions[0] == "check_warehouse_change"

    context = Context("admin", conversation_id=chat.id)
    data = done(
        "check_warehouse_change", context=context, **DEV, file=names[0], before=names[1]
    ).data
    real = done("check_warehouse_change", context=context, **DEV, file=names[2]).data

    assert [step["args"]["new"] for step in data["steps"]] == ["product_category"]
    assert "Sales Dashboard" in data["breaks"][0]["dashboards"]
    assert [row["kind"] for row in real["unjudged"]] == ["project"]
