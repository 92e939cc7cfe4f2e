"""Planning a copy of a dashboard beside the original."""

from copy import deepcopy

from core.errors import InvalidInput
from core.names import fold
from core.text import Text
from db.columns import new_uuid
from ops import planning
from ops.kinds.fields import without
from ops.live import Instance
from ops.objects import Asset, State
from ops.plan import Choices, Plan
from ops.planning import Desired, Findings

CERTIFICATION = ("certified_by", "certification_details")
"""It vouches for the original, and not for what becomes of a copy."""

HEADER = "HEADER_ID"


def plan(target: Instance, reference: str, title: str, *, duplicate_charts: bool) -> Plan:
    scope = target.dashboards([reference])
    if len(scope) != 1:
        raise InvalidInput(Text("Name exactly one dashboard to copy."))
    state = target.with_access(target.read(scope))
    [original] = state.all("dashboard")
    sources = [_as_draft(original, title), *(state.all("chart") if duplicate_charts else [])]
    uuids = {asset.uuid: new_uuid() for asset in sources}
    copies = State.of(
        (_copy(asset, uuids) for asset in sources),
        {
            new: state.access[old].model_copy(update={"embedded_on": None, "local": {}})
            for old, new in uuids.items()
        },
    )
    notes = [
        Text("The copy is an unpublished draft, with the original's owners, roles and tags."),
        Text("It gets charts of its own, and its filters act on those. Datasets are shared.")
        if duplicate_charts
        else Text("It shows the original's own charts, so an edit to a chart appears in both."),
    ]
    namesake = Text(
        "{target} already has a dashboard called “{title}”. You will have to tell them "
        "apart by id.",
        target=target.name,
        title=title,
    )
    titles = [fold(row["name"]) for row in target.inventory.by_id("dashboard").values()]
    findings = Findings(notes, [namesake] if fold(title) in titles else [])
    return planning.plan(
        Text(
            "Copy “{dashboard}” as “{title}” on {target}",
            dashboard=original.name,
            title=title,
            target=target.name,
        ),
        Desired.edited(copies, target.name, findings),
        target,
        Choices(skip_broken_charts=True),
    )


def _as_draft(dashboard: Asset, title: str) -> Asset:
    content = deepcopy(without(dashboard.content, "slug", "published"))
    content["name"] = title
    if header := content["layout"].get(HEADER):
        header["meta"] = {"text": title}
    return dashboard.holding(content)


def _copy(asset: Asset, uuids: dict[str, str]) -> Asset:
    """Under its new UUID, and pointing at the other copies wherever it named their originals."""
    copy = asset.renamed(uuids)
    return copy.holding(without(copy.content, *CERTIFICATION))
