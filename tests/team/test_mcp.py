"""The SDK's own client against the server: in this process, over a pipe, and over HTTP."""

import asyncio
import base64
import json
import os
import socket
import sys
import threading
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import httpx2
import pytest
import uvicorn
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from starlette.testclient import TestClient

from access import audit_search, tokens, users
from access.preferences import save_preferences
from access.roles import require
from access.tokens import Scope
from agent.turn import turns
from api.application import application
from api.mcp.server import server_for
from core.settings import settings
from core.text import verbatim
from db.models import JobState, Role
from ops import environments
from ops.results import DataRows, Result, Table
from ops.results.privacy import WITHHELD, ModelPrivacy
from tests.support.browser import serving
from tests.support.chat import Chat
from tests.support.cli import dashwarden
from tests.support.model import calls, says
from tests.support.pages import keys, press, visit, words
from tests.support.waiting import PATIENCE_SECONDS, eventually
from tools import approvals
from tools.catalogue import catalogue
from tools.jobs import records
from tools.policy import ToolPolicy
from tools.spec import Arguments, Context, tool

CONSOLE = "https://console.example"
CHANGE = {"place": "prod", "value": "new"}
PING = {"jsonrpc": "2.0", "id": 1, "method": "ping"}

pytestmark = pytest.mark.usefixtures("team")


def using(talk, user="operator"):
    async def connected():
        async with Client(server_for(require(user), CONSOLE)) as client:
            return await talk(client)

    return asyncio.run(connected())


def call(name, user="operator", **arguments):
    return using(lambda client: client.call_tool(name, arguments), user).structured_content


def status_of(request, user="operator"):
    return call("get_task_status", user, task_id=request["confirmation_id"])


def listed(user):
    return {each.name: each for each in using(lambda client: client.list_tools(), user).tools}


def add_tool(function, **options):
    catalogue()[function.__name__] = tool(verbatim("A test's tool"), **options)(function)


def salaries(context: Context, args: Arguments) -> Result:
    rows = DataRows(columns=["salary"], rows=[[31337]], truncated=False)
    return Result.of(verbatim("Rows: 1."), rows)


def salaries_in_chat():
    """A turn needs words for each tool, so this one takes another's name."""

    def list_backups(context: Context, args: Arguments) -> Result:
        return salaries(context, args)

    add_tool(list_backups)
    return "list_backups"


def test_a_user_is_listed_their_own_tools_with_hints():
    save_preferences("admin", ToolPolicy(disabled=["list_backups"]))
    tools = listed("admin")

    assert tools.keys() == catalogue().keys() - {"list_backups"}
    assert "execute_migration" not in listed("viewer")
    hints = [tools[name].annotations for name in ("run_sql", "run_backup", "delete_assets")]
    assert [(each.read_only_hint, each.destructive_hint) for each in hints] == [
        (True, False),
        (False, False),
        (False, True),
    ]


def test_the_environment_may_be_left_out_only_if_there_is_one(fake_target):
    assert "environment" not in listed("admin")["run_sql"].input_schema["required"]

    environments.save(
        "admin", "dev", url=environments.get("prod").url + "/dev", username="u", password="p"
    )

    assert "environment" in listed("admin")["run_sql"].input_schema["required"]


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("confirm", {}, "There is no tool confirm"),
        ("set_value", CHANGE, "needs the role operator"),
        ("list_backups", {"yes": True}, "has no argument yes"),
        ("get_task_status", {"task_id": "nothing"}, "There is no job nothing"),
    ],
)
def test_a_bad_call_is_an_error_that_the_model_can_read(fake_target, name, arguments, cause):
    result = using(lambda client: client.call_tool(name, arguments), "viewer")

    assert result.is_error
    assert cause in result.content[0].text


def test_a_change_waits_behind_its_link_and_its_end_can_be_asked_for(fake_target):
    other = call("set_value", place="prod", value="other")
    request = call("set_value", **CHANGE)
    link = urlsplit(request["data"]["links"][0]["url"])

    assert request["status"] == "needs_confirmation"
    assert request["data"]["plan"]["objects"][0]["fields"][0]["new"] == "new"
    assert (link.netloc, link.path) == ("console.example", "/changes")
    assert status_of(request)["data"]["status"] == "pending"
    assert status_of(request, "viewer")["status"] == "refused"
    assert (len(approvals.awaiting("operator")), approvals.awaiting("admin")) == (2, [])
    assert fake_target.writes == []

    app = visit("changes", "operator")
    app.query_params.update(parse_qsl(link.query))
    assert "An assistant proposed this" in words(app.run())
    assert [each.key for each in app.button if each.label == "Confirm"] == [
        f"confirm-{request['confirmation_id']}"
    ]
    assert "· applied" in words(press(app, "confirm-"))
    labels = [each.label for each in app.button]
    assert "Show the 1 waiting request" in labels and "Confirm" not in labels
    turns.decide("admin", other["confirmation_id"], approve=False, reason="Not today")

    ended = status_of(request)["data"]
    assert (ended["status"], ended["change_id"]) == ("applied", request["confirmation_id"])
    assert fake_target.value == "new"
    assert status_of(other)["data"]["status"] == "denied"
    assert "Not today" in status_of(other)["summary"]


