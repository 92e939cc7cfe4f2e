"""The client against a Superset with default settings."""

import io
import logging
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from uuid import uuid4

import httpx
import pytest

from ops.superset import Forbidden, Rejected, SignInFailed, Superset, UnexpectedReply
from ops.superset.http import auth
from tests.support.site import Site

SALES = [{"col": "dashboard_title", "opr": "eq", "value": "Sales Dashboard"}]


class Tap(httpx.HTTPTransport):
    """The real transport. It notes each request, and lets a test act just before one is sent."""

    def __init__(self):
        super().__init__()
        self.requests = []
        self.before = lambda request: None

    def handle_request(self, request):
        self.requests.append(request)
        self.before(request)
        return super().handle_request(request)

    def count(self, path):
        return sum(request.url.path == f"/api/v1/{path}" for request in self.requests)

    def spoil_once(self, header, value):
        def spoil(request):
            if header in request.headers:
                request.headers[header] = value
                self.before = lambda request: None

        self.before = spoil


@pytest.fixture
def tap():
    return Tap()


@pytest.fixture
def api(dev, tap):
    with Superset(dev.connection, transport=tap) as api:
        yield api


def grant(instance, role, *permissions):
    for permission in permissions:
        Site(instance, None).grant(role, permission)


def demote(instance, *permissions):
    """Leave the admin's account with nothing but these permissions."""
    limited = Site(instance, None).insert("ab_role", name="Limited")
    instance.metadata_store.sql("UPDATE ab_user_role SET role_id = ?", limited)
    grant(instance, "Limited", *permissions)


def add_dashboards(instance, titles):
    rows = ", ".join(["(?, CURRENT_TIMESTAMP, CURRENT_TIMESTAMP)"] * len(titles))
    statement = f"INSERT INTO dashboards (dashboard_title, created_on, changed_on) VALUES {rows}"
    instance.metadata_store.sql(statement, *titles)


def upload(api, bundle):
    files = {"formData": ("bundle.zip", io.BytesIO(bundle))}
    return api.post("dashboard/import/", data={"overwrite": "true"}, files=files)


def test_it_signs_in_on_first_use_and_only_once(api, tap):
    assert tap.requests == []
    with ThreadPoolExecutor(8) as pool:
        users = list(pool.map(lambda _: api.get("me/")["result"]["username"], range(16)))
    assert users == ["admin"] * 16
    assert tap.count("security/login") == 1


def test_it_creates_changes_and_deletes(api):
    created = api.post("dashboard/", json={"dashboard_title": "Draft"})["id"]
    api.put(f"dashboard/{created}", json={"dashboard_title": "Final"})
    assert api.get(f"dashboard/{created}")["result"]["dashboard_title"] == "Final"

    api.delete("dashboard/", q=[created])
    with pytest.raises(Rejected, match=rf"dev answered GET /api/v1/dashboard/{created}") as gone:
        api.get(f"dashboard/{created}")
    assert (gone.value.status, gone.value.detail) == (404, "Not found")


def test_it_downloads_and_uploads_a_bundle(api):
    [sales] = api.list("dashboard", columns=["id"], filters=SALES)
    bundle = api.download("dashboard/export/", q=[sales["id"]])
    api.delete(f"dashboard/{sales['id']}")

    upload(api, bundle)

    assert len(api.list("dashboard", filters=SALES)) == 1


def test_it_tells_the_version_and_makes_links(api, dev):
    assert api.version() == dev.version
    assert api.link("/superset/dashboard/1/") == f"{dev.url}/superset/dashboard/1/"


@pytest.mark.parametrize(
    "title", ["R&D + 100%20", "it's (not) !t, a:b", "Продажи 销售", "-1", "\\"]
)
def test_a_filter_value_arrives_as_written(api, dev, title):
    add_dashboards(dev, [title])
    filters = [{"col": "dashboard_title", "opr": "eq", "value": title}]
    found = api.list("dashboard", columns=["dashboard_title"], filters=filters)
    assert found == [{"dashboard_title": title}]


