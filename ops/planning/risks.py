"""What a change would lose or break, for its approver to weigh."""

from core.text import Text
from ops.assets import State
from ops.kinds.datasets import SOURCE_FIELDS
from ops.live import Instance
from ops.planning import baselines, losses, tables
from ops.planning.desired import Desired
from ops.planning.payload import Payload


def of(payload: Payload, present: State, desired: Desired, target: Instance) -> list[Text]:
    overwritten = present.only(payload.touched.keys() - set(desired.spares))
    redirected = [
        dataset
        for dataset in payload.write.all("dataset")
        for old in [present.assets.get(dataset.uuid)]
        if not old or any(old.content.get(k) != dataset.content.get(k) for k in SOURCE_FIELDS)
    ]
    return [
        *_lost_edits(overwritten, desired, target.name),
        *losses.warnings(payload.write, present, target, desired.renames),
        *tables.warnings(redirected, target),
    ]


def _lost_edits(touched: State, desired: Desired, target: str) -> list[Text]:
    known = baselines.of(target) if desired.baselines is None else desired.baselines
    edited = [
        asset.name
        for asset in touched.all()
        if asset.uuid in known and known[asset.uuid] != asset.fingerprint()
    ]
    if not edited:
        return []
    if desired.baselines is not None:
        return [edited_after_change(edited, target)]
    return [
        Text(
            "These were edited on {target} since Dashwarden last changed them, and those edits "
            "will be lost: {names}.",
            target=target,
            names=edited,
        )
    ]


def edited_after_change(names: list[str], target: str) -> Text:
    return Text(
        "These were edited on {target} after that change, and those edits will be lost: {names}.",
        target=target,
        names=names,
    )
