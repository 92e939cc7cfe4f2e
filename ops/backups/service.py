"""Taking a backup, handing it out, and planning its restoration."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from access import audit
from access.readers import LEAST_ROLE, Topic
from access.roles import require
from core.clock import now
from core.errors import DashwardenError, Unavailable
from core.steps import Progress, unwatched
from core.text import Text
from db.columns import short_id
from db.models import Role
from db.session import transaction
from ops import environments, planning
from ops.backups import archive, origin, storage
from ops.backups.archive import Entry, Manifest
from ops.backups.retention import BackupRetention
from ops.changes import consistent_read
from ops.kinds import DASHBOARD
from ops.kinds.resolver import ALL, Resolver
from ops.live import Instance, in_parts
from ops.memos import bases
from ops.objects import Asset, Kind, Scope, State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings, written_ids
from ops.planning.compatibility import broken_charts
from ops.planning.desired import Origin, Promotion
from ops.planning.steps import Step, access_of, promotion_of


class Taken(NamedTuple):
    manifest: Manifest
    counts: Counter[Kind]
    deleted: list[str]
    """The ids of older backups that retention no longer covers."""


def take(
    user: str,
    environment: str,
    dashboards: Sequence[str] | None = None,
    progress: Progress = unwatched,
) -> Taken:
    """Of all dashboards, unless some are named."""
    require(user, Role.OPERATOR)
    server = environments.get(environment).server
    source, backup_id = Instance.of(environment), short_id()
    with storage.drafting(backup_id) as draft:
        blank = Manifest(
            id=backup_id,
            environment=source.name,
            server=server,
            created_at=now(),
            user=user,
            dashboards=[],
            is_whole=not dashboards or ALL in dashboards,
        )
        write = partial(_write, draft, blank, source, dashboards or [ALL], progress)
        manifest, counts = consistent_read.reading(source.name, write)
        if manifest.edited_meanwhile:
            manifest, counts = consistent_read.reading(source.name, write)

    # What a server was left with must not make way for the backups of its successor.
    same = [each for each in storage.listing(source.name).backups if each.server == server]
    expired = BackupRetention.load().expired(same)
    deleted = [backup.id for backup in expired]
    with transaction() as session:
        audit.record(
            session,
            user,
            "backup_taken",
            environment=source.name,
            backup_id=manifest.id,
            deleted=deleted,
        )
    for backup_id in deleted:
        storage.discard(backup_id)
    return Taken(manifest, counts, deleted)


def download(user: str, backup_id: str) -> tuple[str, bytes]:
    """A file name and its content, checked. It holds rules and people's addresses."""
    for topic in (Topic.RULES, Topic.PEOPLE):
        require(user, LEAST_ROLE[topic])
    path = storage.find(backup_id)
    archive.fingerprints(path)
    manifest = origin.traced(archive.manifest_of(path))
    with transaction() as session:
        audit.record(
            session,
            user,
            "backup_downloaded",
            environment=manifest.environment,
            backup_id=manifest.id,
        )
    return path.name, path.read_bytes()


def plan_restore(
    backup_id: str, environment: str, dashboards: Sequence[str] | None, choices: Choices
) -> Plan:
    """Where it was taken, access is put back too. Elsewhere, only what is created gets it."""
    manifest, state = archive.unpack(storage.find(backup_id))
    manifest, target = origin.traced(manifest), Instance.of(environment)
    state = state.closure(_chosen(manifest, state, dashboards or [ALL]))
    at_home = manifest.server == environments.get(target.name).server
    for access in [] if at_home else state.access.values():
        access.embedded_on = None
    title = Text(
        "Restore {dashboards} on {target} from the backup of {time:time}",
        dashboards=planning.named(state),
        target=target.name,
        time=manifest.created_at,
    )
    whole, doubts = _with_ids_resolved(state, manifest)
    taken = Text(
        "{user} took this backup of {environment} on {time:time}.",
        user=manifest.user,
        environment=manifest.environment,
        time=manifest.created_at,
    )
    findings = Findings(notes=[taken], warnings=doubts)
    if manifest.environment == target.name and not at_home:
        findings.warnings.append(
            Text(
                "{target} may have been another server when this backup was taken. What exists "
                "there keeps its owners and roles, and what is created gets them by name.",
                target=target.name,
            )
        )
    steps: list[Step] = [*promotion_of(whole, whole.assets.keys() - state.assets, tops_up=False)]
    steps += access_of(state) if at_home else []
    source = Origin(target.name if at_home else manifest.environment, is_same_server=at_home)
    desired = Desired(
        steps,
        findings,
        source,
        can_hold_rules=manifest.format > 1,
        promotion=Promotion(manifest.server or bases.FILE),
    )
    return planning.plan(title, desired, target, choices)


