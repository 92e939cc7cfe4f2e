"""The real dbt, in an environment of its own that is cached as the sandbox's Supersets are."""

import json
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from uv import find_uv_bin

from core.settings import settings
from sandbox.cache import Cache
from sandbox.processes import run

REQUIREMENTS = ("dbt-core==1.10.23", "dbt-postgres==1.11.0")
AS_OF = "2026-12-30"

RUNNER = """
import json, sys
from dbt.cli.main import dbtRunner
for command in json.loads(sys.argv[1]):
    if not (result := dbtRunner().invoke(command)).success:
        sys.exit(f"{command}: {result.exception}")
"""
"""Starting dbt takes longer than a small project does, so one process runs several commands."""


def python():
    base = str(Path(sys.executable).resolve())

    def install(draft, log):
        uv = [find_uv_bin(), "--no-progress"]
        run([*uv, "venv", "--relocatable", "--python", base, draft], cwd=draft, log=log)
        options = ["--python", draft, "--exclude-newer", AS_OF, "--compile-bytecode"]
        run([*uv, "pip", "install", *options, *REQUIREMENTS], cwd=draft, log=log)

    cache = Cache(settings().cache / "sandbox", print)
    return cache.entry("dbt", [REQUIREMENTS, AS_OF, base], "Installing dbt", install) / "bin/python"


class DbtProject:
    """It builds into a schema of the PostgreSQL database at `url`."""

    def __init__(self, folder, url, schema, files):
        self.folder, self.target, address = folder, folder / "target", urlsplit(url)
        output = {
            "type": "postgres",
            "host": address.hostname,
            "port": address.port,
            "user": address.username,
            "password": "",
            "dbname": address.path[1:],
            "schema": schema,
        }
        own = {
            "profiles.yml": {"shop": {"target": "only", "outputs": {"only": output}}},
            "dbt_project.yml": {
                "name": "shop",
                "profile": "shop",
                "models": {"+materialized": "table"},
                "flags": {"send_anonymous_usage_stats": False},
            },
        }
        for name, content in (own | files).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(content if isinstance(content, str) else yaml.dump(content))

    def run(self, *commands):
        arguments = json.dumps([[*each.split(), "--no-version-check"] for each in commands])
        quiet = {"DO_NOT_TRACK": "1", "DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}
        ended = subprocess.run(
            [python(), "-I", "-c", RUNNER, arguments],
            cwd=self.folder,
            env=os.environ | quiet,
            capture_output=True,
            text=True,
        )
        assert ended.returncode == 0, ended.stdout[-3000:] + ended.stderr[-3000:]
        return self

    def manifest(self):
        return json.loads((self.target / "manifest.json").read_text())
