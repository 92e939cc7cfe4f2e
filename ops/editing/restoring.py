"""Planning to put an asset back as an earlier version had it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from itertools import pairwise

from sqlalchemy import select

from core.errors import Ambiguous, InvalidInput, NotFound
from core.text import Text
from db.models import AssetVersion
from db.session import transaction
from ops import planning
from ops.kinds import ASSETS
from ops.kinds.datasets import RULES
from ops.live import Instance
from ops.mirror import history, versions
from ops.mirror.versions import asset_of
from ops.mirror.view import View
from ops.objects import Asset, Kind, State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings
from ops.planning.outlook import Outlook
from ops.planning.steps import Put, Step, Supply, access_of


def plan(
    view: View,
    kind: Kind | None,
    name: str,
    choices: Choices,
    *,
    version: int | None,
    at: datetime | None,
    notes: Sequence[Text] = (),
) -> Plan:
    (uuid, kind), *others = history.find(view, kind, name).items()
    if others:
        kinds = [ASSETS[each].title for each in (kind, *dict(others).values())]
        raise Ambiguous(
            Text("“{name}” names several: {kinds}. Say which kind.", name=name, kinds=kinds)
        )
    is_deleted = not view.has(kind, uuid)
    view.refresh(None if is_deleted else [uuid])
    past = view.versions([uuid])[uuid]
    if not past:
        raise NotFound(view.notes_on_unread([uuid])[0])
    chosen = _at(past, at) if at else _numbered(past, version)
    gathered = _Gathered(view, at)
    gathered.add(chosen, with_parts=bool(at) and kind == "dashboard")
    gathered.add_what_lost_them()

    target = Instance.of(view.name)
    state = gathered.state
    for dashboard in state.all("dashboard"):  # Versions do not hold it, so it stays as it is.
        if target.has("dashboard", dashboard.uuid):
            state.access[dashboard.uuid].embedded_on = target.superset.embedding(dashboard.uuid)
    title = Text(
        "Restore the {kind} “{name}” on {target} to version {version}, of {time:exact_time}",
        kind=ASSETS[kind].title,
        name=chosen.name,
        target=target.name,
        version=chosen.version,
        time=chosen.at,
    )
    findings = Findings(
        notes=[*notes], warnings=gathered.warnings + _doubts(past, at) + _rules_kept(state, target)
    )
    if is_deleted and kind == "dashboard":
        findings.notes.append(
            Text("Whether it was embedded is not known, so it comes back without.")
        )

    def check(outlook: Outlook) -> Findings:
        return Findings(warnings=_taken_back(past, chosen) if outlook.objects else [])

    steps: list[Step] = [
        (Supply if uuid in gathered.needed else Put)(asset, state.access[uuid])
        for uuid, asset in state.assets.items()
    ]
    steps += access_of(state.only(gathered.restored))
    return planning.plan(title, Desired(steps, findings, check=check), target, choices)


def can_take_back(past: list[AssetVersion], number: int) -> bool:
    """Whether that is the present version, and restoring the one before would change anything."""
    if [version.version for version in past[-2:]] != [number - 1, number]:
        return False
    old, new = map(asset_of, past[-2:])
    is_same = old and new and old.fingerprint() == new.fingerprint()
    return not is_same or past[-2].access != past[-1].access


class _Gathered:
    """The versions that come back together."""

    def __init__(self, view: View, at: datetime | None) -> None:
        self._view = view
        self._at = at
        self.state = State()
        self.restored: set[str] = set()
        self.needed: set[str] = set()
        """Brought back only because they are missing."""
        self.warnings: list[Text] = []

    def add(self, version: AssetVersion, *, with_parts: bool, is_needed: bool = False) -> None:
        asset = self._keep(version)
        (self.needed if is_needed else self.restored).add(asset.uuid)
        parts = {
            uuid: kind
            for uuid, kind in asset.dependencies.items()
            if with_parts or not self._view.has(kind, uuid)
        }
        self._view.refresh(parts)
        for uuid, past in self._view.versions(parts).items():
            then = _current_at(past, self._at) if self._at else None
            if uuid in self.state.assets:
                continue
            if then and then.content:
                self.add(then, with_parts=with_parts, is_needed=not with_parts)
                self.warnings += _doubts(past, self._at)
            elif not self._view.has(parts[uuid], uuid):
                self.add(_last_whole(past), with_parts=False, is_needed=True)
            else:
                self.warnings.append(
                    Text(
                        "How “{name}” was then is not known, so it stays as it is.",
                        name=past[-1].name,
                    )
                )

    def add_what_lost_them(self) -> None:
        """A deleted chart returns to its dashboards, and a deleted dataset to its charts."""
        returning = {
            uuid for uuid, kind in self.state.scope.items() if not self._view.has(kind, uuid)
        }
        for past in self._changed_since_deletion(returning):
            steps = [(a, b) for a, b in pairwise(past) if _lost(a, b) & returning]
            present = asset_of(past[-1])
            if not steps or present is None or present.uuid in self.state.assets:
                continue
            before = self._with_what_exists(asset_of(steps[0][0]) or present, returning)
            mended = present.regaining(returning, before)
            if mended.dependencies.keys() & returning:
                self.state.assets[present.uuid] = mended
                self.state.access[present.uuid] = versions.access_of(past[-1])
            else:
                self.warnings.append(
                    Text(
                        "The {kind} “{name}” used what comes back, but has been edited since, so "
                        "it stays as it is. Its history has the version from before.",
                        kind=ASSETS[present.kind].title,
                        name=present.name,
                    )
                )

    def _keep(self, version: AssetVersion) -> Asset:
        asset = asset_of(version)
        assert asset is not None
        self.state.assets[asset.uuid], self.state.access[asset.uuid] = (
            asset,
            versions.access_of(version),
        )
        return asset

    def _changed_since_deletion(self, deleted: Collection[str]) -> list[list[AssetVersion]]:
        """The versions of each asset that has changed since, from the one before on."""
        ends = [past[-1].seen_at for past in self._view.versions(deleted).values()]
        if not ends:
            return []
        query = select(AssetVersion.uuid).filter_by(mirror=self._view.mirror.id)
        with transaction() as session:
            uuids = set(session.scalars(query.where(AssetVersion.seen_at >= min(ends))))
        return [
            past[max(0, sum(version.seen_at < min(ends) for version in past) - 1) :]
            for past in self._view.versions(uuids).values()
        ]

    def _with_what_exists(self, asset: Asset, returning: Collection[str]) -> Asset:
        has = self._view.has
        gone = {k for k, kind in asset.dependencies.items() if not (k in returning or has(kind, k))}
        return asset.lacking(gone)


def _numbered(past: list[AssetVersion], number: int | None) -> AssetVersion:
    whole = [version for version in past if version.content]
    if number is None and (earlier := [version for version in whole if version is not past[-1]]):
        return earlier[-1]
    if number is None and past[-1].kind == "dashboard":
        raise NotFound(
            Text(
                "No earlier version of “{name}” itself is known. To put its charts and datasets "
                "back, give a time, or name one of them.",
                name=past[-1].name,
            )
        )
    if number is None:
        raise NotFound(
            Text(
                "No earlier version of “{name}” is known. A backup or a commit may have one.",
                name=past[-1].name,
            )
        )
    if found := [version for version in whole if version.version == number]:
        return found[0]
    raise NotFound(
        Text(
            "“{name}” has no version {version} to restore. Use one of: {known}.",
            name=past[-1].name,
            version=number,
            known=[version.version for version in whole],
        )
    )


def _at(past: list[AssetVersion], at: datetime) -> AssetVersion:
    if (version := _current_at(past, at)) is None:
        raise NotFound(
            Text(
                "No version of “{name}” is known from {time:exact_time}. The earliest is from "
                "{earliest:exact_time}.",
                name=past[-1].name,
                time=at,
                earliest=past[0].at,
            )
        )
    if version.content is None:
        raise InvalidInput(
            Text(
                "“{name}” had been deleted by {time:exact_time}. Give a time before "
                "{deleted:exact_time}.",
                name=version.name,
                time=at,
                deleted=version.after or version.at,
            )
        )
    return version


def _current_at(past: list[AssetVersion], at: datetime) -> AssetVersion | None:
    return next((version for version in reversed(past) if version.at <= at), None)


def _last_whole(past: list[AssetVersion]) -> AssetVersion:
    """A chart may have lost its dataset before it was deleted itself."""
    whole = [version for version in past if version.content]
    sound = [v for v in whole if v.kind != "chart" or "dataset" in (v.content or {})]
    return (sound or whole)[-1]


def _lost(before: AssetVersion, after: AssetVersion) -> set[str]:
    old, new = asset_of(before), asset_of(after)
    return old.dependencies.keys() - new.dependencies.keys() if old and new else set()


def _doubts(past: list[AssetVersion], at: datetime | None) -> list[Text]:
    return [
        Text(
            "“{name}” was edited between {after:exact_time} and {until:exact_time}. It is "
            "restored as it was before.",
            name=version.name,
            after=version.after,
            until=version.at,
        )
        for version in past
        if at and version.after and version.after < at < version.at
    ]


def _rules_kept(state: State, target: Instance) -> list[Text]:
    return [
        Text(
            "The row-level security rules of {dataset} were different then. They stay as they are "
            "now.",
            dataset=dataset.name,
        )
        for dataset in state.all("dataset")
        if target.has("dataset", dataset.uuid)
        and target.rules_on(dataset.uuid) not in (None, dataset.content.get(RULES, {}))
    ]


def _taken_back(past: list[AssetVersion], chosen: AssetVersion) -> list[Text]:
    later = [version for version in past if version.version > chosen.version and version.content]
    if not later:
        return []
    return [
        Text(
            "This takes back {count:# later version|# later versions}, by {authors}.",
            count=len(later),
            authors=list(dict.fromkeys(version.author or history.NOT_KNOWN for version in later)),
        )
    ]
