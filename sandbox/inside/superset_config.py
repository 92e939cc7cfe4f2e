"""Superset's configuration for one instance. Its key and database come from the environment."""

import os
import runpy
import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import event
from sqlalchemy.engine import Engine
from sqlalchemy.pool import QueuePool
from superset.utils.log import DBEventLogger

_home = Path(os.environ["SUPERSET_HOME"])


class _UnsyncedConnection(sqlite3.Connection):
    """Survives a killed process, and does not wait for the disk in case of a power cut."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute("PRAGMA synchronous = OFF")


class _SwitchedEventLogger(DBEventLogger):  # type: ignore[misc]
    """The default turns every request into a write, so it waits for `Instance.keep_event_log`."""

    def log(self, *args: Any, **kwargs: Any) -> None:
        if (_home / "event-log-on").exists():
            super().log(*args, **kwargs)


def _without_sequences(connection: Any, *_: Any) -> None:
    """Flask-AppBuilder 5 makes its sequences with `NO CYCLE`, which MariaDB cannot parse.

    Without them its tables get AUTO_INCREMENT, as they do on MySQL.
    """
    connection.dialect.supports_sequences = False


SQLALCHEMY_DATABASE_URI = os.environ["SANDBOX_METADATA_URI"]
if SQLALCHEMY_DATABASE_URI.startswith("sqlite"):
    SQLALCHEMY_ENGINE_OPTIONS = {
        "connect_args": {"factory": _UnsyncedConnection, "check_same_thread": False, "timeout": 30},
        # By default each request opens the file anew, and parses its schema again.
        "poolclass": QueuePool,
        "pool_size": 8,
    }
if SQLALCHEMY_DATABASE_URI.startswith("mysql"):
    event.listen(Engine, "engine_connect", _without_sequences)
EVENT_LOGGER = _SwitchedEventLogger()
LOG_LEVEL = "WARNING"

# The warehouse may be a SQLite file, which Superset refuses by default.
PREVENT_UNSAFE_DB_CONNECTIONS = False

# Users, roles and grants have no API without it. It is the default only from Superset 6.
FAB_ADD_SECURITY_API = True

FEATURE_FLAGS = {
    "ALERT_REPORTS": True,
    "DASHBOARD_RBAC": True,
    "EMBEDDED_SUPERSET": True,
    "ENABLE_TEMPLATE_PROCESSING": True,
    "TAGGING_SYSTEM": True,
}


def _is_feature_enabled(flag: str, default: bool) -> bool:
    """One flag follows `Instance.apply_rules_in_sql_lab`, so that tests need no restart for it."""
    return default or (flag == "RLS_IN_SQLLAB" and (_home / "RLS_IN_SQLLAB-on").exists())


IS_FEATURE_ENABLED_FUNC = _is_feature_enabled

# Browsers share cookies between the ports of a host.
SESSION_COOKIE_NAME = f"superset_{_home.name}"

# Superset's pages load a telemetry pixel that no setting removes. This policy blocks it.
TALISMAN_CONFIG = {
    "content_security_policy": {"default-src": "'self' 'unsafe-inline' 'unsafe-eval' data: blob:"},
    "force_https": False,
    "session_cookie_secure": False,
}

# dev_config.py and prod_config.py in the sandbox's folder have the last word.
if (_overrides := Path(f"{_home}_config.py")).exists():
    globals().update((k, v) for k, v in runpy.run_path(str(_overrides)).items() if k.isupper())
