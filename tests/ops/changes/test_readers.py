"""Who reads what. Each thing that a viewer must not read has a marker, which is looked for."""

import asyncio
import json
import re
from datetime import timedelta
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml
from mcp import Client
from sqlalchemy import update
from starlette.testclient import TestClient

from access import tokens, users
from access.readers import KINDS
from access.roles import require
from agent.conversation import export, history_search
from agent.turn import turns
from api.application import application
from api.mcp.server import server_for
from core.clock import now
from core.text import Text, localised
from db.models import ChangeState, Role, Schedule
from db.session import transaction
from ops import mirror
from ops.changes import change_log
from ops.kinds import ASSETS, SPECS
from ops.results import Result, redaction
from tests.support.calls import Request, done, migrate, run
from tests.support.chat import Chat
from tests.support.model import says
from tests.support.pages import show, visit
from tests.support.people import add_report, add_role, ran
from tests.support.viewers import add_rule
from tests.support.waiting import eventually
from tools.catalogue import catalogue
from tools.jobs import alerts, records, schedules, steps
from tools.spec import Context
from tools.status import reports
from ui.shell.navigation import FOLDER

MARKER = re.compile(r"planted[a-z]+", re.IGNORECASE)
VIEWER, OPERATOR = Context("viewer"), Context("operator")
DEV, PROD = {"environment": "dev"}, {"environment": "prod"}
BOTH = {"source": "dev", "target": "prod"}
SHOP = {"dashboards": ["Shop"]}

READS = {
    "check_dashboard": [DEV | SHOP, PROD | SHOP],
    "check_reports": [DEV],
    "check_warehouse_change": [DEV | {"sql": "DROP TABLE orders"}],
    "compare_environments": [BOTH | SHOP, BOTH | SHOP | {"access": True}],
    "explore_database": [DEV, DEV | {"table": "orders"}],
    "find_dependents": [DEV | {"table": "orders"}],
    "find_unused_assets": [PROD],
    "get_asset": [
        DEV | {"name": "orders"},
        DEV | {"name": "Regions"},
        DEV | {"name": "Revenue"},
        PROD | {"name": "Regions"},
        PROD | {"name": "Shop"},
        DEV | {"kind": "report", "name": "Daily"},
        DEV | {"kind": "row_rule", "name": "planted"},
        PROD | {"kind": "user", "name": "planted"},
    ],
    "get_asset_history": [DEV, PROD, PROD | {"name": "Shop"}],
    "get_dashboard": [PROD | {"dashboard": "Shop"}],
    "get_git_history": [{}, PROD | {"dashboard": "Shop"}, {"ref": "first"}],
    "get_health_summary": [DEV],
    "get_task_status": [{}],
    "get_usage": [PROD],
    "list_backups": [{}],
    "list_environments": [{}],
    "list_incidents": [{}],
    "list_maintenance": [{}],
    "read_result": [{}],
    "search_assets": [
        DEV | {"kind": kind} for kind in ("dataset", "report", "row_rule", "role", "user")
    ],
    "search_dashboards": [PROD],
    "search_datasets": [PROD],
    "search_documents": [{"query": "rules"}],
    "show_capabilities": [{}],
}
"""Calls for each tool that a viewer may use."""


def markers(*things):
    return {found.lower() for found in MARKER.findall(json.dumps(localised(things)))}


def drawn(app):
    """All that a page sends to the browser, tables included."""
    assert not app.exception, app.exception
    tables = [table.value.to_csv() for table in app.dataframe]
    return "\n".join([*(str(getattr(node, "proto", "")) for node in app), *tables])


def over_mcp(user, tool):
    async def call():
        async with Client(server_for(require(user), "https://console.example")) as client:
            return await client.call_tool(tool, {})

    return asyncio.run(call()).model_dump(mode="json")


def over_http(user, conversation_id):
    api = TestClient(application, headers={"Authorization": f"Bearer {tokens.issue(user, 'a')}"})
    return api.get("/api/assistant/history", params={"conversation_id": conversation_id}).text


def jobs_read_by(context):
    return [run("get_task_status", context=context, task_id=job.id) for job in records.newest()]


