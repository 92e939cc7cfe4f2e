"""The three-way merge of an asset of any kind."""

from collections.abc import Collection
from typing import Any

from ops.kinds import DASHBOARD, layout
from ops.kinds.fields import without
from ops.kinds.references import Reference
from ops.merging import layouts, values
from ops.merging.fields import CONTROLS, Fields
from ops.merging.values import UNKNOWN, Choose
from ops.objects import Asset


def merge(
    base: Asset | None,
    source: Asset,
    target: Asset,
    choose: Choose,
    edited_charts: Collection[str] = (),
) -> Asset:
    """Return the source with the target's values wherever `choose` says so.

    With no base, each difference is a conflict. A chart's saved query and a dataset's rules stay
    the source's. To take one of the `edited_charts` off a dashboard clashes with that edit.
    """
    result = Fields(source)
    old = _own_fields(base) if base else UNKNOWN
    ours, theirs = _own_fields(source), _own_fields(target)
    result.tree = values.merged_fields((), old, ours, theirs, choose)
    if source.kind == "chart" and (repeated := source.content["params"].get("viz_type")):
        result.tree["params"] = result.tree["params"] | {"viz_type": repeated}
    if source.kind != "dashboard":
        return result.asset()
    for part in CONTROLS:
        orders = [*old[part]] if base else UNKNOWN, [*ours[part]], [*theirs[part]]
        members = result.tree[part]
        result.tree[part] = {
            k: members[k] for k in values.ordered((part,), members, orders, choose)
        }
    tree = layouts.merged(
        base.content["layout"] if base else UNKNOWN,
        source.content["layout"],
        target.content["layout"],
        choose,
        edited_charts,
    )
    return _without_absent_charts(result.asset(tree))


def _own_fields(asset: Asset) -> Any:
    """A layout is merged apart, and a chart's settings only repeat its type."""
    fields = without(Fields(asset).tree, "layout")
    if asset.kind == "chart":
        fields["params"] = without(fields["params"], "viz_type")
    return fields


def _without_absent_charts(dashboard: Asset) -> Asset:
    """One side's filter may leave out a chart that the other has taken off the dashboard."""
    shown = layout.charts(dashboard.content["layout"])

    def visit(found: Reference) -> Any:
        is_absent = found.kind == "chart" and not found.is_link and found.key not in shown
        return None if is_absent else found.key

    return dashboard.holding(DASHBOARD.walk(dashboard.content, visit))
