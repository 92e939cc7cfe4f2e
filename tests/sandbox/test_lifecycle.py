"""Starting, stopping and starting again, and what goes wrong on the way."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import sandbox as package
from core.errors import InvalidInput, NotFound, Unavailable
from ops.superset import Superset
from sandbox import Sandbox
from sandbox.files import drafting, locked

ROOT = Path(package.__file__).parent.parent

# A tethered command whose own child writes to a pipe of the test's, and so holds it open.
HOLD_PIPE = """
import pathlib, signal, sys
from sandbox.processes import running

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts by ignoring it.
pipe, here = int(sys.argv[1]), pathlib.Path.cwd()
command = ["sh", "-c", f"(echo started > /dev/fd/{pipe}; sleep 600) & wait"]
with running(command, cwd=here, log=here / "log", pass_fds=[pipe]):
    signal.pause()
"""


def python(*arguments, cwd, **options):
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.Popen([sys.executable, *arguments], cwd=cwd, env=env, text=True, **options)


def wait_until_closed(port):
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) != 0:
                return
        time.sleep(0.05)
    pytest.fail(f"Port {port} is still open.")


def test_a_killed_sandbox_starts_again_with_its_data(tmp_path, superset_versions):
    folder = tmp_path / "my sandbox"
    versions = ["--dev", superset_versions[0], "--prod", superset_versions[1]]
    with python("-m", "sandbox", folder, *versions, cwd=tmp_path, stdout=subprocess.PIPE) as parent:
        try:
            assert parent.stdout.readline().startswith("dev http://127.0.0.1:")
            first = Sandbox.attach(folder)
            with Superset(first.prod.connection) as api:
                api.post("dashboard/", json={"dashboard_title": "Kept"})
        finally:
            parent.kill()
    wait_until_closed(first.dev.port)
    wait_until_closed(first.prod.port)

    moved = folder.rename(tmp_path / "moved")
    with pytest.raises(InvalidInput, match="other examples"), Sandbox(moved, all_examples=True):
        pass

    with (
        socket.create_server(("127.0.0.1", first.dev.port)),
        Sandbox(moved, versions=superset_versions) as second,
        Superset(first.prod.connection) as api,
    ):
        assert second.dev.port != first.dev.port
        assert second.prod.connection == first.prod.connection
        assert [row["dashboard_title"] for row in api.list("dashboard")] == ["Kept"]
        assert api.get("database/1/tables/", q={"schema_name": "main"})["count"] > 0
    wait_until_closed(second.dev.port)
    wait_until_closed(second.prod.port)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_grandchildren_end_with_the_parent(tmp_path, ending):
    reader, writer = os.pipe()
    options = {"cwd": tmp_path, "pass_fds": [writer], "stderr": subprocess.DEVNULL}
    with python("-c", HOLD_PIPE, str(writer), **options) as parent, os.fdopen(reader) as pipe:
        os.close(writer)
        assert pipe.readline() == "started\n"
        parent.send_signal(ending)
        assert pipe.read() == ""


def test_a_server_that_fails_to_start_is_reported_with_its_log(tmp_path, superset_versions):
    for name in ("dev", "prod"):
        (tmp_path / f"{name}_config.py").write_text("raise ValueError('a bad setting')")
    with pytest.raises(Unavailable) as failure, Sandbox(tmp_path, versions=superset_versions):
        pass
    assert str(tmp_path / "dev" / "superset.log") in str(failure.value)
    assert "ValueError: a bad setting" in str(failure.value)
    with pytest.raises(NotFound, match="No sandbox is running"):
        Sandbox.attach(tmp_path)


def test_an_unknown_version_is_refused_with_the_known_ones(tmp_path):
    with pytest.raises(InvalidInput, match=r"Choose one of 6\.1\.0, 6\.0\.0, 5\.0\.0, 4\.1\.2"):
        Sandbox(tmp_path, versions=("6.1.0", "3.0"))


def test_somebody_elses_folder_is_left_alone(tmp_path):
    (tmp_path / "dev").mkdir()
    with pytest.raises(InvalidInput, match="not part of a sandbox"), Sandbox(tmp_path):
        pass
    assert list((tmp_path / "dev").iterdir()) == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unavailable, match=r"cannot use .*file"), Sandbox(tmp_path / "file"):
        pass


def test_an_interrupted_build_is_never_used_and_is_cleared_away(tmp_path):
    (tmp_path / "entry.draft-of-a-killed-process").mkdir()
    with pytest.raises(KeyboardInterrupt), drafting(tmp_path / "entry") as draft:
        (draft / "half").touch()
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_second_builder_says_that_it_waits_and_finds_the_work_done(tmp_path):
    waiting = threading.Event()

    def second_builder():
        with locked(tmp_path / "lock", if_taken=waiting.set):
            return (tmp_path / "entry").exists()

    with ThreadPoolExecutor() as pool, locked(tmp_path / "lock", if_taken=pytest.fail):
        found = pool.submit(second_builder)
        waiting.wait()
        (tmp_path / "entry").mkdir()
    assert found.result()
