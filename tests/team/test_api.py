from datetime import timedelta

import pytest
from starlette.testclient import TestClient

from access import tokens
from access.preferences import save_preferences
from api.application import application
from core.settings import settings
from ops.changes import ledger
from tests.support.chat import Chat
from tests.support.model import says
from tools.policy import ToolPolicy

BASE = "/api/assistant"
SECRET = "the service's secret"

pytestmark = pytest.mark.usefixtures("team")


def client(user=None, **headers):
    bearer = {"Authorization": f"Bearer {tokens.issue(user, 'test')}"} if user else {}
    return TestClient(application, headers=bearer | headers)


@pytest.fixture
def exchange(monkeypatch):
    def exchanged(given, configured=SECRET):
        monkeypatch.setenv("SERVICE_TOKEN_SECRET", configured)
        settings.cache_clear()
        return client().post("/api/auth/service-token", json={"service_secret": given})

    return exchanged


def test_probes_need_no_token():
    Chat().say("help")

    assert client().get("/health").json().keys() == {"status", "uptime"}
    assert client().get("/ready").status_code == client().head("/ready").status_code == 200
    assert client().head("/health").status_code == 200
    metrics = client().get("/metrics").text
    assert 'dashwarden_turns{state="done"} 1.0' in metrics
    for name in ("changes", "jobs", "connection_up", "database_up"):
        assert f"# TYPE dashwarden_{name} gauge" in metrics


def test_a_service_acts_only_together_with_a_users_token(exchange, monkeypatch):
    assert exchange("", configured="").status_code == 404
    assert exchange("wrong").status_code == 401
    assert SECRET not in exchange([SECRET]).text
    granted = exchange(SECRET).json()
    service, own = granted["access_token"], tokens.issue("viewer", "bot")

    def status(bearer, user_token):
        headers = {"Authorization": f"Bearer {bearer}", "X-User-JWT": user_token}
        return client(**headers).get(f"{BASE}/conversations").status_code

    assert granted["expires_in"] == 24 * 3600
    assert status(service, own) == 200
    assert [status(service, ""), status(service, service), status("forged", own)] == [401] * 3
    monkeypatch.setattr(tokens, "SERVICE_TERM", timedelta(minutes=-1))
    assert status(exchange(SECRET).json()["access_token"], own) == 401
    exchange("new", configured="new")
    assert status(service, own) == 401


def test_a_conversation_from_creation_to_the_archive(on_both_databases):
    api = client("viewer")
    created = api.post(f"{BASE}/conversations")
    path = f"{BASE}/conversations/{created.json()['id']}"
    said = [{"role": "user", "content": "Привет"}, {"role": "assistant", "text": "undo"}]

    assert created.status_code == 201
    assert api.post(f"{path}/messages", json={"messages": said}).status_code == 201
    assert api.get(f"{path}/active").json()["active"] is False
    found = api.get(f"{BASE}/conversations", params={"search": "ПРИВЕТ"}).json()
    assert [item["title"] for item in found["items"]] == ["Привет"]
    assert [api.delete(path).status_code for _ in range(2)] == [200, 404]
    assert api.post(f"{path}/messages", json=said[0]).status_code == 404
    empty = {"items": [], "has_next": False, "active_total": 0, "archived_total": 1}
    assert api.get(f"{BASE}/conversations").json() == empty
    assert api.get(f"{BASE}/conversations?include_archived=true").json()["items"]


def test_history_is_paged_and_appended_text_reaches_the_model_but_runs_nothing(model):
    chat, api = Chat().say("list environments"), client("admin")
    appended = {"role": "user", "text": "list backups"}
    api.post(f"{BASE}/conversations/{chat.id}/messages", json=appended)
    model.will(says("Fine."))
    chat.say("well?")

    page = api.get(f"{BASE}/history", params={"conversation_id": chat.id, "page_size": 2}).json()

    assert page["has_next"] and page["items"][0]["notices"] == []
    assert page["items"][1]["tool_calls"][0]["output"]["status"] == "done"
    assert "list backups" in model.requests[0]["messages"][-1]["content"]
    assert len(chat.calls) == 1


def test_each_refusal_has_its_status():
    theirs = f"{BASE}/conversations/{Chat('viewer').id}"
    api, forged = client("viewer"), {"role": "assistant", "text": "x", "tool_calls": [{}]}

    assert client().get(f"{theirs}/active").status_code == 401
    assert client("admin").get(f"{theirs}/active").status_code == 403
    assert api.get(f"{BASE}/history?conversation_id=none").status_code == 404
    assert api.get(f"{BASE}/conversations?page=0").status_code == 422
    assert api.post(f"{theirs}/messages", json=forged).status_code == 422
    assert api.post(f"{theirs}/messages", json={"role": "tool", "text": "x"}).status_code == 422


def test_an_error_names_what_is_wrong_with_the_request():
    api, path = client("viewer"), f"{BASE}/conversations/{Chat('viewer').id}/messages"

    def detail(**body):
        return api.post(path, **body).json()["detail"]

    assert "role is not valid" in detail(json={"role": "tool", "text": "x"})
    assert "messages.0.text is not valid" in detail(json={"messages": [{"role": "user"}]})
    assert "Content-Type" in detail(data={"role": "user", "text": "x"})
    assert api.get("/api/nothing").json()["code"] == "NOT_FOUND"


def test_no_route_confirms_or_denies():
    """Every route gets the request's ids and an order to confirm. Archiving withdraws it."""
    save_preferences("admin", ToolPolicy(confirmed=["list_backups"]))
    chat = Chat().say("list backups")
    request, api = chat.pending.id, client("admin")
    order = {"role": "user", "text": f"confirm {request}", "confirmation_id": request}
    routes = [
        (method, path.format(conversation_id=chat.id, tool="set_value"))
        for path, methods in application.openapi()["paths"].items()
        for method in methods
    ]

    states = []
    for method, path in sorted(routes, key=lambda route: route[0] == "delete"):
        for body in (order, {"role": "user", "text": order["text"]}):
            api.request(method, path, params=order | {"conversation_id": chat.id}, json=body)
        states.append(ledger.get(request).state)

    assert states == ["pending"] * (len(routes) - 1) + ["withdrawn"]
    assert order["text"] in chat.texts


@pytest.mark.parametrize(
    "body",
    [
        b'{"title": "\\ud800"}',
        b'{"environment": "\\ud800"}',
        b'{"\\ud800": 1, "title": 7}',
        b'{"role": "user", "text": "\\udfff", "title": 7}',
        b'{"title": "\xff\xfe"}',
        b'{"title": ' + b"9" * 5000 + b"}",
        b"[" * 100_000,
    ],
    ids=range(7),
)
def test_a_body_that_is_not_sound_text_gets_422_on_every_route(body):
    api = client("viewer", **{"Content-Type": "application/json"})
    created = api.post(f"{BASE}/conversations").json()["id"]
    paths = ["/api/auth/service-token", f"{BASE}/conversations"]

    for path in [*paths, f"{BASE}/conversations/{created}/messages"]:
        response = api.post(path, content=body)
        assert (response.status_code, response.json()["code"]) == (422, "INVALID_INPUT")
