"""The order of writes in which, after any one request, nobody sees more than before or after.

What narrows access goes first, and what widens it last. Rules and memberships can do either, so
each is tried on a copy of the rights. Where no order will do, as when two rules on one dataset get
new clauses, the dashboards concerned are drafts for the while, and a rule that lets no row
through, the curtain, covers the datasets.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from core.names import fold
from ops.kinds.datasets import RULES
from ops.kinds.roles import GRANTS
from ops.kinds.sets import stepped
from ops.objects import KINDS, Access, Edit, Kind, State, Subject, Transition
from ops.permissions import forecast, gains
from ops.permissions.gains import Comparison, Gain
from ops.permissions.rights import Rights
from ops.planning.access import AccessReview


@dataclass(frozen=True)
class Schedule:
    narrowing: list[Transition]
    """The first stages. They only take away, and so are safe whatever else happens."""

    rest: list[Transition]

    hidden: Collection[str] = ()
    """The dashboards that are drafts meanwhile."""

    curtained: Collection[str] = ()
    """The datasets that show no rows meanwhile."""

    relies_on_order: bool = False
    """Some write would show too much if it landed alone, as a late one does after a rollback."""

    @property
    def stages(self) -> list[Transition]:
        return self.narrowing + self.rest


def schedule(review: AccessReview) -> Schedule:
    course = _Course(review, hidden=())
    if hidden := course.worth_hiding():
        course = _Course(review, hidden)
    may_draw = bool(course.exposed) and review.target.inventory.is_open("row_rule")
    curtained = course.exposed if may_draw else set()
    relies_on_order = bool(hidden or curtained) or course.has_unsafe_stage()
    return Schedule(course.narrowing, course.rest, hidden, curtained, relies_on_order)


@dataclass
class _Edits:
    """The edits of records, split by when their parts can be made."""

    takes: list[Edit] = field(default_factory=list)
    new_roles: list[Edit] = field(default_factory=list)
    either_way: list[Edit] = field(default_factory=list)
    gives: list[Edit] = field(default_factory=list)
    """Also the whole of each edit, of which whatever is made by then is passed over."""
    old_roles: list[Edit] = field(default_factory=list)

    def add(self, edit: Edit, *, one_role_at_a_time: bool) -> None:
        if edit.kind == "row_rule":
            self.either_way.append(edit)
        elif edit.kind == "role":
            self._add_role(edit)
        elif edit.kind == "user":
            self._add_user(edit, one_role_at_a_time)
        else:
            self._add_report(edit)

    def _add_report(self, edit: Edit) -> None:
        if edit.before and _switches_off(edit):
            self.takes.append(edit.part(active=False))
        self.gives.append(edit)

    def _add_role(self, edit: Edit) -> None:
        nothing = forecast.EMPTY["role"]
        if edit.after is None:
            self.old_roles.append(edit)
        elif edit.before is None:
            self.new_roles.append(edit.model_copy(update={"after": nothing}))
            grants = {key: edit.after.get(key, []) for key in GRANTS}
            self.gives.append(edit.model_copy(update={"before": nothing, "after": grants}))
        else:
            kept = {key: _common(*edit.step(key)) for key in edit.changed.intersection(GRANTS)}
            self.takes.append(edit.part(**kept))
            self.gives.append(edit)

    def _add_user(self, edit: Edit, one_role_at_a_time: bool) -> None:
        if _switches_off(edit):
            self.takes.append(edit.part(active=False))
        old, new = edit.step("roles")
        if one_role_at_a_time:
            joined, left = sorted({*new} - {*old}), sorted({*old} - {*new})
            self.either_way += [edit.part(roles=stepped(old, [], [role])) for role in joined]
            self.either_way += [edit.part(roles=stepped(old, [role], [])) for role in left]
        elif old != new:
            self.either_way.append(edit.part(roles=new))
        self.gives.append(edit)


class _Course:
    """Lays the stages out, and follows the rights through them if the transition bears on any."""

    def __init__(self, review: AccessReview, hidden: Collection[str]) -> None:
        self._whole = whole = review.transition
        self._before = self._now = review.at_worst or Rights()
        self._after = forecast.after(self._before, whole)
        self._is_followed = review.at_worst is not None
        self._excess: list[Gain] = []
        self.rest: list[Transition] = []

        edits = _Edits()
        for edit in whole.edits:
            edits.add(
                edit, one_role_at_a_time=not review.target.superset.release.edits_users_safely
            )
        narrowed = _narrowed(whole, hidden)
        defined = _defined(whole.new, narrowed, review)

        self._make(_of_edits(edits.takes))
        self._make(_between(whole.old, narrowed))
        self.narrowing, self.rest = self.rest, []
        self._make(_of_edits(edits.new_roles))
        later = self._make_those_that_only_narrow(edits.either_way)
        self._define(_between(narrowed, defined))
        self._make_in_a_safe_order(later)
        self._make(_of_edits(edits.gives))
        self._make(_between(defined, whole.new))
        self._make(Transition(removed=whole.removed))
        self._make(_of_edits(edits.old_roles))

    @property
    def exposed(self) -> set[str]:
        """The datasets of which somebody would see too much at some point."""
        found = {uuid for gain in self._excess for uuid, _ in gain.rows}
        found |= {
            uuid for gain in self._excess for uuid in gain.shown | gain.datasets | gain.loosened
        }
        return found & self._before.datasets.keys()

    def worth_hiding(self) -> set[str]:
        """Return the dashboards that change, and would let somebody see too much on the way."""
        before, after, exposed = self._before, self._after, self.exposed
        opened = {uuid for gain in self._excess for uuid in gain.dashboards}
        return {
            uuid
            for uuid in self._whole.old.assets.keys() & before.dashboards.keys()
            if before.dashboards[uuid].published
            if before.dashboards[uuid] != after.dashboards.get(uuid)
            if uuid in opened
            or any(exposed.intersection(each.behind_gate.get(uuid, ())) for each in (before, after))
        }

    def has_unsafe_stage(self) -> bool:
        """Without its dataset, a late import makes one from its stub, and that has no rules."""
        if any(asset.content.get(RULES) for asset in self._whole.created.all("dataset")):
            return True
        parts = (part for stage in self.rest for part in _parts(stage) if self._is_followed)
        return any(self._beyond(forecast.after(self._before, part)) for part in parts)

    def _make(self, stage: Transition) -> None:
        if stage.is_empty:
            return
        self.rest.append(stage)
        for part in _parts(stage) if self._is_followed else ():
            self._now = forecast.after(self._now, part)
            self._excess += self._beyond(self._now)

    def _make_those_that_only_narrow(self, edits: list[Edit]) -> list[Edit]:
        """Return the others. A rule is deleted only once nothing is left that it may narrow."""
        people = gains.audience(self._before, self._after)
        later = []
        for edit in sorted(edits, key=lambda edit: edit.kind != "row_rule"):
            stage = _of_edits([edit])
            step = Comparison(self._now, forecast.after(self._now, stage))
            waits = (
                edit.after is None or self._whole.created.assets.keys() & edit.step("datasets")[1]
            )
            if waits or any(map(step.gain, people)):
                later.append(edit)
            else:
                self._make(stage)
        return later

    def _make_in_a_safe_order(self, edits: list[Edit]) -> None:
        stages = [_of_edits([edit]) for edit in sorted(edits, key=lambda e: e.after is None)]
        while stages:
            safe = (each for each in stages if not self._beyond(forecast.after(self._now, each)))
            stages.remove(stage := next(safe, stages[0]))
            self._make(stage)

    def _define(self, stage: Transition) -> None:
        """Datasets reach their places one by one, and lend their rules to none on the way."""
        start = self._now
        end = forecast.after(start, _of_kind(stage, "dataset"))
        arriving = {fold(asset.name) for asset in stage.new.all("dataset")}
        moving = {
            uuid
            for uuid in self._whole.old.assets.keys() & start.datasets.keys()
            for dataset in [start.datasets[uuid]]
            if dataset.place != end.datasets[uuid].place
            or (uuid in self._whole.removed and fold(dataset.name) in arriving)
        }
        # Another database is set by a request of its own, while the old SQL is still there.
        halfway = {
            uuid: replace(end.datasets[uuid], sql=start.datasets[uuid].sql)
            for uuid in moving
            if end.datasets[uuid].place.database != start.datasets[uuid].place.database
        }
        for datasets in (
            (start.datasets, end.datasets, {**end.datasets, **halfway}) if moving else ()
        ):
            aside = {uuid: replace(datasets[uuid], lends_rules=False) for uuid in moving}
            rules = (start if datasets is start.datasets else end).rules
            self._excess += self._beyond(
                replace(start, datasets={**datasets, **aside}, rules=rules)
            )
        self._make(stage)

    def _beyond(self, rights: Rights) -> list[Gain]:
        return gains.excess(rights, self._before, self._after)


def _narrowed(whole: Transition, hidden: Collection[str]) -> State:
    """Return the old assets with no more owners, roles and publicity than they will keep.

    A dashboard keeps its last role, as it would open to everybody without one.
    """
    assets, access = dict(whole.old.assets), dict(whole.old.access)
    for uuid, old in whole.old.assets.items():
        if old.kind == "chart":  # Its owners get no data by it.
            continue
        if uuid in hidden or not whole.new.assets.get(uuid, old).is_published:
            assets[uuid] = old.unpublished()
        was, will_be = access[uuid], whole.new.access.get(uuid, access[uuid])
        staying = will_be.essence()["owners"]
        kept = {
            "owners": [owner for owner in was.owners if owner.id in staying],
            "roles": {k: v for k, v in was.roles.items() if k in will_be.roles} or was.roles,
        }
        access[uuid] = was.model_copy(update=kept)
    return State(assets=assets, access=access)


def _defined(new: State, narrowed: State, review: AccessReview) -> State:
    """Return the new definitions, with the access that has been left to them.

    Import can give a new dashboard no roles, so one that is to have some arrives as a draft.
    """
    assets, access = [], {}
    for uuid, asset in new.assets.items():
        if old := narrowed.assets.get(uuid):
            is_open, access[uuid] = old.is_published, narrowed.access[uuid]
        else:
            is_open = not new.access[uuid].roles
            access[uuid] = Access(owners=[Subject(id=review.target.superset.user_id(), name="")])
        if asset.kind == "chart":
            access[uuid] = new.access[uuid]
        assets.append(asset if is_open else asset.unpublished())
    return State.of(assets, access)


def _between(old: State, new: State) -> Transition:
    """Return the stage that leads from one to the other, without the assets that are alike."""
    differing = [
        uuid
        for uuid, asset in new.assets.items()
        if uuid not in old.assets
        or not old.assets[uuid].satisfies(asset)
        or old.access[uuid].essence() != new.access[uuid].essence()
    ]
    return Transition(old, new.only(differing))


def _parts(stage: Transition) -> Iterator[Transition]:
    """Yield it as it is written: datasets before charts and dashboards, and deleted in reverse."""
    for kind in reversed(KINDS):
        if stage.new.all(kind):
            yield _of_kind(stage, kind)
    if stage.edits or stage.removed:
        yield Transition(removed=stage.removed, edits=stage.edits)


def _of_kind(stage: Transition, kind: Kind) -> Transition:
    return Transition(stage.old, stage.new.only(asset.uuid for asset in stage.new.all(kind)))


def _of_edits(edits: list[Edit]) -> Transition:
    return Transition(edits=[edit for edit in edits if not edit.is_empty])


def _switches_off(edit: Edit) -> bool:
    return "active" in edit.changed and not (edit.after or {})["active"]


def _common(old: list[str], new: list[str]) -> list[str]:
    return [each for each in old if each in new]
