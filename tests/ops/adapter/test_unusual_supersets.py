"""A Superset that runs all SQL on Celery workers, and one that is newer than any we know."""

import psycopg
import pytest

from cli.diagnosis import diagnose
from core.errors import Unavailable
from core.settings import settings
from ops import environments
from ops.live import databases
from ops.numbers import execution
from ops.superset import Unsupported
from ops.superset.rest.reader import RestReader
from sandbox import DEFAULT_VERSION, Sandbox
from sandbox.cache import Cache
from sandbox.processes import running, superset_environment
from sandbox.releases import release_of
from tests.support.calls import done, migration, run
from tests.support.chat import Chat
from tests.support.model import calls
from tests.support.site import Site
from tests.support.waiting import eventually

ASYNCHRONOUS = """
import os
from flask_caching.backends import FileSystemCache

HOME = os.environ["SUPERSET_HOME"]

class Results(FileSystemCache):
    def __bool__(self):  # Superset asks `if results_backend`, so a file can take it away.
        return not os.path.exists(f"{HOME}/no backend")

RESULTS_BACKEND = Results(f"{HOME}/results")
FEATURE_FLAGS = {"SQLLAB_FORCE_RUN_ASYNC": True}
"""

NEXT = """
VERSION_STRING = "6.9.0"

def FLASK_APP_MUTATOR(app):
    from superset.charts.api import ChartRestApi
    from superset.dashboards.api import DashboardRestApi
    from superset.datasets.api import DatasetRestApi

    for api in (ChartRestApi, DashboardRestApi, DatasetRestApi):
        api.list_columns[:] = [name for name in api.list_columns if not name.startswith("owners")]
    del DashboardRestApi.dashboard_get_response_schema.dump_fields["owners"]
    DatasetRestApi.include_route_methods = DatasetRestApi.include_route_methods - {"import_"}
"""

CELERY = ("-I", "-m", "celery", "--app=superset.tasks.celery_app:app", "worker", "--pool=solo")
ENDLESS = "SELECT COUNT(*) FROM generate_series(1, 100000) a, generate_series(1, 100000) b"
QUERY = {"environment": "dev", "database": "examples", "schema": "main"}

pytestmark = pytest.mark.usefixtures("connected")


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory, superset_versions):
    folder = tmp_path_factory.mktemp("unusual")
    (folder / "dev_config.py").write_text(ASYNCHRONOUS)
    (folder / "prod_config.py").write_text(NEXT)
    with Sandbox(folder, versions=(superset_versions[0], DEFAULT_VERSION)) as box:
        yield box


@pytest.fixture
def worker(dev):
    python = Cache(settings().cache / "sandbox", print).python(release_of(dev.version))
    env = superset_environment(dev.folder, dev.secret_key, dev.metadata_store.uri)
    with running([python, *CELERY], cwd=dev.folder, log=dev.folder / "celery.log", env=env):
        yield


@pytest.fixture
def no_backend(dev):
    (dev.folder / "no backend").touch()
    yield
    (dev.folder / "no backend").unlink()


def test_a_worker_s_query_is_waited_for_and_ended_by_the_limit_or_by_stop(
    worker, dev_api, postgres, model
):
    found = done("run_sql", **QUERY, sql="SELECT 1 AS a, 'b' AS b FROM birth_names", limit=3).data
    assert (found["columns"], found["rows"]) == (["a", "b"], [[1, "b"]] * 3)
    assert found["truncated"]
    failed = str(run("run_sql", **QUERY, sql="SELECT gone").summary)
    assert "The query failed" in failed and "gone" in failed

    uri = postgres.new_database()  # SQLite cannot stop a query.
    dev_api.post("database/", json={"database_name": "slow", "sqlalchemy_uri": uri})

    def is_running():
        with psycopg.connect(uri) as connection:
            others = "SELECT query FROM pg_stat_activity WHERE state = 'active'"
            return any("100000" in query for (query,) in connection.execute(others))

    model.will(calls(("run_sql", {"environment": "dev", "database": "slow", "sql": ENDLESS})))
    chat = Chat().start("hello")
    eventually(is_running)
    chat.stop()
    assert eventually(lambda: not is_running())

    with pytest.raises(Unavailable, match="Superset was asked to stop it"):
        execution.run(
            RestReader(dev_api),
            databases.find(RestReader(dev_api), "slow"),
            ENDLESS,
            limit=1,
            timeout=3,
        )
    assert eventually(lambda: not is_running())


def test_with_no_worker_the_sql_is_not_blamed(dev_api):
    with pytest.raises(Unavailable, match="No worker of dev took the query"):
        execution.run(
            RestReader(dev_api),
            databases.find(RestReader(dev_api), "examples"),
            "SELECT 1",
            limit=1,
            timeout=2,
        )


def test_with_no_results_backend_the_sql_is_not_blamed(no_backend, prod):
    prod.metadata_store.sql("UPDATE dbs SET allow_run_async = 1")

    queued = run("run_sql", **QUERY, sql="SELECT 1")
    at_once = run("run_sql", environment="prod", database="warehouse", sql="SELECT 1")

    for outcome in (queued, at_once):
        assert "has no results backend. The SQL is not the cause" in str(outcome.summary)


def test_what_the_next_superset_lacks_is_named_by_health_and_by_reads(prod):
    prod.metadata_store.sql(
        "INSERT INTO dashboards (dashboard_title, uuid, created_on, changed_on) "
        "VALUES ('Shop', randomblob(16), datetime(), datetime())"
    )
    lacking = "dashboard.owners, chart.owners, dataset.owners, POST dataset/import/"

    assert str(done("get_health_summary", environment="prod").summary) == "Not working: prod."
    [check] = [check for check in diagnose(None) if check.name == "prod"]
    assert (check.status, lacking in str(check.message)) == ("failed", True)
    for tool, arguments in {
        "search_dashboards": {},
        "search_datasets": {"query": "a"},
        "get_dashboard": {"dashboard": "Shop"},
        "run_backup": {},
        "find_unused_assets": {},
        "audit_permissions": {},
    }.items():
        summary = str(run(tool, environment="prod", **arguments).summary)
        assert "lacks what Dashwarden relies on" in summary, tool
    assert done("run_sql", environment="prod", database="warehouse", sql="SELECT 1").data["rows"]


def test_nothing_is_written_to_it(prod, prod_api):
    before = Site(prod, prod_api).rows()

    outcome = run("execute_migration", **migration("Sales Dashboard"))
    with pytest.raises(Unsupported, match=r"dashboard\.owners"):
        prod_api.post("dashboard/", json={"dashboard_title": "Draft"})

    assert "lacks what Dashwarden relies on" in str(outcome.summary)
    assert Site(prod, prod_api).rows() == before


def test_where_the_api_s_description_is_closed_the_lists_tell(prod):
    prod.metadata_store.sql(
        "DELETE FROM ab_permission_view_role WHERE permission_view_id IN "
        "(SELECT id FROM ab_permission_view WHERE view_menu_id IN "
        "(SELECT id FROM ab_view_menu WHERE name = 'OpenApi'))"
    )

    found = environments.as_service("prod").support()

    assert found.missing == ("dashboard.owners", "chart.owners", "dataset.owners")
    assert "endpoints were not checked" in str(found.warning)
