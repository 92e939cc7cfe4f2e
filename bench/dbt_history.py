"""Replays a dbt project's history, and holds each forecast against the catalog that followed.

    python -m bench.dbt_history PATH_OF_A_CLONE [BRANCH]

Each commit of the branch must have `manifest.json` and `catalog.json` at its top. Every table
counts as read by Superset. A loss is a column, or a whole table, that the next catalog lacks.
"""

import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise
from pathlib import Path

from bench.report import figure, heading
from core.names import fold
from ops.live.warehouse import Place
from ops.warehouse import artifacts, from_dbt
from ops.warehouse.differences import Comparison
from ops.warehouse.project import Project

Loss = tuple[str, str | None]

CASES = {
    "Both catalogs": (True, True),
    "Only production's catalog": (True, False),
    "No catalog": (False, False),
}


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    history = list(projects(Path(sys.argv[1]), sys.argv[2] if sys.argv[2:] else "gh-pages"))
    for case, catalogs in CASES.items():
        tally, wrong = Counter[str](), []
        for (_, before), (commit, after) in pairwise(history):
            found = forecast(before, after, *catalogs)
            for verdict, loss in judged(found, before, after):
                tally[verdict] += 1
                wrong += [f"{commit} {verdict}: {loss}"] * (verdict in ("Misses", "False alarms"))
            tally["Tables not judged"] += len(found.doubts)
            tally.update(
                "Sure renames" if each.is_sure else "Guesses"
                for each in found.differences
                if each.new
            )
        heading(f"{case}, {len(history) - 1} changes")
        for name in dict.fromkeys(["Hits", "Misses", "False alarms", *sorted(tally)]):
            figure(name, tally[name])
        print(*wrong, sep="\n")


def projects(clone: Path, branch: str) -> Iterator[tuple[str, Project]]:
    def git(*arguments: str) -> bytes:
        return subprocess.run(
            ["git", "-C", clone, *arguments], capture_output=True, check=True
        ).stdout

    with tempfile.TemporaryDirectory() as folder:
        for commit in git("log", "--reverse", "--format=%h", branch).decode().split():
            for name in artifacts.VERSIONS:
                Path(folder, name).write_bytes(git("show", f"{commit}:{name}"))
            yield commit, artifacts.read(Path(folder), commit)


def forecast(before: Project, after: Project, has_old: bool, has_new: bool) -> Comparison:
    """Production's catalog also plays the warehouse, for where the code does not tell."""
    built = {key: each for key, each in before.models.items() if each.is_ours and each.built}
    places = {key: [Place("", None, each.schema, each.table)] for key, each in built.items()}
    live = {places[key][0]: each.built for key, each in built.items()}
    old, new = (p if has else _bare(p) for p, has in [(before, has_old), (after, has_new)])
    return from_dbt.compare(old, new, places, live.get)


def judged(found: Comparison, before: Project, after: Project) -> Iterator[tuple[str, Loss]]:
    old, new = _tables(before), _tables(after)
    unbuilt = {f"{e.schema}.{e.table}" for e in after.models.values() if e.is_ours} - new.keys()
    lost: set[Loss] = {(table, None) for table in old.keys() - new.keys() - unbuilt}
    lost |= {(table, name) for table in old.keys() & new.keys() for name in old[table] - new[table]}
    told = {(str(e.table), e.column and fold(e.column)) for e in found.differences if not e.types}
    doubted = {each.name for each in found.doubts}
    for loss in sorted(lost | told, key=str):
        if loss in lost:
            unsaid = "Losses in tables not judged" if loss[0] in doubted else "Misses"
            yield "Hits" if loss in told else unsaid, loss
        elif loss[1] and loss[0] not in new:
            yield "Forecasts that no catalog can check", loss
        else:
            yield "False alarms", loss


def _tables(project: Project) -> dict[str, set[str]]:
    built = [each for each in project.models.values() if each.is_ours and each.built]
    return {f"{each.schema}.{each.table}": set(map(fold, each.built or {})) for each in built}


def _bare(project: Project) -> Project:
    bare = deepcopy(project)
    for model in bare.models.values():
        model.built = None
    return bare


if __name__ == "__main__":
    main()