@pytest.fixture
def planted(shop, source, target):
    """An admin has committed, migrated, edited a rule, granted, backed up and checked.

    The rule is a base rule, so it binds Dashwarden's own account. On dev it ends up broken.
    """
    for site in (source, target):
        add_role(site, "plantedrole")
    target.add_user("planteduser", "Gamma")
    clause = "region <> 'plantedclause'"
    add_rule(source, "plantedrule", "orders", clause, role="plantedrole", filter_type="Base")
    address = {"type": "Email", "recipient_config_json": {"target": "plantedrecipient@example.com"}}
    report = add_report(source, "Daily", recipients=[address])
    ran(source, report, "Error", 1, "550 refused: plantedrecipient@example.com")
    for name in ("dev", "prod"):
        mirror.with_history(name).read()
    done("commit_changes", **DEV, **SHOP, message="First")
    done("create_branch", name="first")
    migrate()
    rule = {"kind": "row_rule", "names": ["plantedrule"]}
    done("update_assets", **PROD, **rule, set={"clause": "region <> 'plantededit'"})
    done("grant_access", **PROD, **SHOP, user="planteduser", row_filter="region <> 'plantedfilter'")
    done(
        "update_assets",
        **DEV,
        kind="report",
        names=["Daily"],
        set={"recipients.add": ["plantedadded@example.com"]},
    )
    [(number,)] = source.sql("SELECT id FROM row_level_security_filters")
    body = {"clause": "plantedcolumn = 1", "tables": [source.id("dataset", "orders")]}
    source.api.put(
        f"rowlevelsecurity/{number}", json=body | {"roles": [source.role("plantedrole")]}
    )
    done("commit_changes", **DEV, **SHOP, message="Second")
    done("run_backup", **PROD)


def test_every_tool_of_a_viewer_is_walked():
    assert READS.keys() == {name for name, tool in catalogue().items() if tool.role is Role.VIEWER}


def test_every_kind_is_either_open_to_viewers_or_has_a_topic():
    assert SPECS.keys() - KINDS.keys() == {*ASSETS, "report", "database", "layer", "theme"}


def test_no_page_or_route_takes_a_stored_plan_or_result_as_it_is():
    unredacted = re.compile(r"plan_of\(|change\.(plan|result|reason)\b|job\.(summary|outcome)\b")
    root = Path(FOLDER).parent
    sources = [path for folder in ("pages", "ui", "api") for path in (root / folder).rglob("*.py")]

    assert sources and [path for path in sources if unredacted.search(path.read_text())] == []


def test_no_tool_job_or_webhook_tells_a_viewer_what_an_operator_reads(planted, channel):
    shown = {
        context.user: {
            tool: [run(tool, context=context, **arguments) for arguments in calls]
            for tool, calls in READS.items()
        }
        for context in (OPERATOR, VIEWER)
    }

    seen = {
        user: {tool: markers(each) for tool, each in its.items()} for user, its in shown.items()
    }
    assert {tool: found for tool, found in seen["viewer"].items() if found} == {}
    assert not [o for its in shown["viewer"].values() for o in its if o.code == "INTERNAL_ERROR"]
    for tool, expected in {
        "check_dashboard": {"plantedcolumn"},
        "check_reports": {"plantedrecipient", "plantedcolumn"},
        "check_warehouse_change": {"plantedrule"},
        "compare_environments": {"plantededit", "plantedfilter"},
        "get_asset": {"plantedrule", "plantededit", "plantedadded", "planteduser"},
        "get_asset_history": {"plantededit", "plantedfilter"},
        "get_git_history": {"plantedclause", "plantedcolumn", "plantedrole"},
        "search_assets": {"plantedrule", "plantedrole"},
    }.items():
        assert expected <= seen["operator"][tool], tool
    for tool in READS.keys() - {"read_result", "search_documents"}:
        assert shown["viewer"][tool][0].status == "done", tool
    assert "+  revenue:" in shown["viewer"]["get_git_history"][2].data["diff"]
    assert "an operator can see how" in str(localised(shown["viewer"]["get_asset_history"][1].data))

    for kind, word in [("dataset", "plantedcolumn"), ("report", "plantedrecipient")]:
        assert (
            done("search_assets", context=VIEWER, **DEV, kind=kind, query=word).data["total"] == 0
        )
    assert markers(over_mcp("operator", "get_git_history"))
    assert not markers(over_mcp("viewer", "get_git_history"))
    assert not markers(jobs_read_by(VIEWER))
    assert {"plantedcolumn", "plantedfilter"} <= markers(jobs_read_by(OPERATOR))

    for tool in schedules.SCHEDULABLE:
        arguments = READS.get(tool, [DEV | SHOP])[0]
        schedules.add(
            "admin", tool, arguments, cron="0 3 * * *", time_zone="UTC", webhook=channel.url
        )
    with transaction() as session:
        session.execute(update(Schedule).values(next_run_at=now() - timedelta(days=1)))
    for schedule in schedules.everything():
        steps.perform(job := schedules.claim_run(schedule.id), Context("admin"))
        alerts.send_if_needed(records.get(job))
    assert "2 broken" in str(channel.posts) and not markers(channel.posts)

    users.set_role("admin", "operator", Role.VIEWER)
    assert not markers(jobs_read_by(OPERATOR), run("get_task_status", context=OPERATOR))


