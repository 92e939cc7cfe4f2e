"""Files whose SQL names one environment's schemas and catalogs, as releases up to 0.2 wrote."""

from core.text import Text
from db.models import DatabaseMapping
from ops.changes import ledger
from ops.environments import mappings, shared_names, sql_names
from ops.environments.sql_names import Renaming
from ops.git import commits
from ops.git.repository import Repository
from ops.live import Instance
from ops.objects import State
from ops.planning import databases


def in_shared_names(
    state: State, repository: Repository, commit: str, target: Instance
) -> tuple[State, list[Text]]:
    """Return the assets with all their SQL in shared names, and blockers where it cannot be."""
    rows = [row for row in mappings.everything() if row.schemas or row.catalogs]
    if not rows:
        return state, []
    backends = databases.backends_of(target)
    own = shared_names.connections(target.name, backends)
    logical = {dataset.uuid: dataset.content["database"] for dataset in state.all("dataset")}

    def renamings(among: list[DatabaseMapping], *, is_guess: bool) -> dict[str, Renaming]:
        return {
            uuid: _merged([r for r in among if r.logical_name == name], backend, is_guess=is_guess)
            for uuid, name in logical.items()
            for backend in [backends[own[name].database] if name in own else ""]
        }

    suspects, guessed = renamings(rows, is_guess=False).values(), renamings(rows, is_guess=True)
    assets, blockers = [], []
    for asset in state.all():
        text = str(asset.content)
        if not any(each.found_in(text) for each in suspects):
            continue
        change, chosen = commits.change_of(repository.last_to_write(asset.uuid, commit)), guessed
        if change and ledger.plan_of(change).payload.get("has_shared_sql"):
            continue
        if change:
            source = str(change.arguments["environment"]).casefold()
            if its := [row for row in rows if row.environment.casefold() == source]:
                chosen = renamings(its, is_guess=False)
            elif any(row.environment.casefold() == source for row in mappings.everything()):
                continue
        new, unsafe = sql_names.rewritten([asset], chosen)
        assets += new
        # A name that is the target's own is right as it stands.
        if not (change and source == target.name.casefold()):
            blockers += unsafe
    return state.updated(assets), blockers


def _merged(rows: list[DatabaseMapping], backend: str, *, is_guess: bool) -> Renaming:
    """Where it is not known whose names a file has, a shared name is taken for what it says."""
    schemas, catalogs = (
        {
            local: logical
            for names in tables
            for logical, local in names.items()
            if not (is_guess and any(local in other for other in tables))
        }
        for tables in ([row.schemas for row in rows], [row.catalogs for row in rows])
    )
    return Renaming(schemas, catalogs, backend)