def test_threads_take_turns_at_a_list_because_superset_would_mix_up_their_filters(dev):
    class OneAtATime(httpx.HTTPTransport):
        busy = threading.Lock()

        def handle_request(self, request):
            assert self.busy.acquire(blocking=False)
            try:
                return super().handle_request(request)
            finally:
                self.busy.release()

    def find(number):
        return api.list(
            "chart", columns=["id"], filters=[{"col": "id", "opr": "eq", "value": number}]
        )

    def count_runs(report):
        return api.page(f"report/{report}/log")["count"]

    with Superset(dev.connection, transport=OneAtATime()) as api, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(find, [1, 2, 3, 4])) == [[{"id": n}] for n in [1, 2, 3, 4]]
        assert list(pool.map(count_runs, [1, 2, 3, 4])) == [0, 0, 0, 0]


def test_a_connection_that_carried_a_body_is_not_used_again(api, tap):
    api.post("dashboard/", json={"dashboard_title": "Draft"})
    assert {r.headers["Connection"] for r in tap.requests if r.method == "POST"} == {"close"}


def test_a_long_list_has_every_row_once_in_order_of_id(api, dev):
    before = len(api.list("dashboard"))
    add_dashboards(dev, ["Same title"] * 250)
    ids = [row["id"] for row in api.list("dashboard", columns=["id", "owners.id"])]
    assert ids == list(range(1, before + 251))


@pytest.mark.parametrize(
    "edit",
    [
        "DELETE FROM dashboards WHERE dashboard_title = '000'",
        "INSERT INTO dashboards (dashboard_title, created_on, changed_on) "
        "VALUES ('0', CURRENT_TIMESTAMP, CURRENT_TIMESTAMP)",
        "UPDATE dashboards SET dashboard_title = '0' WHERE dashboard_title = '149'",
    ],
    ids=["removed", "added", "renamed"],
)
def test_an_edit_between_two_pages_loses_no_row(api, dev, tap, edit):
    add_dashboards(dev, [f"{number:03}" for number in range(150)])

    def edit_before_second_page(request):
        if request.url.path.endswith("/dashboard/") and tap.count("dashboard/") == 2:
            dev.metadata_store.sql(edit)

    tap.before = edit_before_second_page
    disturbed = api.list("dashboard", columns=["id", "dashboard_title"])
    assert disturbed == api.list("dashboard", columns=["id", "dashboard_title"])


def test_a_list_that_never_holds_still_is_an_error(api, dev, tap):
    add_dashboards(dev, ["Many"] * 150)
    tap.before = lambda request: add_dashboards(dev, ["One more"])
    with pytest.raises(UnexpectedReply, match="dashboard list of dev kept changing"):
        api.list("dashboard", columns=["id"])


def test_an_admin_sees_everything_although_the_public_may_read(api, dev, tap):
    everything = api.list("dashboard", columns=["id"])
    grant(dev, "Public", "can_read on Dashboard")

    token_alone = {"Authorization": tap.requests[-1].headers["Authorization"]}
    trap = httpx.get(f"{dev.url}/api/v1/dashboard/", headers=token_alone, trust_env=False)
    assert (trap.status_code, trap.json()["count"]) == (200, 0)

    assert api.list("dashboard", columns=["id"]) == everything != []


def test_the_public_may_hold_every_permission_that_signing_in_uses(api, dev):
    subjects = ("Dashboard", "SecurityRestApi", "CurrentUserRestApi")
    grant(dev, "Public", *(f"can_read on {subject}" for subject in subjects))
    assert len(api.list("dashboard", filters=SALES)) == 1


def test_a_lapsed_cookie_is_noticed_before_it_shortens_a_list(api, dev, tap, monkeypatch):
    monkeypatch.setattr(auth, "TRUST_SECONDS", 0)
    grant(dev, "Public", "can_read on Dashboard", "can_read on CurrentUserRestApi")
    everything = api.list("dashboard", columns=["id"])

    tap.spoil_once("Cookie", "superset_dev=lapsed")

    assert api.list("dashboard", columns=["id"]) == everything != []
    assert tap.count("security/login") == 2


