import pytest

from cli.diagnosis import diagnose
from core.errors import Unavailable
from ops import environments
from ops.live import databases
from ops.numbers import execution
from ops.superset.rest.reader import RestReader
from tests.support.calls import as_model, done, run
from tests.tools.estate import add_dataset, data, names
from tools import approvals, gate
from tools.calls import Status
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("connected")

ON_DEV = {"environment": "dev", "database": "examples"}


def query(text, **options):
    return data("run_sql", database="examples", sql=text, **options)


def test_repeated_names_big_integers_and_nulls_survive():
    result = query("SELECT 1 AS a, 2 AS a, 9007199254740993 AS big, NULL AS url", schema="main")

    assert result["columns"] == ["a", "a__1", "big", "url"]
    assert result["rows"] == [[1, 2, "9007199254740993", None]]


@pytest.mark.parametrize(
    ("clause", "limit", "count", "truncated"),
    [
        ("", 150, 150, True),
        ("", 10_000, 10_000, True),
        ("LIMIT 7", 150, 7, False),
        ("LIMIT 7", 7, 7, False),
        ("LIMIT 8", 7, 7, True),
        ("LIMIT 0", 7, 0, False),
    ],
)
def test_the_smaller_limit_holds_and_a_cut_is_told(dev, clause, limit, count, truncated):
    if clause == "LIMIT 0" and dev.version.startswith("4."):
        pytest.skip("Superset 4.1 takes LIMIT 0 for none, and adds a second LIMIT")
    outcome = done("run_sql", **ON_DEV, sql=f"SELECT num FROM birth_names {clause}", limit=limit)

    assert (len(outcome.data["rows"]), outcome.data["truncated"]) == (count, truncated)
    assert ("was cut" in str(outcome.summary)) == truncated


def test_where_dml_is_allowed_doctor_warns_and_writes_are_still_refused(dev_api):
    dev_api.put("database/1", json={"allow_dml": True})
    before = query("SELECT COUNT(*) FROM birth_names")

    outcome = run("run_sql", **ON_DEV, sql="DELETE FROM birth_names")

    assert outcome.status is Status.REFUSED
    assert query("SELECT COUNT(*) FROM birth_names") == before
    warned = [check.name for check in diagnose(None) if "allows DML" in str(check.message)]
    assert warned == ["dev:examples"]


def test_a_failed_query_gives_the_database_s_words():
    assert 'the column "gone"' in str(run("run_sql", **ON_DEV, sql="SELECT gone").summary)


def test_a_query_is_given_up_at_the_time_limit(dev_api):
    counting = (
        "WITH RECURSIVE n AS (SELECT 1 AS i UNION ALL SELECT i + 1 FROM n WHERE i < 3000000) "
        "SELECT MAX(i) FROM n"
    )
    database = databases.find(RestReader(dev_api), "examples")

    with pytest.raises(Unavailable, match="Narrow it"):
        execution.run(RestReader(dev_api), database, counting, limit=1, timeout=0.05)


def test_a_model_s_sql_is_confirmed_on_a_protected_environment():
    query = ON_DEV | {"sql": "SELECT 1", "schema": "main"}
    assert as_model("run_sql", **query).status is Status.DONE

    environments.save("admin", "dev", protected=True)

    assert run("run_sql", confirmed=False, **query).status is Status.DONE
    assert as_model("run_sql", **query | {"sql": "DROP TABLE t"}).status is Status.REFUSED
    change = approvals.decide("admin", as_model("run_sql", **query).confirmation_id, approve=True)
    assert gate.finish(change).data["rows"] == [[1]]


def test_a_viewer_may_not_run_sql_or_audit_permissions():
    viewer = Context(user="viewer")

    assert run("run_sql", context=viewer, **ON_DEV, sql="SELECT 1").status is Status.REFUSED
    assert run("audit_permissions", context=viewer, environment="dev").status is Status.REFUSED


def test_exploring_goes_from_databases_down_to_columns():
    assert names(data("explore_database")["databases"]) == {"examples"}
    found = data("explore_database", database="Examples")
    if found["schemas"] != ["main"]:  # The tables of a sole schema are listed at once.
        found = data("explore_database", database="Examples", schema="main")
    assert "birth_names" in names(found["tables"])
    for table in ("birth_names", "main.BIRTH_NAMES"):
        assert {"name": "num", "type": "BIGINT"} in data("explore_database", table=table)["columns"]


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ({"database": "exampels"}, "examples"),
        ({"schema": "mian"}, "main"),
        ({"table": "birth_name"}, "main.birth_names"),
    ],
)
def test_unknown_names_get_near_matches(slip, meant):
    outcome = run("explore_database", environment="dev", **slip)

    assert f"Did you mean: {meant}" in str(outcome.summary)


def test_datasets_are_found_in_any_letter_case(dev_api):
    add_dataset(dev_api, "Продажи", "SELECT 1 AS a")

    [found] = data("search_datasets", query="ПРОДАЖ")["datasets"]

    assert (found["name"], found["kind"], found["database"]) == ("Продажи", "virtual", "examples")
    slip = done("search_datasets", environment="dev", query="brith_names")
    assert "Similar names: birth_names" in str(slip.summary)
