"""What is slow to make and the same for every sandbox: installs, example data, blank instances.

An entry's name ends in a digest of all that went into it, so a changed recipe gets a new entry.
Nothing in here is secret.
"""

import hashlib
import json
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from uv import find_uv_bin

from core.text import tr
from sandbox.files import drafting, locked
from sandbox.processes import INSIDE, run, superset_environment
from sandbox.programs import server_folder
from sandbox.releases import Release, release_of
from sandbox.stores import SERVERS, Postgres, SQLite

DATABASES = {"dev": "examples", "prod": "warehouse"}
"""Each instance's one connection. On PostgreSQL, its database has the same name."""

EXAMPLES_FROM = release_of("6.1.0")
"""Earlier releases download their example data, so all of them borrow this one's."""

FEW_EXAMPLES = ("sales_dashboard", "featured_charts", "usa_births_names", "video_game_sales")

PYTHON = (3, 11)
"""The newest on which every release runs."""


@dataclass(frozen=True)
class Template:
    """All that a new instance is copied from."""

    version: str
    all_examples: bool
    engine: str

    metadata: Path
    """A folder with `dev` and `prod`, which are SQLite files or dumps."""

    warehouse: Path


class Cache:
    def __init__(self, folder: Path, progress: Callable[[str], None]) -> None:
        self._folder = folder
        self._progress = progress

    def template(self, release: Release, *, all_examples: bool, engine: str) -> Template:
        examples = self._examples(() if all_examples else FEW_EXAMPLES)
        metadata = self._metadata(release, examples, engine)
        return Template(release.version, all_examples, engine, metadata, examples / "warehouse.db")

    def python(self, release: Release) -> Path:
        """The interpreter of an environment in which `release` is installed."""
        ours_fits = sys.version_info[:2] == PYTHON
        base = str(Path(sys.executable).resolve()) if ours_fits else "{}.{}".format(*PYTHON)

        def install(draft: Path, log: Path) -> None:
            uv = [find_uv_bin(), "--no-progress"]
            run([*uv, "venv", "--relocatable", "--python", base, draft], cwd=draft, log=log)
            options = ["--python", str(draft), "--exclude-newer", release.as_of]
            run([*uv, "pip", "install", *options, *release.requirements], cwd=draft, log=log)

        step = tr("Installing Superset {version} (first start only)", version=release.version)
        recipe = [release.requirements, release.as_of, base]
        venv = self.entry(f"superset-{release.version}", recipe, step, install)
        return venv / "bin" / "python"

    def _examples(self, names: tuple[str, ...]) -> Path:
        python, script = self.python(EXAMPLES_FROM), INSIDE / "examples.py"

        def load(draft: Path, log: Path) -> None:
            run([python, "-I", script, *names], cwd=draft, log=log)

        step = tr("Loading the example data (first start only)")
        return self.entry("examples", [EXAMPLES_FROM, names, script.read_text()], step, load)

    def _metadata(self, release: Release, examples: Path, engine: str) -> Path:
        python, script = self.python(release), INSIDE / "seed.py"

        def seed(draft: Path, log: Path) -> None:
            with _stores_to_seed(engine, draft, examples / "warehouse.db", log) as (uri, job):
                job["assets"] = examples / "assets.json"
                env = superset_environment(draft, secrets.token_urlsafe(42), uri)
                run(
                    [python, "-I", script, json.dumps(job, default=str)],
                    cwd=draft,
                    log=log,
                    env=env,
                )

        step = tr("Setting up Superset {version} (first start only)", version=release.version)
        config = INSIDE / "superset_config.py"
        recipe = [release, examples.name, script.read_text(), config.read_text()]
        return self.entry(f"metadata-{release.version}-{engine}", recipe, step, seed)

    def entry(
        self, name: str, recipe: object, step: str, build: Callable[[Path, Path], None]
    ) -> Path:
        """The entry's folder. It exists only once `build(draft, log)` has run to its end."""
        digest = hashlib.sha256(repr(recipe).encode()).hexdigest()[:12]
        entry = self._folder / f"{name}-{digest}"
        if entry.exists():
            return entry
        self._folder.mkdir(parents=True, exist_ok=True)
        self._progress(step)
        with locked(Path(f"{entry}.lock"), if_taken=self._report_waiting):
            if not entry.exists():
                with drafting(entry) as draft:
                    build(draft, Path(f"{entry}.log"))
        return entry

    def _report_waiting(self) -> None:
        self._progress(tr("Waiting for another sandbox that is doing the same"))


@contextmanager
def _stores_to_seed(
    engine: str, draft: Path, warehouse: Path, log: Path
) -> Iterator[tuple[str, dict[str, Any]]]:
    """The address of an empty metadata store, and what `seed.py` must know about the stores."""
    job: dict[str, Any] = {"warehouses": [f"sqlite:///{warehouse}"] * 2, "catalog": None}
    if engine not in SERVERS:
        yield SQLite(draft, "metadata").uri, job
        return
    with server_folder() as folder, SERVERS[engine].serving(folder, Path(f"{log}.server")):
        metadata = SERVERS[engine](folder, "metadata")
        metadata.create()
        if isinstance(metadata, Postgres):
            stores = [Postgres(folder, name) for name in DATABASES.values()]
            for store in stores:
                store.create_from(warehouse)
            job = {"warehouses": [store.uri for store in stores], "catalog": DATABASES["dev"]}
        yield metadata.uri, job | {"dump": metadata.dump_command, "load": metadata.load_command}