def _with_ids_resolved(state: State, manifest: Manifest) -> tuple[State, list[Text]]:
    """An id in a backup of format 1 is one of the server where that was taken."""
    source = environments.find(manifest.environment)
    if source and manifest.server not in (None, source.server):
        return state, []
    if manifest.format == 1 and (numbered := written_ids.numbered(state)):
        with suppress(DashwardenError):  # The planner then says what cannot be translated.
            found, needed, doubts = written_ids.resolved(
                numbered, Instance.of(manifest.environment)
            )
            return State.of([*needed.all(), *state.updated(found).all()], state.access), doubts
    return state, []


def _chosen(manifest: Manifest, state: State, references: Sequence[str]) -> list[str]:
    rows = [
        {
            "id": entry.id,
            "uuid": entry.uuid,
            "name": entry.title,
            "slug": state.assets[entry.uuid].content.get("slug"),
        }
        for entry in manifest.dashboards
    ]
    place = Text("backup {id}", id=manifest.id)
    return [str(row["uuid"]) for row in Resolver(DASHBOARD, rows, place).several(references)]


def _write(
    path: Path, blank: Manifest, source: Instance, dashboards: Sequence[str], progress: Progress
) -> tuple[Manifest, Counter[Kind]]:
    """Starts afresh each time. Returns the manifest, and how many of each kind."""
    path.unlink(missing_ok=True)
    source.forget_assets()
    began, scope = now(), source.dashboards(dashboards)
    rows = source.inventory.by_key("dashboard")
    entries = [Entry(id=rows[key]["id"], uuid=key, title=rows[key]["name"]) for key in scope]
    with archive.packing(path) as packer:
        saved, broken = _pack(source, scope, packer, progress)
        edited = source.edited_since_listed(saved)
        manifest = blank.model_copy(
            update={
                "created_at": began,
                "dashboards": sorted(entries, key=lambda entry: (entry.title, entry.uuid)),
                "problems": _problems(broken) + _unseen_rules(source) + _unsteadiness(edited),
                "edited_meanwhile": edited,
            }
        )
        packer.finish(manifest)
    if archive.fingerprints(path) != packer.fingerprints:
        raise _not_restorable()
    return manifest, Counter(saved.values())


def _pack(
    source: Instance, scope: Scope, packer: archive.Packer, progress: Progress
) -> tuple[Scope, list[Asset]]:
    """Returns what was saved, and the charts that have no dataset."""
    saved: dict[str, Kind] = {}
    broken = []
    for part in in_parts(scope, [source], progress):
        state = source.read(part)
        if not all(asset.dependencies.keys() <= state.assets.keys() for asset in state.all()):
            raise _not_restorable()
        new = packer.add(source.with_access(state, identified=True))
        saved |= new.scope
        broken += broken_charts(new)
    return saved, broken


def _unsteadiness(edited: list[str]) -> list[Text]:
    if not edited:
        return []
    return [
        Text(
            "These were edited while the backup was taken, so it may hold parts of two states: "
            "{names}. Back up again when nobody is editing.",
            names=edited,
        )
    ]


def _unseen_rules(source: Instance) -> list[Text]:
    if source.inventory.is_open("row_rule"):
        return []
    return [
        Text(
            "It holds no row-level security rules, because Dashwarden's account on {name} may not "
            "read them. Make that an admin, and back up again.",
            name=source.name,
        )
    ]


def _problems(broken: list[Asset]) -> list[Text]:
    return [
        Text(
            "The chart “{chart}” has lost its dataset, so its dashboards can be restored only "
            "without it. Give it a dataset, and back up again.",
            chart=chart.name,
        )
        for chart in sorted(broken, key=lambda chart: chart.rank)
    ]


def _not_restorable() -> Unavailable:
    return Unavailable(
        Text(
            "The backup would not have been restorable, so it was not kept. Somebody may "
            "have been editing meanwhile: try again."
        )
    )