def test_a_stale_plan_s_status_leads_to_its_replacement(fake_target):
    request = call("set_value", **CHANGE)
    fake_target.value = "moved"
    replacement = turns.decide("operator", request["confirmation_id"], approve=True)

    now = status_of(request)["data"]

    assert now["status"] == "pending"
    assert now["links"][0]["url"].endswith(replacement.confirmation_id)


def test_what_the_built_in_admin_s_assistant_proposes_awaits_whoever_may_decide(fake_target):
    call("set_value", "system", **CHANGE)

    assert [len(approvals.awaiting(user)) for user in ("viewer", "operator")] == [0, 1]


def test_rows_of_a_confirmed_read_arrive_unless_they_are_withheld():
    add_tool(salaries, caution=lambda context, _args: context.by_model and verbatim("Careful."))
    request = call("salaries")
    turns.decide("operator", request["confirmation_id"], approve=True)

    assert status_of(request)["data"]["rows"] == [[31337]]
    save_preferences("admin", ModelPrivacy(withhold_rows=True))
    assert status_of(request)["data"]["rows"] == WITHHELD


def test_withheld_rows_are_in_no_part_of_the_answer_and_the_call_is_audited():
    add_tool(salaries)
    save_preferences("admin", ModelPrivacy(withhold_rows=True))

    result = using(lambda client: client.call_tool("salaries"))

    assert result.structured_content["status"] == "done"
    assert "31337" not in result.model_dump_json()
    [entry], _total = audit_search.find("admin", audit_search.Filter(words="salaries"), limit=5)
    assert (entry.user, entry.details["via"]) == ("operator", "mcp")


def test_a_large_result_is_cut_between_rows_and_only_its_caller_reads_on():
    def many(context: Context, args: Arguments) -> Result:
        rows = [{"name": f"Board {number}", "about": f"{number} " * 20} for number in range(3000)]
        return Result.of(verbatim("Many."), Table(boards=rows))

    add_tool(many)

    cut = call("many")

    shown = len(cut["data"]["boards"]["rows"])
    assert cut["data"]["boards"]["total"] == 3000 > shown > 100 and len(json.dumps(cut)) < 55_000
    rest = {"result": cut["result"], "offset": shown}
    assert f"Board {shown}" in str(call("read_result", **rest)["data"])
    assert call("read_result", "admin", **rest)["code"] == "NOT_FOUND"
    assert call("read_result")["code"] == "NOT_FOUND"


def test_a_client_reads_no_result_of_its_users_conversations(model):
    model.will(calls((salaries_in_chat(), {})), says("There."))
    assert Chat("operator").say("hello").calls[0].state == "done"

    assert call("read_result", result="list_backups")["code"] == "NOT_FOUND"


def test_kept_rows_are_closed_once_they_are_withheld_or_after_a_demotion():
    def payroll(context: Context, args: Arguments) -> Result:
        return Result.of(verbatim("Pay."), DataRows(columns=["pay"], rows=[[31337]] * 10_000))

    add_tool(payroll)
    name = call("payroll")["result"]
    assert "31337" in str(call("read_result", result=name))

    save_preferences("admin", ModelPrivacy(withhold_rows=True))
    assert "31337" not in str(call("read_result", result=name))

    save_preferences("admin", ModelPrivacy(withhold_rows=False))
    users.set_role("admin", "operator", Role.VIEWER)
    assert call("read_result", result=name)["code"] == "REFUSED"


def test_a_file_is_sent_as_a_data_url_and_no_record_holds_it(connected):
    release = "steps: [{tool: start_maintenance, args: {environment: dev, dashboards: ['*']}}]"
    content = base64.b64encode(release.encode()).decode()

    plan = call("apply_release", file=f"data:;name=r.yaml;base64,{content}", preview=True)

    assert plan["status"] == "done" and len(plan["data"]["plan"]["steps"]) == 1
    assert content.encode() not in b"".join(map(Path.read_bytes, settings().home.glob("*.db*")))
    assert call("apply_release", file="data:;base64,A")["status"] == "failed"
    assert call("apply_release", file=__file__)["code"] == "NOT_FOUND"


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_a_call_that_is_cancelled_over_http_stops(mode):
    stopped, token = threading.Event(), tokens.issue("operator", "a", scope=Scope.MCP)

    def endless(context: Context, args: Arguments) -> Result:
        try:
            eventually(lambda: context.progress(3, 10))
        except records.Cancelled:
            stopped.set()
            raise

    async def cancel_at_first_report():
        listener, reports = socket.create_server(("127.0.0.1", 0)), asyncio.Queue()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        server = uvicorn.Server(uvicorn.Config(application, lifespan="off", log_config=None))
        running = asyncio.create_task(server.serve([listener]))
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60) as http,
            Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            work = asyncio.create_task(
                client.call_tool("endless", progress_callback=lambda *report: reports.put(report))
            )
            await asyncio.wait_for(reports.get(), PATIENCE_SECONDS)
            work.cancel()
            has_stopped = await asyncio.to_thread(stopped.wait, 10)
        server.should_exit = True
        await running
        return has_stopped

    add_tool(endless)

    assert asyncio.run(cancel_at_first_report())


