"""Playing a release's steps on twins, and finding what they come to on each environment."""

from collections import defaultdict
from collections.abc import Iterator

from ops import environments
from ops.changes.payload import Payload
from ops.execution import writing
from ops.kinds import row_rules
from ops.live import Instance
from ops.live.rehearsal import Rehearsal
from ops.memos import Memo
from ops.objects import Edit, Kind, Transition
from ops.plan import Plan
from ops.planning import Desired, releases
from ops.planning.steps import Put, Remove, RemoveRule, Rename, Step, access_of, of_kind
from ops.superset.memory import MemoryReader
from ops.superset.memory.changes import Changes


class Stage:
    """It takes the plans for assets and records, in order."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self._rehearsal = rehearsal
        self._played: defaultdict[str, list[tuple[Payload, list[Step]]]] = defaultdict(list)

    def play(self, plan: Plan) -> None:
        """Make the plan's writes in memory, where the order of requests does not matter."""
        assert plan.environment is not None
        name, payload = plan.environment, Payload.model_validate(plan.payload)
        self._played[name].append((payload, [*releases.steps_of(plan)]))
        for memo in payload.memos:
            self._rehearsal.memos[name, memo.kind][memo.key] = memo.after
        self._rehearsal.changes.setdefault(name, Changes())
        twin = self._twin(name)
        whole = payload.transition(twin.with_access(twin.read(payload.touched)))
        roles = [edit for edit in whole.edits if edit.kind == "role" and edit.before is None]
        assets, rest = (
            Transition(whole.old, whole.new),
            Transition(removed=whole.removed, edits=whole.edits),
        )
        writing.write_stages([Transition(edits=roles), assets, rest], twin)
        writing.remove_idle_rules(twin, payload.remove_rules)
        if whole.created.assets or any(memo.kind == "base" for memo in payload.memos):
            self._rehearsal.promoted_to.add(name)

    def outcome(self, real: Instance) -> Desired:
        """Return the steps that lead from the environment as it is to where all the plans end."""
        twin, payloads = self._twin(real.name), [each for each, _ in self._played[real.name]]
        asked = [step for _, steps in self._played[real.name] for step in steps]
        touched: dict[str, Kind] = {
            k: kind for each in payloads for k, kind in each.touched.items()
        }
        final = twin.with_access(twin.read(touched).only(touched))
        real.inventory.load(touched)
        created = {uuid for uuid, kind in final.scope.items() if not real.has(kind, uuid)}
        puts = {step.asset.uuid: step for step in of_kind(Put, asked)}
        is_untried = any(step.is_untried for step in of_kind(Put, asked))
        steps: list[Step] = [
            Put(asset, is_untried=is_untried, like=puts[uuid].like if uuid in puts else None)
            for uuid, asset in final.assets.items()
        ]
        steps += access_of(final)
        steps += [
            Remove(uuid, kind, leaves_rules=each.seen_rules, linked_from=each.linking)
            for each in payloads
            for uuid, kind in each.remove.items()
            if uuid not in final.assets and real.has(kind, uuid)
        ]
        steps += [RemoveRule(name) for each in payloads for name in each.remove_rules]
        steps += _edits([edit for each in payloads for edit in each.edits], real, twin, created)
        steps += [*of_kind(Rename, asked), *_memos(payloads)]
        relies_on_pins = any(each.pins is not None for each in payloads)
        return Desired(steps, can_hold_rules=False, relies_on_pins=relies_on_pins)

    def _twin(self, name: str) -> Instance:
        return Instance(MemoryReader(environments.reader(name), self._rehearsal.changes[name]))


def _edits(edits: list[Edit], real: Instance, twin: Instance, created: set[str]) -> Iterator[Edit]:
    """Yield one edit for each record, from how it is to how the last step leaves it."""
    histories: list[list[Edit]] = []
    for edit in edits:
        if own := next((each for each in histories if _follows(edit, each[-1])), None):
            own.append(edit)
        else:
            histories.append([edit])
    for history in histories:
        first, row = history[0], real.superset.row_of(history[0])
        before, after = row and real.record(first.kind, row), twin.record_of(history[-1])
        fields = {key for edit in history for key in edit.after or ()}
        if row and before and after:
            whole = Edit.of(first.kind, row, before, {key: after[key] for key in fields})
        elif after:  # A rule may have come with its dataset, and been edited only then.
            fields |= {*row_rules.FIELDS, "datasets"} if first.kind == "row_rule" else set()
            new = {key: after[key] for key in sorted(fields - {"name"})}
            whole = Edit(kind=first.kind, name=after["name"], before=None, after=new)
        else:
            whole = Edit(
                kind=first.kind, id=first.id, name=first.name, before=before or None, after=None
            )
        has_to_wait = first.kind == "row_rule" and bool(
            created.intersection(whole.step("datasets")[1])
        )
        whole.is_untried = not has_to_wait and any(edit.is_untried for edit in history)
        whole.is_tried_after = has_to_wait or any(edit.is_tried_after for edit in history)
        if not whole.is_empty:
            yield whole


def _follows(edit: Edit, earlier: Edit) -> bool:
    """An alert and a report can have one name."""
    return edit.is_of_same_record(earlier) and (edit.kind != "report" or edit.id == earlier.id)


def _memos(payloads: list[Payload]) -> list[Memo]:
    found: dict[tuple[str, str], Memo] = {}
    for memo in (memo for each in payloads for memo in each.memos):
        first = found.get((memo.kind, memo.key), memo)
        found[memo.kind, memo.key] = memo.model_copy(update={"before": first.before})
    return [memo for memo in found.values() if memo.before != memo.after]
