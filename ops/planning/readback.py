"""How a target departs from what it should hold."""

from core.text import Text
from ops.assets import Scope, State, diff
from ops.kinds import ASSETS
from ops.plan import FieldChange


def departures(present: State, wanted: State, unwanted: Scope) -> list[Text]:
    found = [
        Text("The {kind} “{name}” is still there.", kind=ASSETS[asset.kind].title, name=asset.name)
        for asset in present.only(unwanted).all()
    ]
    for asset in wanted.all():
        kind, actual = ASSETS[asset.kind].title, present.assets.get(asset.uuid)
        if actual is None:
            found.append(Text("The {kind} “{name}” is missing.", kind=kind, name=asset.name))
            continue
        fields = diff.of_access(present.access[asset.uuid], wanted.access[asset.uuid])
        if not actual.satisfies(asset):
            names = present.names | wanted.names
            fields += diff.unmet(actual, asset, names) or [FieldChange(path="content")]
        if fields:
            found.append(
                Text(
                    "The {kind} “{name}” is not as it should be in: {fields}.",
                    kind=kind,
                    name=asset.name,
                    fields=[field.path for field in fields],
                )
            )
    return found
