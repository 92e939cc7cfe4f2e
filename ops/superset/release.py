"""What differs between the releases of Superset, under names that say what it means."""

import json
import re
from typing import NamedTuple

from db.columns import Json
from ops.kinds.fields import without
from ops.objects import Asset

RETIRED_SINCE = {
    **dict.fromkeys(("dual_line", "filter_box", "pivot_table", "sunburst", "treemap"), (4, 0)),
    **dict.fromkeys(("area", "bar", "dist_bar", "heatmap", "histogram", "line"), (5, 0)),
    **dict.fromkeys(("event_flow", "sankey", "sankey_loop"), (5, 0)),
}

SINCE_6_1 = (
    *("chart_customization_config", "show_chart_timestamps"),
    *("currency_code_column", "datetime_format"),
)
"""Of a dashboard's metadata, and of a dataset and its columns."""


class Release(NamedTuple):
    major: int
    minor: int

    @classmethod
    def of(cls, version: str) -> "Release":
        """Read a version. A build from source calls itself 0.0.0, and counts as a late 6."""
        found = re.match(r"([1-9]\d*)\.(\d+)", version)
        return cls(int(found[1]), int(found[2])) if found else cls(6, 99)

    @property
    def has_subjects(self) -> bool:
        """Whether owners and roles have given way to editors, viewers and a rule's subjects.

        Each of those can be a user, a role or a group, and other rules decide who sees what.
        """
        return self >= FIRST_WITH_SUBJECTS

    @property
    def takes_our_writes(self) -> bool:
        """Whether our way of writing, which sets owners and roles, fits it."""
        return not self.has_subjects

    @property
    def page_prefix(self) -> str:
        """What the address of a dashboard starts with."""
        return "" if self >= (7, 0) else "/superset"

    @property
    def inherits_rules(self) -> bool:
        """Whether a virtual dataset is also filtered by the rules on the tables that it reads."""
        return self >= (6, 0)

    @property
    def opens_map_layers(self) -> bool:
        """Whether a dashboard's roles also open the charts that a map of its draws as layers."""
        return self >= (6, 1)

    @property
    def edits_users_safely(self) -> bool:
        """Whether the API edits a user in one request, and leaves their password alone.

        Before 6.0, Superset may run on a Flask-AppBuilder below 4.7, and does not tell. That hashes
        a user's stored password again whenever it edits them.
        """
        return self >= (6, 0)

    @property
    def dates_column_edits(self) -> bool:
        """Whether an edit of only columns or metrics moves their dataset's time of change."""
        return self >= (6, 0)

    @property
    def import_unlinks_charts(self) -> bool:
        return self >= (6, 1)

    @property
    def tells_inherited_cache_time(self) -> bool:
        """Whether a dataset that has none is shown with its connection's, as its own."""
        return self >= (6, 1)

    def draws(self, viz_type: object) -> bool:
        return viz_type not in RETIRED_SINCE or self < RETIRED_SINCE[str(viz_type)]

    def holding(self, asset: Asset) -> Asset:
        """Return the asset less the settings that this release would refuse."""
        content = asset.content
        if asset.kind == "dashboard":
            content = content | {"metadata": self._known(content["metadata"])}
            content = content if self >= (6, 0) else without(content, "theme")
        elif asset.kind == "dataset":
            columns = {name: self._known(column) for name, column in content["columns"].items()}
            content = self._known(content) | {"columns": columns}
        return asset.holding(content)

    def spelling(self, fields: Json) -> Json:
        """Return an import's file, or a column or a metric, as this release takes it."""
        fields = self._known(fields)
        for part in fields.keys() & {"columns", "metrics"}:
            fields[part] = list(map(self.spelling, fields[part]))
        if self >= (6, 0):
            return fields
        currency = {"currency": json.dumps(fields["currency"])} if fields.get("currency") else {}
        return without(fields, "theme_id") | currency

    def _known(self, fields: Json) -> Json:
        return without(fields, *(() if self >= (6, 1) else SINCE_6_1))


FIRST_WITH_SUBJECTS = Release(7, 0)
