"""Fixtures for two real Supersets, started once and reset before each test that asks for one."""

import os
from pathlib import Path

import pytest

from ops.superset import Superset
from sandbox import DEFAULT_ENGINE, DEFAULT_VERSION, Sandbox


@pytest.fixture(scope="session")
def superset_versions():
    """dev's and prod's, from DASHWARDEN_TEST_SUPERSET: "6.1.0,4.1.2", or one version for both."""
    dev, _, prod = (os.environ.get("DASHWARDEN_TEST_SUPERSET") or DEFAULT_VERSION).partition(",")
    return dev.strip(), (prod or dev).strip()


@pytest.fixture(scope="session")
def superset_engine():
    return os.environ.get("DASHWARDEN_TEST_ENGINE") or DEFAULT_ENGINE


@pytest.fixture(scope="session")
def sandbox(tmp_path_factory, superset_versions, superset_engine):
    if folder := os.environ.get("DASHWARDEN_TEST_SANDBOX"):
        yield Sandbox.attach(Path(folder))
    else:
        folder = tmp_path_factory.mktemp("sandbox")
        with Sandbox(folder, versions=superset_versions, engine=superset_engine) as box:
            yield box


@pytest.fixture
def dev(sandbox):
    sandbox.dev.reset()
    return sandbox.dev


@pytest.fixture
def prod(sandbox):
    sandbox.prod.reset()
    return sandbox.prod


@pytest.fixture
def dev_api(dev):
    with Superset(dev.connection) as api:
        yield api


@pytest.fixture
def prod_api(prod):
    with Superset(prod.connection) as api:
        yield api
