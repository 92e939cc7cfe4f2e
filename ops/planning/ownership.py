"""Who has access to each asset once a change is made."""

from collections.abc import Collection

from core.text import Text
from db.columns import Json
from ops.kinds import local_fields
from ops.kinds.fields import without
from ops.kinds.local_fields import FOLDERS
from ops.kinds.roles import ADMIN
from ops.kinds.subjects import is_stand_in
from ops.live import Instance
from ops.objects import Access, Asset, State, Subject
from ops.planning.findings import Findings


def decided(
    wanted: State,
    present: State,
    regranted: Collection[str],
    target: Instance,
    findings: Findings,
    *,
    at_home: bool,
) -> State:
    """Return `wanted` with access for every asset, in the target's own users and roles."""
    translator = _Translator(target, at_home=at_home)
    access = {}
    for uuid, asset in wanted.assets.items():
        if uuid in present.assets and uuid not in regranted:
            access[uuid] = present.access[uuid]
        else:
            access[uuid] = translator.access(
                asset, wanted.access.get(uuid), present.access.get(uuid)
            )
        if folders := access[uuid].local.get(FOLDERS):
            # A column that goes leaves its folder, and that is a step for an undo to take back.
            local = access[uuid].local | {FOLDERS: local_fields.within(folders, asset.content)}
            access[uuid] = access[uuid].model_copy(update={"local": local})
    translator.report(findings)
    return State(assets=wanted.assets, access=access)


class _Translator:
    """Finds the target's counterparts of owners, roles and tags, and notes what has none."""

    def __init__(self, target: Instance, *, at_home: bool) -> None:
        self._target = target
        self._people = target.people
        self._at_home = at_home
        self._strangers: set[str] = set()
        self._roles: set[str] = set()
        self._closed: list[str] = []
        self._embedded: list[str] = []
        self._with_viewers: list[Asset] = []
        self._can_tag: bool | None = None

    def access(self, asset: Asset, given: Access | None, present: Access | None) -> Access:
        given = given or Access()
        if given.viewers:
            # A role opens a dashboard's data, which a viewer gets only by a setting we cannot read.
            self._with_viewers.append(asset)
            admin = {ADMIN: 0} if asset.kind == "dashboard" else {}
            given = given.model_copy(update={"roles": admin})
        self._roles |= {name for name in given.roles if name not in self._people.roles}
        if given.embedded_on is not None and (present is None or present.embedded_on is None):
            self._embedded.append(asset.name)
        roles = given.roles.keys() - self._roles
        if given.roles and not roles:  # With none it would open to all who may read its datasets.
            roles = {ADMIN} & self._people.roles.keys()
            self._closed.append(asset.name)
        return Access(
            owners=self._owners(given.owners, present),
            roles={name: self._people.roles[name] for name in roles},
            tags=given.tags if given.tags and self._tagging() else [],
            embedded_on=given.embedded_on,
            local=(present.local if present else {}) | self._local(given),
        )

    def _local(self, given: Access) -> Json:
        """Return the local fields that may be set: none from another server."""
        local = given.local if self._at_home else {}
        if local.get(FOLDERS) and not self._target.superset.switches.dataset_folders:
            return without(local, FOLDERS)
        return local

    def report(self, findings: Findings) -> None:
        target = self._target.name
        if self._strangers:
            findings.notes.append(
                Text(
                    "These owners have no account on {target}: {names}. What would have no owner "
                    "goes to {account}.",
                    target=target,
                    names=sorted(self._strangers),
                    account=self._people.account.username,
                )
            )
        if self._roles:
            lack = Text(
                "{target} lacks these roles: {roles}.", target=target, roles=sorted(self._roles)
            )
            if self._closed and ADMIN not in self._people.roles:
                findings.blockers.append(
                    Text("{first} {rest}", first=lack, rest=Text("Create them in Superset."))
                )
            elif self._closed:
                rest = Text(
                    "These are limited to the role Admin instead: {names}.", names=self._closed
                )
                findings.warnings.append(Text("{first} {rest}", first=lack, rest=rest))
            else:
                findings.warnings.append(lack)
        self._report_viewers(findings)
        if self._can_tag is False:
            findings.warnings.append(
                Text("Tags are off on {target}, so none are set.", target=target)
            )
        if self._embedded:
            findings.warnings.append(
                Text(
                    "Superset gives these a new embedding id, which the pages that embed them "
                    "will need: {dashboards}.",
                    dashboards=self._embedded,
                )
            )

    def _report_viewers(self, findings: Findings) -> None:
        target = self._target.name
        dashboards = [each.name for each in self._with_viewers if each.kind == "dashboard"]
        if charts := [each.name for each in self._with_viewers if each.kind == "chart"]:
            findings.blockers.append(
                Text(
                    "These charts are limited to their viewers, and {target} would show them to "
                    "all who may read their datasets: {names}. Leave them out, or take their "
                    "viewers away at the source.",
                    target=target,
                    names=charts,
                )
            )
        if dashboards and self._target.superset.switches.dashboard_roles:
            findings.warnings.append(
                Text(
                    "These dashboards are limited to their viewers, which {target} does not have, "
                    "so only the role Admin gets them: {names}. Give access there afterwards.",
                    target=target,
                    names=dashboards,
                )
            )
        elif dashboards:
            findings.blockers.append(
                Text(
                    "These dashboards are limited to their viewers, and DASHBOARD_RBAC is not "
                    "known to be on at {target}, so they could open to more people there: {names}. "
                    "Switch it on, or leave them out.",
                    target=target,
                    names=dashboards,
                )
            )

    def _owners(self, given: list[Subject], present: Access | None) -> list[Subject]:
        found = {owner.id: owner for owner in map(self._counterpart, given) if owner}
        # Having no owner is a state worth restoring, but not one to create elsewhere.
        orphaned = not found and (bool(given) or not self._at_home)
        if orphaned or not self._people.account_is_admin:
            account = self._people.account
            if orphaned or present is None or account.id in present.essence()["owners"]:
                found[account.id] = account
        return [found[key] for key in sorted(found)]

    def _counterpart(self, owner: Subject) -> Subject | None:
        if self._at_home and not (owner.username or owner.email or is_stand_in(owner.id)):
            return owner  # Superset can be told to hide users from its lists.
        if (found := self._people.counterpart(owner)) is None:
            self._strangers.add(owner.name)
        return found

    def _tagging(self) -> bool:
        if self._can_tag is None:
            self._can_tag = self._target.superset.has_tags()
        return self._can_tag