def test_no_page_tells_a_viewer_what_an_operator_reads(planted):
    for tool in ("check_dashboard", "check_reports"):
        done(tool, **READS[tool][0])
    waiting = run(
        "revoke_access", confirmed=False, context=OPERATOR, **PROD, **SHOP, user="planteduser"
    )
    opened = {f"change-{each.id}": True for each in change_log.newest(ChangeState, 0, 20)}
    eventually(lambda: reports.of("dev"))

    def assets(user, kind, name, tab):
        app = show(visit("assets", user), **{"assets-kind": kind})
        key = next(key for key in app.session_state if key.startswith(f"assets-{kind}-"))
        place = list(app.dataframe[0].value["name"]).index(name)
        selection = {"selection": {"rows": [place], "columns": [], "cells": []}}
        return show(app, **{key: selection, f"asset-tab-{kind}": tab})

    def pages(user):
        return {
            "changes": show(visit("changes", user), **opened),
            "backups": show(visit("changes", user), **{"changes-tab": "Backups"}),
            "overview": visit("overview", user),
            "dashboard": assets(user, "dashboard", "Shop", "Versions"),
            "dataset": assets(user, "dataset", "orders", "Definition"),
            "report": assets(user, "report", "Daily", "Definition"),
        }

    seen = {page: markers(drawn(app)) for page, app in pages("operator").items()}
    assert {"plantedclause", "plantedfilter", "planteduser", "plantedadded"} <= seen["changes"]
    assert [page for page, found in seen.items() if not found] == ["backups"]

    users.set_role("admin", "operator", Role.VIEWER)  # This viewer also has a request waiting.
    shown = {page: drawn(app) for page, app in pages("operator").items()}
    assert {page: markers(text) for page, text in shown.items() if markers(text)} == {}
    assert "Migrate" in shown["changes"] and "done and verified" in shown["changes"]
    status = done("get_task_status", context=OPERATOR, task_id=waiting.confirmation_id)
    assert status.plan and not markers(status)


def test_a_viewer_reads_sql_and_errors_that_no_rule_of_ours_is_in(shop, source):
    add_rule(source, "plantedrule", "orders", "region <> 'plantedclause'", role="Gamma")
    source.set_metrics("orders", count="COUNT(*)", revenue="SUM(gone)")

    chart = done("get_asset", context=VIEWER, **DEV, name="Regions")
    check = done("check_dashboard", context=VIEWER, **DEV, **SHOP)

    assert "SELECT" in chart.data["sql"]
    assert "gone" in localised(check.data["charts"])[0]["message"]


def test_a_virtual_dataset_does_not_give_away_the_rule_that_it_inherits(shop, source):
    add_rule(source, "plantedrule", "orders", "region <> 'plantedclause'", role="Admin")
    source.add_dataset("all_orders", sql="SELECT * FROM orders")
    source.add_chart("Places", "all_orders", metrics=["count"], groupby=["region"])
    name = "Places" if source.version >= (6, 0) else "Regions"

    seen = [markers(done("get_asset", context=c, **DEV, name=name)) for c in (OPERATOR, VIEWER)]

    assert seen == [{"plantedclause"}, set()]


