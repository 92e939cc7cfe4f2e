"""The routes of a pipeline's client, and the client's own refusals."""

import json
import time
from typing import Annotated

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from access import audit_search, tokens
from access.preferences import save_preferences
from access.tokens import Scope
from api import pipelines
from api.application import ROUTES
from core.text import verbatim
from ops.changes import ledger
from ops.results import DataRows, Facts, Result
from ops.results.privacy import ModelPrivacy
from tests.support.cli import dashwarden
from tests.support.waiting import free_port
from tools import approvals, files, uploads
from tools.arguments import File
from tools.catalogue import catalogue
from tools.spec import Arguments, Context, tool

pytestmark = pytest.mark.usefixtures("team")


class Named(Arguments):
    before: Annotated[str, File()]


def read_file(context: Context, args: Named) -> Result:
    path, name = files.find(context, args.before)
    return Result.of(verbatim("Read."), Facts(name=name, text=path.read_text()))


def salaries(context: Context, args: Arguments) -> Result:
    time.sleep(0.1)
    return Result.of(verbatim("Rows: 1."), DataRows(columns=["salary"], rows=[[31337]]))


@pytest.fixture(autouse=True)
def own_tools():
    for function in (read_file, salaries):
        catalogue()[function.__name__] = tool(verbatim("A test's tool"))(function)


def client(user="operator", scope=Scope.MCP):
    headers = {"Authorization": f"Bearer {tokens.issue(user, 'ci', scope=scope)}"}
    return TestClient(Starlette(routes=ROUTES), headers=headers)


def call(name, user="operator", **arguments):
    body = {"arguments": arguments, "markdown": True}
    return client(user).post(f"/api/tools/{name}", json=body).json()


def upload(content, user="operator", tool="read_file"):
    return client(user).post(f"/api/tools/{tool}/files?name=a.txt", content=content)


def test_every_route_needs_a_token_with_the_scope_mcp():
    for method, path in [("GET", ""), ("POST", ""), ("POST", "/files?name=a")]:
        asked = {"method": method, "url": f"/api/tools/read_file{path}", "json": {}}
        assert TestClient(Starlette(routes=ROUTES)).request(**asked).status_code == 401
        assert client(scope=Scope.CONVERSATIONS).request(**asked).status_code == 403


def test_even_an_admins_token_only_proposes_and_that_waits_a_day_for_anybody(fake_target):
    outcome = call("set_value", "admin", place="prod", value="new")["outcome"]

    change = ledger.get(outcome["confirmation_id"])
    assert (outcome["status"], fake_target.writes) == ("needs_confirmation", [])
    assert outcome["data"]["links"][0]["url"].endswith(f"/changes?request={change.id}")
    assert [each.id for each in approvals.awaiting("operator")] == [change.id]
    assert (change.expires_at - change.created_at).total_seconds() > 23 * 3600
    [entry], _total = audit_search.find("admin", audit_search.Filter(words="set_value"), limit=5)
    assert (entry.user, entry.details["via"]) == ("admin", "pipeline")


def test_a_file_is_its_uploaders_own_and_no_path_on_the_server_is_read(tmp_path):
    (path := tmp_path / "server.zip").write_text("the server's")
    assert client().get("/api/tools/read_file").json()["files"] == ["before"]
    handle = upload(b"mine").json()["file"]

    assert call("read_file", before=handle)["outcome"]["data"] == {"name": "a.txt", "text": "mine"}
    for user, name in [("admin", handle), ("admin", str(path)), ("admin", f"upload:{path}/a")]:
        assert call("read_file", user, before=name)["outcome"]["code"] == "NOT_FOUND"


def test_uploads_have_limits_and_expire(monkeypatch):
    assert upload(b"x" * (uploads.LARGEST + 1)).status_code == 413
    assert upload(b"x", "viewer", "import_assets").status_code == 403
    assert upload(b"x", tool="salaries").status_code == 422
    handle = upload(b"x" * 9_000_000).json()["file"]
    monkeypatch.setattr(uploads, "MOST_FOR_A_USER", 9_000_001)
    assert upload(b"more").status_code == 403

    monkeypatch.setattr(uploads, "KEPT_FOR", -uploads.KEPT_FOR)
    uploads.prune()

    assert "no longer kept" in call("read_file", before=handle)["outcome"]["summary"]


def test_rows_are_left_out_for_a_viewer_and_where_an_admin_withholds_them():
    assert "31337" in call("salaries")["markdown"]
    assert "31337" not in json.dumps(call("salaries", "viewer"))
    save_preferences("admin", ModelPrivacy(withhold_rows=True))

    answer = call("salaries")

    assert "31337" not in json.dumps(answer)
    assert "an admin withholds them" in answer["markdown"]


def test_a_long_call_keeps_its_connection_alive(monkeypatch):
    monkeypatch.setattr(pipelines, "HEARTBEAT_SECONDS", 0.01)

    reply = client().post("/api/tools/salaries", json={})

    assert reply.text.startswith(" ") and reply.json()["outcome"]["status"] == "done"


@pytest.mark.parametrize(
    ("server", "options", "words"),
    [
        ("", [], "Set both DASHWARDEN_SERVER"),
        ("console:8501", [], "must look like"),
        ("http://127.0.0.1:{port}", [], "Cannot reach the console"),
        ("http://127.0.0.1:{port}", ["--user", "admin"], "Drop --user"),
    ],
)
def test_the_client_names_what_is_wrong_and_makes_no_home(
    monkeypatch, tmp_path, server, options, words
):
    monkeypatch.setenv("DASHWARDEN_HOME", str(tmp_path / "none"))
    monkeypatch.setenv("DASHWARDEN_SERVER", server.format(port=free_port()))
    monkeypatch.setenv("DASHWARDEN_TOKEN", "token")

    ended = dashwarden("tool", "list_environments", *options)

    assert ended.returncode == 1 and words in ended.err
    assert not (tmp_path / "none").exists()
