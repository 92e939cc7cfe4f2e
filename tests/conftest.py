import gc
import os

import pytest

from access import users
from access.roles import BUILT_IN_ADMIN
from core import runtime
from core.settings import Settings, settings
from db.models import Role
from ops import environments
from ops.environments.mappings import Side, map_databases
from tests.support.waiting import PATIENCE_SECONDS

pytest_plugins = [
    "tests.support.browser",
    "tests.support.channel",
    "tests.support.fake_target",
    "tests.support.model",
    "tests.support.postgres",
    "tests.support.sandbox",
]

PASSWORD = "a long enough password"

# Not a skip, which would fail under CI: this needs a server that only its user can provide.
collect_ignore = [] if os.environ.get("DASHWARDEN_TEST_LLM") else ["agent/test_real_server.py"]


def pytest_collection_finish():
    """All that the tests import stays, and each full collection would visit it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has its own home, and none sees the developer's settings."""
    for name in [name for name in os.environ if name.startswith("LLM_")] + ["DATABASE_URL"]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setitem(Settings.model_config, "env_file", None)
    monkeypatch.setenv("DASHWARDEN_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DASHWARDEN_EMBEDDING_MODEL", "off")
    monkeypatch.setenv("DASHWARDEN_CHROMIUM", "off")
    monkeypatch.setattr(users, "BCRYPT_ROUNDS", 4)
    monkeypatch.setattr("ui.widgets.slow_work.PATIENCE_SECONDS", PATIENCE_SECONDS)
    settings.cache_clear()
    with runtime.running(grace_seconds=PATIENCE_SECONDS):
        yield tmp_path / "home"
    settings.cache_clear()


@pytest.fixture
def team():
    """One user for each role, named after it, and a second admin."""
    for name, role in [*((role.value, role) for role in Role), ("admin2", Role.ADMIN)]:
        users.add(BUILT_IN_ADMIN, name, role, PASSWORD)


@pytest.fixture
def connected(team, dev, prod, monkeypatch):
    """Both sandbox instances as environments, their databases not yet mapped."""
    monkeypatch.setattr("tools.status.databases.PATIENCE_SECONDS", PATIENCE_SECONDS)
    for instance in (dev, prod):
        environments.save(
            "admin",
            instance.name,
            url=instance.url,
            username=instance.username,
            password=instance.password,
        )


@pytest.fixture
def mapped(connected):
    map_databases("admin", Side("dev", "examples"), Side("prod", "warehouse"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program that the tests need, so a skip there hides a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A test was skipped under CI: {report.longrepr}"
    return report
