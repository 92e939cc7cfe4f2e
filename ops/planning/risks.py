"""What a change would lose or break, for its approver to weigh."""

from core.text import Text
from ops.assets import Asset, State
from ops.live import Instance
from ops.planning import baselines, tables
from ops.planning.desired import Desired
from ops.planning.payload import Payload

WHAT_IT_READS = ("database", "catalog", "schema", "name", "sql")


def of(payload: Payload, present: State, desired: Desired, target: Instance) -> list[Text]:
    warnings = _lost_edits(present.only(payload.touched), desired, target.name)
    redirected = []
    for dataset in payload.write.all("dataset"):
        old = present.assets.get(dataset.uuid)
        if old:
            warnings += _dropped(old, dataset)
        if not old or any(old.content.get(k) != dataset.content.get(k) for k in WHAT_IT_READS):
            redirected.append(dataset)
    return warnings + tables.warnings(redirected, target)


def _lost_edits(touched: State, desired: Desired, target: str) -> list[Text]:
    known = baselines.of(target) if desired.baselines is None else desired.baselines
    edited = [
        asset.name
        for asset in touched.all()
        if asset.uuid in known and known[asset.uuid] != asset.fingerprint()
    ]
    if not edited:
        return []
    return [
        Text(
            "These were edited on {target} since Dashwarden last changed them, and those edits "
            "will be lost: {names}.",
            target=target,
            names=edited,
        )
        if desired.baselines is None
        else Text(
            "These were edited on {target} after that change, and those edits will be lost: "
            "{names}.",
            target=target,
            names=edited,
        )
    ]


def _dropped(old: Asset, new: Asset) -> list[Text]:
    warnings = []
    if lost := sorted(old.content["columns"].keys() - new.content["columns"].keys()):
        warnings.append(Text("The dataset {name} loses columns: {lost}.", name=new.name, lost=lost))
    if lost := sorted(old.content["metrics"].keys() - new.content["metrics"].keys()):
        warnings.append(Text("The dataset {name} loses metrics: {lost}.", name=new.name, lost=lost))
    return warnings
