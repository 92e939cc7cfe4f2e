"""The public contract as this checkout has it. `freeze.py` records it, and the tests compare.

A record is a tree whose leaves are lists of types, such as `["integer", "null"]`. `string=done` is
a string with that value. A later release may add to any mapping or list, except to `required`.
"""

import inspect
import json
import os
import re
import socket
import subprocess
import sys
import typing
from collections import defaultdict
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import UnionType
from unittest import mock

import httpx
from pydantic import TypeAdapter

from core.settings import Settings
from core.text import localised
from tests.support.browser import serving
from tests.support.calls import run
from tests.support.cli import dashwarden
from tests.support.model import calls, fails, says
from tests.support.waiting import PATIENCE_SECONDS, eventually
from tools.catalogue import catalogue

ROOT = Path(__file__).parents[2]
TYPES = {str: "string", int: "number", float: "number", bool: "boolean", dict: "object"}
TYPES |= {list: "array", type(None): "null"}
CODED = ("action", "code", "decision", "kind", "role", "state", "status", "step", "verdict")
"""Keys whose values scripts compare."""

IMPORTS = {
    "core.text": ["Text"],
    "ops.environments": ["connect"],
    "ops.plan": ["Plan", "Result"],
    "ops.planning": ["Choices", "Desired", "named", "plan"],
    "tools.spec": ["Arguments", "Context", "EnvironmentName", "Risk", "tool"],
}


def breaches(released, present, path=""):
    """Whatever was removed, renamed, retyped or newly required."""
    if isinstance(released, dict):
        found = []
        for key, old in released.items():
            if key not in present:
                found.append(f"{path}/{key} is gone")
            elif key == "required":
                found += [f"{path} now requires {name}" for name in present[key] if name not in old]
            else:
                found += breaches(old, present[key], f"{path}/{key}")
        return found
    if isinstance(released, list):
        lost = [each for each in released if not {each, each.partition("=")[0]} & set(present)]
    else:
        lost = released != present
    return [f"{path} was {released}, and is {present}"] if lost else []


def as_text(record):
    """JSON with each list on one line."""
    text = json.dumps(record, indent=1, sort_keys=True)
    return (
        re.sub(r"\[\n.*?\n *\]", lambda found: json.dumps(json.loads(found[0])), text, flags=re.S)
        + "\n"
    )


def shape(*values):
    """The types at each path of some JSON, such as `data.charts[].name`."""
    found = defaultdict(set)

    def visit(value, path):
        is_code = isinstance(value, str) and path.rpartition(".")[2] in CODED
        found[path].add(f"string={value}" if is_code else TYPES[type(value)])
        if isinstance(value, dict):
            for key, each in value.items():
                visit(each, f"{path}.{key}")
        elif isinstance(value, list):
            for each in value:
                visit(each, f"{path}[]")

    for value in values:
        visit(value, "")
    # A null promises its key, and says nothing of the type.
    return {path[1:]: sorted(types - {"null"}) for path, types in found.items() if path}


def alternatives(schema, document):
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return alternatives(target, document)
    choices = schema.get("anyOf") or schema.get("oneOf")
    return (
        [one for each in choices for one in alternatives(each, document)] if choices else [schema]
    )


def accepted(schema, document):
    """The types that a JSON Schema lets through."""
    types = []
    for each in alternatives(schema, document):
        kind = each.get("type", "anything")
        if values := each.get("enum") or ([each["const"]] if "const" in each else []):
            types += [f"{kind}={value}" for value in values]
        elif kind == "array":
            types += [f"array of {item}" for item in accepted(each["items"], document)]
        elif kind != "null":
            types += ["integer", "number"] if kind == "number" else [kind]
    return sorted(set(types))


def fields(schema, document=None):
    document = document or schema
    objects = alternatives(schema, document)
    return {
        "takes": {
            name: accepted(field, document)
            for each in objects
            for name, field in each.get("properties", {}).items()
        },
        "required": sorted(name for each in objects for name in each.get("required", [])),
    }


