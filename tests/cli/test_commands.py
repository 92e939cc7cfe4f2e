"""The command line's contract, through real processes."""

import json
import socket
import subprocess
import sys

import pytest

from access import audit, sessions
from access.preferences import save_preferences
from ops import environments
from ops.changes import ledger
from ops.environments import mappings
from tests.support.cli import dashwarden
from tools.policy import ToolPolicy

MIGRATION = json.dumps({"source": "dev", "target": "prod", "dashboards": ["USA Births Names"]})


def add_environment(instance, *flags):
    return dashwarden(
        *("env", "add", instance.name, "--url", instance.url, "--username", instance.username),
        *("--password-stdin", *flags),
        stdin=f"{instance.password}\r\n",
    )


def test_the_main_job_from_an_empty_home(dev, prod, prod_api):
    assert "sign-in works" in add_environment(dev).err
    add_environment(prod, "--protected")
    assert dashwarden("env", "map", "dev:examples", "prod:warehouse").returncode == 0

    asked = dashwarden("ask", "migrate Sales Dashboard from dev to prod", "--json")
    (request,) = [event for event in asked.lines if event["type"] == "confirm_required"]
    assert (asked.returncode, prod_api.list("dashboard")) == (0, [])
    confirmed = dashwarden("confirm", request["confirmation_id"], "--json")

    types = [event["type"] for event in confirmed.lines if event["type"] != "activity"]
    assert types == ["confirm_resolved", "tool_end", "stream_token"]
    assert {event["conversation_id"] for event in confirmed.lines} == {request["conversation_id"]}
    assert [row["dashboard_title"] for row in prod_api.list("dashboard")] == ["Sales Dashboard"]
    assert all(
        "os_user" in entry.details for entry in audit.of_conversation(request["conversation_id"])
    )


def test_tool_stops_at_the_plan_unless_told_yes(mapped):
    planned = dashwarden("tool", "execute_migration", "--args", MIGRATION)
    assert (planned.returncode, planned.out) == (3, "")
    assert "+ dashboard USA Births Names" in planned.err and "dashwarden confirm" in planned.err

    applied = dashwarden("tool", "execute_migration", "--args", MIGRATION, "--yes", "--json")

    assert (applied.returncode, applied.lines[0]["status"]) == (0, "done")
    assert ledger.get(applied.lines[0]["change_id"]).state == "applied"


def test_four_eyes_holds_on_the_command_line(mapped):
    environments.save("admin", "prod", four_eyes=True)

    asked = dashwarden("tool", "execute_migration", "--args", MIGRATION, "--yes", "--json")
    request = asked.lines[0]["confirmation_id"]

    assert (asked.returncode, asked.lines[0]["status"]) == (3, "needs_confirmation")
    (refusal,) = dashwarden("confirm", request, "--json").lines
    assert refusal["status"] == "refused" and "four eyes" in refusal["summary"]
    assert dashwarden("confirm", request, "--user", "admin", "--json").lines[0]["status"] == "done"


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["list_environments", "--args", "{oops"], "failed"),
        (["execute_migration", "--args", MIGRATION, "--user", "viewer"], "refused"),
        (["list_environments", "--user", "stranger"], "refused"),
    ],
)
def test_tool_reports_a_failure_as_json_too(team, arguments, status):
    ended = dashwarden("tool", *arguments, "--json")

    assert (ended.returncode, ended.lines[0]["status"]) == (1, status)


def test_a_missing_argument_is_named_as_args_takes_it(connected):
    hint = "`dashwarden tool restore_backup`: backup_id."

    assert hint in dashwarden("ask", "restore a backup to prod").err
    assert hint in dashwarden("tool", "restore_backup", "--args", '{"environment": "prod"}').err


def test_repeating_env_add_keeps_what_is_not_given(mapped, prod):
    environments.save("admin", "prod", protected=True, four_eyes=True)

    ended = dashwarden("env", "add", "prod", "--no-four-eyes")

    assert "sign-in works" in ended.err
    assert (environments.get("prod").protected, environments.get("prod").four_eyes) == (True, False)
    assert len(mappings.everything()) == 2


def test_user_add_reads_the_password_and_refuses_a_second_of_the_name():
    command = ("user", "add", "Vera", "--role", "operator", "--password-stdin")

    assert dashwarden(*command, stdin=" pass phrase \n").returncode == 0
    assert sessions.holder(sessions.sign_in("vera", " pass phrase ")).role == "operator"
    assert "exists already" in dashwarden(*command, stdin="another password").err


def test_doctor_names_the_fix_and_fails(connected):
    environments.save("admin", "prod", password="wrong")

    ended = dashwarden("doctor")

    assert ended.returncode == 1
    assert "✓ dev:" in ended.err and "✗ prod:" in ended.err and "LLM_BASE_URL" in ended.err


def test_serve_refuses_a_taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ended = dashwarden("serve", "--port", taken.getsockname()[1])

    assert (ended.returncode, "--port" in ended.err) == (1, True)


def test_the_demo_leaves_a_home_in_real_use_alone(connected):
    ended = dashwarden("demo")

    assert (ended.returncode, "DASHWARDEN_HOME" in ended.err) == (1, True)


HEAVY = {
    "streamlit",
    "langgraph",
    "langchain_core",
    "openai",
    "torch",
    "pandas",
    "numpy",
    "alembic",
}


def modules_of(*arguments):
    """Return the modules that a command has loaded when it ends."""
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); "
        "from dashwarden.launcher import main; main()"
    )
    ended = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True)
    return set(ended.stdout.decode().split())


def test_a_plain_read_loads_only_its_own_tool_and_no_heavy_library(team):
    loaded = modules_of("tool", "list_environments")

    assert {name for name in loaded if "tools.library." in name} == {"tools.library.console"}
    assert not loaded & (
        HEAVY | {"rich", "sqlglot", "yaml", "ops.planning", "documents", "agent.turn"}
    )


def test_a_migration_loads_only_its_own_tool_and_nothing_of_the_chat(team):
    loaded = modules_of("tool", "execute_migration", "--args", MIGRATION)

    assert {name for name in loaded if "tools.library." in name} == {"tools.library.changes"}
    assert not loaded & (HEAVY | {"documents", "agent.turn"})


def test_a_query_that_waits_for_confirmation_is_shown(fake_target):
    save_preferences("admin", ToolPolicy(confirmed=["run_sql"]))
    arguments = json.dumps({"environment": "prod", "database": "d", "sql": "SELECT 4242"})

    by_tool = dashwarden("tool", "run_sql", "--args", arguments)
    by_chat = dashwarden("ask", 'run sql "SELECT 4242" in database shop on prod')

    for asked in (by_tool, by_chat):
        assert "SELECT 4242" in asked.err and "dashwarden confirm" in asked.err
