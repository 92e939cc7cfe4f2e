"""The part of the contract that shows only in use: results, events, answers and routes."""

import json
import os
import re
import socket
from collections import defaultdict
from unittest import mock

import httpx

from core.text import localised
from tests.release.records import accepted, fields, shape
from tests.support.browser import serving
from tests.support.calls import run
from tests.support.cli import dashwarden
from tests.support.model import calls, fails, says
from tests.support.waiting import PATIENCE_SECONDS, eventually


def tool(name, arguments, *flags, user="admin"):
    """What `dashwarden tool` prints, and its exit code."""
    return answer_of("tool", name, "--args", json.dumps(arguments), *flags, "--user", user)


def answer_of(*arguments):
    process = dashwarden(*arguments, "--json")
    [answer] = process.lines
    return answer | {"exit": process.returncode}


def printed(answer):
    return {"exit": answer.pop("exit"), "prints": shape(answer)}


def in_process(name, arguments, *, confirmed):
    outcome = run(name, confirmed=confirmed, **arguments)
    keys = "status", "summary", "data", "code", "change_id", "confirmation_id"
    return localised({key: value for key in keys if (value := getattr(outcome, key)) is not None})


def results(dev, model, folder, *, quickly=False):
    """Run every tool. `quickly` starts the real program only for each kind of outcome."""
    found = {}

    def really(title, /, *flags, **arguments):
        answer = tool(title.partition(",")[0], arguments, *flags)
        found[title] = printed(answer)
        return answer

    def call(title, /, *flags, **arguments):
        if quickly:
            answer = in_process(title.partition(",")[0], arguments, confirmed="--yes" in flags)
        else:
            answer = really(title, *flags, **arguments)
        found[title] = {"prints": shape(answer)}
        return answer

    on_dev, on_prod = {"environment": "dev"}, {"environment": "prod"}
    shop, both = {"dashboards": ["Shop"]}, {"source": "dev", "target": "prod"}
    examples = on_dev | {"database": "examples"}

    call("show_capabilities")
    call("list_environments")
    call("get_health_summary", **on_dev)
    call("search_dashboards", **on_dev)
    call("search_datasets", **on_dev)
    call("get_dashboard", **on_dev, dashboard="Shop")
    call("get_dashboard, not found", **on_dev, dashboard="Nothing")
    call("explore_database, databases", **on_dev)
    call("explore_database, tables", **examples)
    call("explore_database, columns", **examples, table="orders")
    really("run_sql", **examples, sql="SELECT region, amount FROM orders")
    call("run_sql, a write", **examples, sql="DELETE FROM orders")
    call("check_dashboard", **on_dev, **shop)
    call("find_dependents", **on_dev, table="orders", column="region")
    call("find_unused_assets", **on_dev)
    call("audit_permissions, of all", **on_dev)
    call("audit_permissions, of a dashboard", **on_dev, dashboard="Shop")
    call("audit_permissions, of a user", **on_dev, user="admin")
    call("audit_permissions, of both", **on_dev, dashboard="Shop", user="admin")

    really("execute_migration, missing arguments", source="dev")
    really("execute_migration, blocked", **both, dashboards=["Clash"])
    call("execute_migration", "--yes", **both, **shop)
    call("execute_migration, nothing to do", "--yes", **both, **shop)
    backup = call("run_backup", **on_prod, **shop)["data"]["backup_id"]
    call("list_backups")
    call("commit_changes", "--yes", **on_dev, **shop, message="First")
    call("create_branch", name="redesign")
    dev.set_params("Revenue", row_limit=20)
    call("get_git_history", **on_dev)
    call("compare_environments", **both)
    request = really("execute_migration, needs confirmation", **both, **shop)["confirmation_id"]
    found["execute_migration, confirmed"] = printed(answer_of("confirm", request))
    call("deploy_dashboard", "--yes", ref="main", target="prod", **shop)
    call("undo_change", "--yes")
    call("restore_backup", "--yes", backup_id=backup, **on_prod)
    request = call("copy_dashboard, needs confirmation", **on_dev, dashboard="Shop", title="Draft")
    denial = answer_of("confirm", request["confirmation_id"], "--deny", "--reason", "Not now")
    found["copy_dashboard, denied"] = printed(denial)
    call("copy_dashboard", "--yes", **on_dev, dashboard="Shop", title="Draft")
    dev.add_user("heir")
    call("transfer_ownership", "--yes", **on_dev, to_user="heir", **shop)
    call("start_maintenance", "--yes", **on_prod, **shop, until="2h")
    call("list_maintenance")
    call("end_maintenance", "--yes", **on_prod)
    jobs = call("get_task_status, of all")["data"]["jobs"]
    call("get_task_status, of one", task_id=jobs[0]["task_id"])
    call("search_audit_log")

    # These need a model or an attachment. One turn runs them all, as loading the model is slow.
    review = {"verdict": "warn", "findings": ["The title is vague."]}
    description = {"description": "Orders", "columns": {"region": "Where"}}
    model.will(
        calls(
            ("search_documents", {"query": "Oslo"}),
            ("search_documents", {"sql": "SELECT city, visits FROM visits"}),
            ("run_llm_validation", on_dev | shop),
            ("run_llm_documentation", on_dev | {"dataset": "orders"}),
        ),
        says(json.dumps(review)),
        says(json.dumps(description)),
        says("All done."),
    )
    asked = dashwarden("ask", "tidy up", "--attach", visits(folder), "--json").lines
    [request] = [event["confirmation_id"] for event in asked if event["type"] == "confirm_required"]
    titles = {}
    for event in asked + dashwarden("confirm", request, "--json").lines:
        if event["type"] == "tool_start":
            titles[event["call_id"]] = f"{event['tool']}, with {' and '.join(event['input'])}"
        elif event["type"] == "tool_end":
            found[titles[event["call_id"]]] = {"prints": shape(event["output"])}
    return found


