"""A promotion's assets, merged with what the target has made of them since the last one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from core.errors import InvalidInput
from core.names import fold, some
from core.text import Text
from ops import environments
from ops.environments import shared_names
from ops.kinds import SPECS
from ops.kinds.fields import without
from ops.live import Instance
from ops.memos import Memo, bases, pins
from ops.memos.bases import Base
from ops.memos.pins import Pin
from ops.merging import ABSENT, Difference, Fields, Use, merge
from ops.numbers import saved_query
from ops.objects import Asset, State
from ops.plan import Choices, FieldChoice
from ops.planning import compatibility, databases
from ops.planning.decisions import Decision, Versions
from ops.planning.desired import Desired, Origin
from ops.planning.findings import Findings
from ops.planning.steps import Supply, of_kind


@dataclass
class Merged:
    state: State
    decisions: list[Decision] = field(default_factory=list)
    memos: list[Memo] = field(default_factory=list)
    """The new bases."""

    unbased: list[Asset] = field(default_factory=list)
    """Those that differ on the target, where it is not known which side has changed."""


class Merging:
    """`given` has the assets in the origin's names, and `renamed` their UUIDs on the target."""

    def __init__(
        self,
        desired: Desired,
        given: State,
        renamed: Mapping[str, str],
        target: Instance,
        choices: Choices,
        findings: Findings,
    ) -> None:
        assert desired.promotion is not None
        self._source = desired.promotion.source
        origin = desired.origin or Origin(target.name)
        self._origin = origin.environment if origin.environment != target.name else None
        self._given, self._target = given, target
        self._choices, self._findings = choices, findings
        shared = shared_names.aliases(self._origin) if self._origin else {}
        self._renamed = renamed
        self._here = {k: renamed.get(shared.get(k, k), shared.get(k, k)) for k in given.assets}
        self._supplied = {self._here[step.asset.uuid] for step in of_kind(Supply, desired.steps)}
        self._server = environments.get(target.name).server

    def merged(self, state: State) -> Merged:
        target, result = self._target, Merged(state)
        present = target.skim(state.scope)
        earlier = bases.of(target.name, state.assets.keys() | present.assets.keys())
        known = {uuid: self._latest_of_pair(its) for uuid, its in earlier.items()}
        returning = self._from_the_other_side(known)
        known |= returning
        pinned, names = self._pins(), present.names | state.names
        edited = {
            chart.uuid
            for chart in present.all("chart")
            if chart.uuid in known and known[chart.uuid].fingerprint != chart.fingerprint()
        }
        assets: dict[str, Asset] = {}
        gone = self._deleted(state, known, names, result)
        for source in state.only(state.assets.keys() - gone).all():
            uuid, own = source.uuid, present.assets.get(source.uuid)
            new = next_base = source
            if own and not own.satisfies(source):
                new = self._pinned(source, own, pinned.get(uuid, []))
            if own and uuid in self._supplied:
                assets[uuid] = new
                continue
            is_as_we_left_it = (
                own and uuid in earlier and earlier[uuid][0].fingerprint == own.fingerprint()
            )
            if own and new.fingerprint() != own.fingerprint():
                base = known[uuid].version_of(own, source) if uuid in known else None
                base = own if is_as_we_left_it and not self._keeps else base
                base = base and pins.taken_from(own, base, pinned.get(uuid, []))
                result.unbased += [] if base else [source]
                versions = Versions(base, new, own, names, was_promoted=uuid in known)
                new, next_base = self._merged(versions, edited, result)
                next_base = pins.taken_from(source, next_base, pinned.get(uuid, []))
            assets[uuid] = new
            result.memos += self._new_base(next_base, earlier.get(uuid, []), uuid in returning)
        self._check_choices(state, result.decisions)
        result.state = State.of(assets.values(), state.access)
        if self._source == self._server:
            self._findings.warnings += pins.overwritten(target.name, present, result.state)
        return result

    def missing(self, result: Merged) -> list[Text]:
        """Say what the merged assets need, and was chosen to stay deleted."""
        is_open = any(each.use is None for each in result.decisions)
        has_deletions = any(not each.difference.address for each in result.decisions)
        if is_open or not has_deletions:
            return []
        return compatibility.missing_references(result.state, self._target)

    def origin_uuid(self, uuid: str) -> str:
        return next((theirs for theirs, ours in self._here.items() if ours == uuid), uuid)

    @property
    def _keeps(self) -> bool:
        return self._choices.target_edits == "keep"

    def _latest_of_pair(self, earlier: list[Base]) -> Base:
        """With none from this source, any will do: all that differs from it is the target's."""
        same = (base for base in earlier if base.source == self._source != self._server)
        return next(same, earlier[0])

    def _from_the_other_side(self, known: Mapping[str, Base]) -> dict[str, Base]:
        """Return the bases of promotions in the opposite direction, where those are the latest."""
        if self._origin is None:
            return {}
        later = {
            uuid: base
            for uuid, its in bases.of(self._origin, self._given.assets).items()
            for base in its
            for ours in [known.get(self._here[uuid])]
            if base.source in (self._server, "") and base.content is not None
            if ours is None or (base.source and (ours.source != self._source or ours.at < base.at))
        }
        if not later:
            return {}
        old = self._given.updated(
            self._given.assets[uuid].holding(base.content or {}) for uuid, base in later.items()
        )
        moved = databases.on_target(old, self._origin, self._target, Findings())
        assets = moved.renamed(self._renamed).assets
        return {
            here: Base.of(assets[here], self._source)
            for here in map(self._here.__getitem__, later)
            if here in assets
        }

    def _pins(self) -> dict[str, list[Pin]]:
        """Return the fields in which the target keeps its values: its own, and the origin's."""
        if self._source == self._server:  # A backup is put back as it was taken.
            return {}
        found = pins.of(self._target.name)
        for uuid, its in pins.of(self._origin).items() if self._origin else ():
            found[self._here.get(uuid, uuid)] += its
        return found

    def _pinned(self, source: Asset, own: Asset, pinned: list[Pin]) -> Asset:
        new, findings = pins.taken_from(own, source, pinned), self._findings
        ours = {pin.key for pin in pins.of(self._target.name)[own.uuid]} if pinned else set()
        held = [pin for pin in pinned if pin.key in ours]
        findings.warnings += [pins.gone(p, self._target.name) for p in held if p.is_gone_from(new)]
        if paths := [
            p.path for p in held if Fields(source).get(p.address) != Fields(new).get(p.address)
        ]:
            findings.notes.append(
                Text("“{name}” keeps its pinned values: {paths}.", name=own.name, paths=paths)
            )
        return _with_its_query(new, new, own) if pinned else new

    def _deleted(
        self, state: State, known: Mapping[str, Base], names: Mapping[str, str], result: Merged
    ) -> set[str]:
        """Return the assets that the target has deleted since, and that stay so."""
        gone, returning = set(), set[str]()
        for asset in state.all() if self._keeps else []:
            uuid = asset.uuid
            if uuid not in known or uuid in returning or self._target.has(asset.kind, uuid):
                continue
            versions = Versions(None, asset, None, names, was_promoted=True)
            difference = Difference((), known[uuid].fingerprint, asset.fingerprint(), ABSENT)
            result.decisions.append(decision := self._decided(versions, difference, ()))
            if decision.use == "source":
                returning |= state.closure([uuid]).assets.keys()
            else:
                gone.add(uuid)
        return gone

    def _merged(self, versions: Versions, edited: set[str], result: Merged) -> tuple[Asset, Asset]:
        """Return what the target gets, and its next base."""
        base, source, own = versions.base, versions.source, versions.target
        assert own is not None
        made: dict[tuple[str, ...], Decision] = {}
        returning = [
            d.uuid for d in result.decisions if not d.difference.address and d.use == "source"
        ]

        def choose(difference: Difference) -> Use:
            made[difference.address] = self._decided(versions, difference, returning)
            return made[difference.address].use or "source"

        def choose_for_base(difference: Difference) -> Use:
            """A change that was left out is still to come."""
            decision = made.get(difference.address)
            is_left_out = (
                decision and decision.use == "target" and difference.changed_on == "source"
            )
            return "target" if is_left_out else "source"

        merged = merge(base, source, own, choose, edited)
        result.decisions += made.values()
        if not self._keeps and all(each.use == "source" for each in made.values()):
            return source, source
        is_whole = all(choose_for_base(each.difference) == "source" for each in made.values())
        next_base = source if is_whole else merge(base, source, own, choose_for_base, edited)
        return _with_its_query(merged, source, own), next_base

    def _decided(
        self, versions: Versions, difference: Difference, returning: Collection[str]
    ) -> Decision:
        fitting = [
            each for each in self._choices_for(versions) if versions.covers(each.path, difference)
        ]
        if fitting:
            return Decision(
                versions,
                difference,
                max(reversed(fitting), key=lambda each: len(each.path)).use,
                is_chosen=True,
            )
        if not self._keeps or difference.address in [("layout", uuid) for uuid in returning]:
            return Decision(versions, difference, "source")
        return Decision(
            versions, difference, None if difference.is_conflict else difference.changed_on
        )

    def _choices_for(self, versions: Versions) -> list[FieldChoice]:
        return [each for each in self._choices.fields if versions.is_called(each.kind, each.name)]

    def _check_choices(self, state: State, decisions: list[Decision]) -> None:
        """A slip in a choice would ship what was meant to stay. One that is done with may stand."""
        differing = {each.uuid: each.versions for each in decisions}
        rest = [*state.all(), *self._given.all()] if self._choices.fields else []
        for choice in self._choices.fields:
            meant = [
                each for each in differing.values() if each.is_called(choice.kind, choice.name)
            ]
            if len(meant) > 1:
                raise InvalidInput(
                    Text(
                        "Several objects are called “{name}”. Name the one that you mean by its "
                        "UUID: {uuids}.",
                        name=choice.name,
                        uuids=[each.source.uuid for each in meant],
                    )
                )
            if not meant and not any(
                each.kind == choice.kind and fold(choice.name) in (fold(each.name), each.uuid)
                for each in rest
            ):
                raise InvalidInput(
                    Text(
                        "A field is chosen for the {kind} “{name}”, which is not part of this "
                        "change.",
                        kind=SPECS[choice.kind].title,
                        name=choice.name,
                    )
                )
            for versions in meant:
                own = [each for each in decisions if each.versions is versions]
                is_met = any(versions.covers(choice.path, each.difference) for each in own)
                if not (is_met or versions.has(choice.path)):
                    raise InvalidInput(
                        Text(
                            "“{name}” has no field {path}. These differ: {paths}.",
                            name=choice.name,
                            path=choice.path,
                            paths=some(each.path for each in own),
                        )
                    )

    def _new_base(self, asset: Asset, earlier: list[Base], is_outdated: bool) -> list[Memo]:
        is_known = (
            earlier
            and (earlier[0].source, earlier[0].fingerprint) == (self._source, asset.fingerprint())
            and not is_outdated
        )
        if is_known or self._source == self._server:
            return []
        return [bases.following(asset.uuid, earlier, Base.of(asset, self._source))]


def _with_its_query(merged: Asset, source: Asset, target: Asset) -> Asset:
    """Return the merged asset with a saved query that follows its settings, if one can."""
    for side in (target, source):
        if side.fingerprint() == merged.fingerprint():
            return side if merged.kind == "chart" else merged
    bare = without(merged.content, saved_query.KEY)
    queried = [side.content for side in (target, source) if saved_query.KEY in side.content]
    followed = (saved_query.following(side, bare) for side in queried)
    return merged.holding(next((each for each in followed if saved_query.KEY in each), bare))