@pytest.mark.parametrize("as_upload", [False, True])
def test_a_write_refused_for_its_csrf_token_is_sent_again(api, tap, as_upload):
    bundle = api.download("dashboard/export/", q=[1])
    api.delete("dashboard/1")
    tap.spoil_once("X-CSRFToken", "stale")

    if as_upload:
        upload(api, bundle)
    else:
        api.post("dashboard/", json={"dashboard_title": "Sales Dashboard"})

    assert tap.count("security/login") == 2
    assert len(api.list("dashboard", filters=SALES)) == 1


@pytest.mark.parametrize("change", [{"password": "not the password"}, {"username": "nobody"}])
def test_a_wrong_sign_in_names_the_environment_and_the_fix(dev, change):
    connection = replace(dev.connection, **change)
    with Superset(connection) as api, pytest.raises(SignInFailed) as failure:
        api.get("me/")
    assert f"dev did not let {connection.username} sign in" in str(failure.value)
    assert "Check the user name and password" in str(failure.value)
    assert connection.password not in str(failure.value)


def test_no_secret_reaches_a_log_or_a_repr(api, dev, tap, caplog):
    with caplog.at_level(logging.INFO):
        api.post("dashboard/", json={"dashboard_title": "Draft"})
    headers = tap.requests[-1].headers
    shown = caplog.text + repr(dev) + repr(dev.connection)
    assert "security/login" in shown
    for secret in (dev.password, headers["Authorization"].split()[1], headers["X-CSRFToken"]):
        assert secret not in shown


@pytest.mark.parametrize(
    ("permission", "call"),
    [
        ("can_read on Chart", lambda api: api.list("chart")),
        ("can_read on Database", lambda api: api.get("database/1/schemas/")),
        ("can_export on Dashboard", lambda api: api.download("dashboard/export/", q=[1])),
        ("can_write on Dashboard", lambda api: api.post("dashboard/", json={})),
        ("can_write on Dashboard", lambda api: api.post("dashboard/import/")),
        ("can_write on Dataset", lambda api: api.put("dataset/1", json={})),
        ("can_import_ on ImportExportRestApi", lambda api: api.post("assets/import/")),
        ("can_execute_sql_query on SQLLab", lambda api: api.post("sqllab/execute/", json={})),
    ],
)
def test_the_permission_that_a_refusal_names_is_the_missing_one(api, dev, permission, call):
    demote(dev, "can_read on SecurityRestApi")
    with pytest.raises(Forbidden) as refusal:
        call(api)
    assert " ".join(permission.replace("_", " ").split()) in str(refusal.value)

    grant(dev, "Limited", permission, "all_database_access on all_database_access")
    try:
        call(api)
    except Rejected as other:
        assert other.status != 403


def test_an_account_without_a_csrf_token_reads_and_is_told_why_it_cannot_write(api, dev):
    demote(dev, "can_read on Dashboard", "can_write on Dashboard")
    assert len(api.list("dashboard", filters=SALES)) == 1
    with pytest.raises(Forbidden, match="can read on SecurityRestApi"):
        api.post("dashboard/", json={})


def test_a_refusal_carries_supersets_own_words(api):
    with pytest.raises(Rejected) as refusal:
        api.put("dashboard/1", json={"colour": "red"})
    assert (refusal.value.status, refusal.value.detail) == (400, "colour: Unknown field.")


def test_a_failed_import_names_the_file_and_the_field(api):
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w") as archive:
        archive.writestr("bundle/metadata.yaml", "version: 1.0.0\ntype: Dashboard")
        archive.writestr("bundle/dashboards/nameless.yaml", f"version: 1.0.0\nuuid: {uuid4()}")
    with pytest.raises(Rejected) as refusal:
        upload(api, bundle.getvalue())
    assert refusal.value.status == 422
    assert "dashboards/nameless.yaml: dashboard_title: Missing data" in refusal.value.detail


def test_a_redirect_is_an_error(api, dev):
    with pytest.raises(UnexpectedReply, match=f"redirected .* to {dev.url}/api/v1/dashboard/"):
        api.get("dashboard")


def test_a_wrong_prefix_is_named_as_the_likely_cause(dev):
    connection = replace(dev.connection, url=f"{dev.url}/superset/welcome/")
    with Superset(connection) as api, pytest.raises(UnexpectedReply, match="path prefix"):
        api.get("me/")
