"""The manual's examples work in the demo, as the tutorial promises.

A `chat` block holds one message on each line, and an `sh` block holds shell commands.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from access.roles import BUILT_IN_ADMIN
from agent.conversation.transcript import CallState
from agent.router import grammar, live_names
from agent.router.names import Names
from cli import demo_home
from core.strict_json import strict_object
from docs import generate
from ops.changes import ledger
from sandbox import demo_stores
from sandbox.files import copy_database
from tests.support.calls import done
from tests.support.chat import Chat
from tests.support.waiting import eventually
from tools.catalogue import catalogue

ONLY_CHECKED = {
    "take a screenshot": "needs Chromium, as in tests/ops/changes/test_pictures.py",
    "validate ": "needs a model",
    "document dataset": "needs a model",
    "slack://": "would post to Slack",
} | ({} if shutil.which("jq") else {"$(jq": "needs jq"})
RUNS_ON_THE_DEMO = re.compile(r"dashwarden (tool|read|route) ")


def examples(page):
    """Yield the kind and the text of each message and each shell command, in the page's order."""
    for kind, block in re.findall(r"^```(chat|sh)\n(.*?)```", page.read_text(), re.S | re.M):
        for text in re.split(r"\n(?! )", block.strip()):  # An indented line continues a command.
            yield kind, text


def runnable(page):
    return [
        (kind, text)
        for kind, text in examples(page)
        if kind == "chat" or RUNS_ON_THE_DEMO.search(text)
        if not any(words in text for words in ONLY_CHECKED)
    ]


PAGES = [generate.FOLDER.parent / "README.md", *sorted(generate.FOLDER.glob("*.md"))]
EXAMPLES = [example for page in PAGES for example in examples(page)]


@pytest.fixture(scope="session")
def saved_demo(tmp_path_factory):
    return tmp_path_factory.mktemp("demo") / "home"


@pytest.fixture
def demo(home, saved_demo, sandbox, dev, prod):
    """The demo as it starts. The first test builds it, and the others get a copy."""
    stores = [store for s in (dev, prod) for store in (s.metadata_store, s.warehouse_store)]
    if saved_demo.exists():
        shutil.copytree(saved_demo, home, dirs_exist_ok=True)
        for store in stores:
            store.restore("demo")
        dev.keep_event_log()
        prod.keep_event_log()
        return
    for tenant in demo_stores.TENANTS:
        (dev.folder / f"{tenant}.db").unlink(missing_ok=True)  # A reset leaves these.
    demo_home.set_up(BUILT_IN_ADMIN, sandbox, "")
    for store in stores:
        store.save("demo")
    shutil.copytree(home, saved_demo, ignore=shutil.ignore_patterns("*.db*"))
    copy_database(home / "dashwarden.db", saved_demo / "dashwarden.db")


def files_for(page, home, folder):
    """Lay out the files that the page expects its reader to have."""
    shutil.copytree(home / "dbt", folder)
    (folder / "orders.csv").write_text("order,paid\n1,yes\n2,no\n")
    text = page.read_text()
    for name, content in re.findall(r"Save this as `(.*?)`:\n\n```\w+\n(.*?)```", text, re.S):
        (folder / name).write_text(content)
    if "export.zip" in text:
        export = done("export_assets", environment="dev", dashboards=["Sales Dashboard"])
        shutil.copy(export.data["path"], folder / "export.zip")
    return folder


def say(chat, message):
    before = len(chat.calls)
    chat.say(message)
    if ledger.in_state(ledger.ChangeState.PENDING):
        chat.decide()
    assert chat.states[before:] == [CallState.DONE], (message, chat.texts[-1])


def run(command, folder):
    script = f'dashwarden() {{ {shlex.quote(sys.executable)} -m dashwarden "$@"; }}\n{command}'
    variables = os.environ | {"PYTHONPATH": str(generate.FOLDER.parent)}
    ended = subprocess.run(
        ["bash", "-c", script], cwd=folder, env=variables, capture_output=True, text=True
    )
    if ended.returncode == 3:
        [request] = ledger.in_state(ledger.ChangeState.PENDING)
        run(f"dashwarden confirm {request.id}", folder)
    else:
        assert ended.returncode == 0, (command, ended.stderr)


@pytest.mark.parametrize("page", [p for p in PAGES if runnable(p)], ids=lambda page: page.stem)
def test_a_pages_examples_succeed_one_after_another(page, demo, home, tmp_path):
    folder, chat = files_for(page, home, tmp_path / "reader"), Chat()
    eventually(lambda: live_names.current().complete)  # A console has read them by now.

    for kind, text in runnable(page):
        if kind == "chat":
            say(chat, text)
        else:
            run(text, folder)


@pytest.mark.parametrize(
    "message",
    [text for kind, text in EXAMPLES if kind == "chat" and any(w in text for w in ONLY_CHECKED)],
)
def test_a_message_that_cannot_run_here_is_a_complete_command(message):
    names = Names(environments=["dev", "prod"], dashboards=["Sales Dashboard"])

    call = grammar.command(message, names)

    assert set(catalogue()[call.tool].required) <= call.arguments.keys()


@pytest.mark.parametrize(
    "command",
    [
        text
        for kind, text in EXAMPLES
        if kind == "sh" and re.search(r"(?<!username )dashwarden \w", text)
    ],
)
def test_a_command_has_valid_options_and_arguments(command):
    words = shlex.split(re.sub(r" > \S+$", "", command.replace("\\\n", "")))
    words = words[[Path(word).name for word in words].index("dashwarden") + 1 :]
    parsers = generate.commands()
    length = 1 if words[0] in parsers else 2

    given = parsers[" ".join(words[:length])].make_context("dashwarden", words[length:]).params

    if words[0] == "tool" and "$(" not in command:
        catalogue()[given["name"]].arguments.model_validate(strict_object(given["args"]))