def test_after_a_demotion_earlier_answers_are_closed_to_the_person_and_their_model(
    shop, source, model
):
    add_rule(source, "plantedrule", "orders", "region <> 'plantedclause'")
    model.will(says("It is filtered by plantedclause."), says("I do not know."))
    chat = Chat("operator", "dev")
    command = {"tool": "get_asset", "arguments": DEV | {"name": "orders"}}
    turns.send("operator", chat.id, "describe orders", command=command)
    chat.rest().say("and in plain words, please?")
    context = Context("operator", conversation_id=chat.id)

    def read(user):
        return [
            export.as_json(user, chat.id),
            export.as_markdown(user, chat.id),
            drawn(visit(user=user, conversation=chat.id)),
        ]

    assert all(map(markers, [*read("operator"), over_http("operator", chat.id)]))
    assert history_search.search("operator", "plantedclause").items
    users.set_role("admin", "operator", Role.VIEWER)

    assert not markers(read("operator"), over_http("operator", chat.id))
    assert all("in plain words" in text for text in read("operator"))
    assert not history_search.search("operator", "plantedclause").items
    assert run("read_result", context=context).code == "REFUSED"
    assert chat.say("say that once more, please").texts[-1] == "I do not know."
    assert not markers(model.requests[-1])
    assert all(map(markers, read("admin")))


def test_a_result_that_declares_nothing_is_redacted_by_its_shape():
    data = {
        "found": [{"kind": "user", "name": "planteduser"}, {"kind": "chart", "name": "Revenue"}],
        "dataset": {"name": "orders", "row_rules": {"plantedrule": {}}},
        "edits": [{"path": "recipients", "old": None, "new": "plantedadded", "diff": None}],
        "rows": [["plantedrow"]],
    }
    result = Result(summary=Text("none"), data=data)

    assert redaction.redacted(result, Role.OPERATOR) == result
    shown = redaction.redacted(result, Role.VIEWER)
    assert not markers(shown) and shown.data["found"] == data["found"][1:]
    assert redaction.redacted(shown, Role.VIEWER) == shown


def test_a_plan_shows_a_viewer_no_prose_whatever_keys_it_gains(shop):
    outline = Request().plan | {"title": Text("none").dump()}
    prose = {
        key: ["plantednote"]
        for key in ("people", "notes", "warnings", "blockers", "by_hand", "novel")
    }

    shown = redaction.outline(outline | prose, Role.VIEWER)

    assert not markers(shown) and shown["objects"] == outline["objects"]


def test_an_export_has_no_secret_and_superset_creates_its_connection(shop, source, target):
    [(address,)] = source.sql("SELECT sqlalchemy_uri FROM dbs")
    connect_args = {"dsn": "planteddsn", "auth": ["bi", "plantedauth"], "timeout": 7}
    connect_args["http_headers"] = {"Cookie": "plantedcookie"}
    extra = {
        "engine_params": {"connect_args": connect_args},
        "metadata_params": {"a": "plantedinfo"},
    }
    with_token = f"{address}{'&' if '?' in address else '?'}sig=plantedtoken"
    source.sql("UPDATE dbs SET extra = ?, sqlalchemy_uri = ?", json.dumps(extra), with_token)

    path = Path(done("export_assets", **DEV, **SHOP).data["path"])

    with ZipFile(path) as archive:
        texts = {name: archive.read(name).decode() for name in archive.namelist()}
    [connection] = [yaml.safe_load(text) for name, text in texts.items() if "/databases/" in name]
    assert not markers(texts)
    assert connection["extra"]["engine_params"] == {"connect_args": {"timeout": 7}}
    if target.version < source.version:
        pytest.skip("Superset's importer refuses the fields of a later release.")
    target.api.post("dashboard/import/", files={"formData": (path.name, path.read_bytes())})
    assert target.charts_on("Shop") == ["Regions", "Revenue"]
    assert ("examples",) in target.sql("SELECT database_name FROM dbs")