@pytest.mark.parametrize("is_long", [False, True])
def test_progress_is_reported_and_a_cancelled_call_stops(is_long):
    stopped = threading.Event()

    def endless(context: Context, args: Arguments) -> Result:
        try:
            eventually(lambda: context.progress(3, 10))
        finally:
            stopped.set()

    async def cancel_at_first_report(client):
        reports = asyncio.Queue()
        work = asyncio.create_task(
            client.call_tool("endless", progress_callback=lambda *report: reports.put(report))
        )
        first = await asyncio.wait_for(reports.get(), PATIENCE_SECONDS)
        work.cancel()
        await asyncio.wait([work])
        return first

    add_tool(endless, is_long=is_long)

    assert using(cancel_at_first_report)[:2] == (3, 10)
    assert stopped.wait(PATIENCE_SECONDS / 2)
    eventually(lambda: [job.state for job in records.newest()] == [JobState.CANCELLED] * is_long)


def test_each_scope_opens_only_its_own_routes():
    ours, other = tokens.issue("viewer", "a", scope=Scope.MCP), tokens.issue("viewer", "b")
    client = TestClient(application, headers={"Accept": "application/json, text/event-stream"})

    def ping(token, **headers):
        bearer = {"Authorization": f"Bearer {token}"}
        return client.post("/mcp", json=PING, headers=bearer | headers).status_code

    assert [ping(ours), ping(other), ping("nonsense")] == [200, 403, 401]
    assert client.post("/mcp", json=PING).headers["WWW-Authenticate"] == "Bearer"
    assert ping(ours, Origin="https://elsewhere.example") == 403
    history = client.get(
        "/api/assistant/conversations", headers={"Authorization": f"Bearer {ours}"}
    )
    assert history.status_code == 403
    users.set_disabled("admin", "viewer", True)
    assert ping(ours) == 401


def test_the_form_issues_a_token_with_the_chosen_scope():
    app = visit("settings", "viewer")
    app.text_input("token-name").input("assistant")
    app.selectbox("token-scope").select(Scope.MCP)

    press(app, "token-issue")

    assert tokens.holder(app.code[0].value, Scope.MCP).name == "viewer"
    assert "revoke" in keys(app) and "Tools, over MCP" in words(app)


async def story(connect):
    """Once with the handshake of older clients, and once without."""
    save_preferences("admin", ToolPolicy(confirmed=["list_backups"]))
    for mode in ("legacy", "auto"):
        async with Client(connect(), mode=mode) as client:
            assert "never confirm" in client.instructions
            assert "run_backup" in {each.name for each in (await client.list_tools()).tools}
            read = await client.call_tool("list_environments")
            assert json.loads(read.content[0].text) == read.structured_content
            request = (await client.call_tool("list_backups")).structured_content
            turns.decide("operator", request["confirmation_id"], approve=True)
            ended = await client.call_tool(
                "get_task_status", {"task_id": request["confirmation_id"]}
            )
            assert ended.structured_content["data"]["backups"] == []
    return read.structured_content, request["data"]["links"][0]["url"]


def test_over_standard_input_and_output():
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "dashwarden", "mcp", "--user", "operator"],
        env=os.environ | {"DASHWARDEN_URL": f"{CONSOLE}/"},
    )

    read, link = asyncio.run(story(lambda: command))

    assert [read] == dashwarden("tool", "list_environments", "--json", "--user", "operator").lines
    assert link.startswith(f"{CONSOLE}/changes?")


def test_over_http_on_the_console_s_port():
    [issued] = dashwarden("user", "token", "operator", "--scope", "mcp").lines

    @asynccontextmanager
    async def connect():
        async with (
            httpx2.AsyncClient(
                headers={"Authorization": f"Bearer {issued['token']}"}, timeout=60
            ) as http,
            streamable_http_client(f"{console.url}/mcp", http_client=http) as streams,
        ):
            yield streams

    with serving() as console:
        _read, link = asyncio.run(story(connect))

    assert link.startswith(f"{console.url}/changes?")