def tool(name, arguments, *flags, user="admin"):
    """What `dashwarden tool` prints, and its exit code."""
    return answer_of("tool", name, "--args", json.dumps(arguments), *flags, "--user", user)


def answer_of(*arguments):
    process = dashwarden(*arguments, "--json")
    [answer] = process.lines
    return answer | {"exit": process.returncode}


def printed(answer):
    return {"exit": answer.pop("exit"), "prints": shape(answer)}


def tools():
    return {
        name: {"risk": str(each.risk), "role": str(each.role)}
        | fields(each.arguments.model_json_schema())
        for name, each in catalogue().items()
    }


def settings():
    found = fields(Settings.model_json_schema())
    return found | {"takes": {name.upper(): types for name, types in found["takes"].items()}}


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


def commands(*words):
    """Every command with its options and arguments, from `--help`."""
    text = subprocess.check_output(
        [sys.executable, "-m", "dashwarden", *words, "--help"], text=True
    )

    def entries(heading):
        section = text.partition(f"\n{heading}:\n")[2].partition("\n\n")[0]
        return re.findall(r"^  (\S.*?)(?:  |$)(.*(?:\n   .*)*)", section, re.M)

    takes, required = {}, []
    for position, (usage, remark) in enumerate(entries("Arguments") + entries("Options"), 1):
        names = re.findall(r"--[\w-]+", usage) or [f"{position}: {usage.split()[0]}"]
        takes |= dict.fromkeys(names, values_in(usage))
        required += names if re.search(r"required\]\s*$", remark) else []
    found = {" ".join(["dashwarden", *words]): {"takes": takes, "required": required}}
    for name, _ in entries("Commands"):
        found |= commands(*words, name)
    return found


def values_in(usage):
    """From `--port <int range>`, `--role <viewer|admin>`, `--user NAME` or `--json`."""
    value = re.sub(r"^\S+( / \S+)?", "", usage).strip(" <>")
    if "|" in value:
        return [f"string={choice}" for choice in value.split("|")]
    return ["nothing" if not value else "integer" if value.startswith("int") else "string"]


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


def imports():
    found = {}
    for module, names in IMPORTS.items():
        for name in names:
            found[f"{module}.{name}"] = interface(getattr(import_module(module), name))
    return found


def interface(thing):
    if typing.get_origin(thing):
        return {"accepts": accepted(TypeAdapter(thing).json_schema(), {})}
    if not inspect.isclass(thing):
        return signature(thing)
    if issubclass(thing, Enum):
        return {"members": {member.name: member.value for member in thing}}
    if thing.__name__ == "Context":  # A tool is handed one, and only reads it.
        getters = inspect.getmembers(thing, lambda member: isinstance(member, property))
        hints = {name: typing.get_type_hints(each.fget)["return"] for name, each in getters}
        return {"has": {k: spelt(v) for k, v in (hints | typing.get_type_hints(thing)).items()}}
    return signature(thing)


def signature(function):
    takes, required, order = {}, [], {}
    whole = inspect.signature(function, eval_str=True)
    for position, each in enumerate(whole.parameters.values()):
        takes[each.name] = spelt(each.annotation)
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD:
            required.append(each.name)
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            order[each.name] = position
    found = {"takes": takes, "required": required, "order": order}
    return found if inspect.isclass(function) else found | {"gives": spelt(whole.return_annotation)}


def spelt(annotation):
    """A type's alternatives. An internal class may move or be renamed, so it goes unnamed."""
    origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in (typing.Union, UnionType):
        return sorted({name for part in parts for name in spelt(part)})
    if origin is typing.Annotated:
        return spelt(parts[0])
    if origin is typing.Literal:
        return [f"{type(value).__name__}={value}" for value in parts]
    kind = origin or annotation
    is_released = any(kind.__name__ in names for names in IMPORTS.values())
    is_standard = kind.__module__.partition(".")[0] in sys.stdlib_module_names
    return [kind.__name__ if is_released or is_standard else "a class of ours"]
