"""What is slow to make and the same for every sandbox: installs, example data, blank instances.

An entry's name ends in a digest of all that went into it, so a changed recipe gets a new entry.
Nothing in here is secret.
"""

import hashlib
import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from uv import find_uv_bin

from core.text import tr
from sandbox.files import drafting, locked
from sandbox.processes import INSIDE, run, superset_environment
from sandbox.releases import Release, release_of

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

    metadata: Path
    """A folder with `dev.db` and `prod.db`."""

    warehouse: Path


class Cache:
    def __init__(self, folder: Path, progress: Callable[[str], None]) -> None:
        self._folder = folder
        self._progress = progress

    def template(self, release: Release, *, all_examples: bool) -> Template:
        examples = self._examples(() if all_examples else FEW_EXAMPLES)
        metadata = self._metadata(release, examples)
        return Template(release.version, all_examples, metadata, examples / "warehouse.db")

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
        venv = self._entry(f"superset-{release.version}", [release, base], step, install)
        return venv / "bin" / "python"

    def _examples(self, names: tuple[str, ...]) -> Path:
        python, script = self.python(EXAMPLES_FROM), INSIDE / "examples.py"

        def load(draft: Path, log: Path) -> None:
            run([python, "-I", script, *names], cwd=draft, log=log)

        step = tr("Loading the example data (first start only)")
        return self._entry("examples", [EXAMPLES_FROM, names, script.read_text()], step, load)

    def _metadata(self, release: Release, examples: Path) -> Path:
        python, script = self.python(release), INSIDE / "seed.py"

        def seed(draft: Path, log: Path) -> None:
            env = superset_environment(draft, secret_key=secrets.token_urlsafe(42))
            run([python, "-I", script, examples], cwd=draft, log=log, env=env)

        step = tr("Setting up Superset {version} (first start only)", version=release.version)
        config = INSIDE / "superset_config.py"
        recipe = [release, examples.name, script.read_text(), config.read_text()]
        return self._entry(f"metadata-{release.version}", recipe, step, seed)

    def _entry(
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