def visits(folder):
    path = folder / "visits.csv"
    path.write_text("city,visits\nOslo,12\nLima,30\n")
    return path


def events(model):
    """Every type of event, and the exit codes of the turns that gave them."""
    by_type, exits = defaultdict(list), {}

    def turn(title, *arguments):
        process = dashwarden(*arguments, "--json")
        exits[title] = process.returncode
        for event in process.lines:
            by_type[event["type"]].append(event)

    def last_request():
        return by_type["confirm_required"][-1]["confirmation_id"]

    migration = {"source": "dev", "target": "prod", "dashboards": ["Shop"]}
    model.will(
        calls(
            ("show_capabilities", {}),
            ("get_dashboard", {"environment": "dev", "dashboard": "Nothing"}),
            ("execute_migration", {"source": "dev"}),
            ("execute_migration", migration),
            ("copy_dashboard", {"environment": "dev", "dashboard": "Shop", "title": "Draft"}),
            text="Let me see.",
        ),
        fails(401),
    )
    turn("a tool failed, and a confirmation is needed", "ask", "sort it out")
    turn("confirmed", "confirm", last_request())
    turn("denied, and then an error", "confirm", last_request(), "--deny")
    return {"exits": exits, "types": {kind: shape(*each) for kind, each in by_type.items()}}


def answers(folder):
    """The JSON and the exit codes of the commands that run neither a tool nor a turn."""
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = dashwarden("serve", "--port", taken.getsockname()[1])
    token = dashwarden("user", "token", "viewer", "--title", "reports", "--days", 1)
    lines = [json.dumps({"q": q, "context": "help"}) for q in ("back up dev", "any dashboards?")]
    routed = dashwarden("route", "--json", stdin="\n".join(lines))
    for line in routed.lines:
        line["scores"] = {"a tool": max(line["scores"].values())}
    found = {
        "serve, on a taken port": {"exit": refused.returncode},
        "a mistyped command": {"exit": dashwarden("migrate").returncode},
        "a mistyped option": {"exit": dashwarden("tool", "list_backups", "--jsn").returncode},
        "read, no such file": {"exit": dashwarden("read", folder / "missing.csv").returncode},
        "read": printed(answer_of("read", visits(folder))),
        "route": {"exit": routed.returncode, "prints": shape(*routed.lines)},
        "user list": printed(answer_of("user", "list")),
        "user token": {"exit": token.returncode, "prints": shape(*token.lines)},
    }
    with mock.patch.dict(os.environ, DATABASE_URL="nonsense"):
        return found | {"doctor, failing": printed(answer_of("doctor"))}


def routes(folder):
    """What a real server says that it takes, and what it really answers."""
    asked = dashwarden(
        "ask", "list backups", "--attach", visits(folder), "--json", "--user", "admin"
    )
    conversation = asked.lines[0]["conversation_id"]
    token, stranger = (
        dashwarden("user", "token", n).lines[0]["token"] for n in ("admin", "viewer")
    )
    secret = "what the service knows"
    with (
        mock.patch.dict(os.environ, SERVICE_TOKEN_SECRET=secret),
        serving() as console,
        httpx.Client(base_url=console.url, timeout=PATIENCE_SECONDS) as client,
    ):
        found = {}

        def send(title, bearer=token, headers=(), **options):
            method, path = title.partition(",")[0].format(id=conversation).split()
            headers = {"Authorization": f"Bearer {bearer}", **dict(headers)}
            response = client.request(method, path, headers=headers, **options)
            body = response.json() if response.content else {}
            found[title] = {"status": response.status_code, "body": shape(body)}
            return body

        base, message = "/api/assistant", {"role": "user", "text": "Hello"}
        one = base + "/conversations/{id}"
        for probe in ("GET /health", "HEAD /health", "GET /ready", "HEAD /ready"):
            send(probe)
        service = send("POST /api/auth/service-token", json={"service_secret": secret})
        send("POST /api/auth/service-token, wrong", json={"service_secret": "wrong"})
        send(f"POST {base}/conversations", json={"title": "Plans", "environment": "dev"})
        send(f"GET {base}/conversations")
        send(f"GET {base}/conversations, a service", service["access_token"], {"X-User-JWT": token})
        send(f"GET {base}/conversations, no token", "wrong")
        send(f"GET {base}/conversations, a bad page", params={"page": 0})
        send(f"GET {base}/history", params={"conversation_id": conversation})
        send(f"GET {base}/history, unknown", params={"conversation_id": "unknown"})
        send(f"POST {one}/messages", json=message)
        send(f"POST {one}/messages, as content", json={"role": "user", "content": "Hello"})
        send(f"POST {one}/messages, several", json={"messages": [message]})
        send(f"GET {one}/active")
        send(f"GET {one}/active, a stranger", stranger)
        send(f"DELETE {one}")
        eventually(lambda: "dashwarden_connection_up{" in client.get("/metrics").text)
        metrics = re.findall(r"^dashwarden_\S+", client.get("/metrics").text, re.M)
        return {
            "described": described(client.get("/api/openapi.json").json()),
            "answers": found,
            "metrics": sorted({re.sub(r'(name|kind)="\w*"', r"\1", each) for each in metrics}),
        }


def described(document):
    found = {}
    for path, methods in document["paths"].items():
        for method, route in methods.items():
            given = {f"{each['in']} {each['name']}": each for each in route.get("parameters", [])}
            body = route.get("requestBody", {})
            schema = body.get("content", {}).get("application/json", {}).get("schema", {})
            found[f"{method.upper()} {path}"] = {
                "takes": {name: accepted(each["schema"], document) for name, each in given.items()},
                "required": [name for name, each in given.items() if each.get("required")]
                + (["a body"] if body.get("required") else []),
                "body": fields(schema, document),
                "statuses": sorted(route["responses"]),
            }
    return found
