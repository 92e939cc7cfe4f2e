"""A rename, carried through every asset, row-level rule, alert and report."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from core import parallel
from core.names import fold
from core.text import Text
from db.columns import Json
from ops.kinds import dashboards, layout, query_fields, reports, row_rules
from ops.kinds.fields import objects, parsed
from ops.kinds.query_fields import Fields
from ops.live import Instance
from ops.live.warehouse import Place
from ops.numbers import chart_types, filters
from ops.objects import Asset, Edit
from ops.repair.renames import Doubt, MetricRename, Rename
from ops.sql.references import has_word

CODE = (
    "handlebarsTemplate",
    "js_data_mutator",
    "js_tooltip",
    "js_onclick_href",
    "tooltip_template",
)
"""Controls that hold a template or JavaScript."""


class Rewriter:
    """`known` has every dataset, and the charts that may be concerned, as they are written."""

    def __init__(self, rename: Rename, known: Mapping[str, Asset], target: Instance) -> None:
        self._rename = rename
        self._known = known
        self._target = target
        self._doubts: defaultdict[tuple[str, str, str], list[Text]] = defaultdict(list)

    def asset(self, asset: Asset) -> Asset:
        number = self._target.inventory.id_of(asset.kind, asset.uuid) or 0
        url = self._target.superset.link(asset.kind, number)
        rewrite = {
            "dashboard": self._dashboard,
            "chart": self._chart,
            "dataset": self._rename.dataset,
        }
        return asset.holding(rewrite[asset.kind](asset, self._doubt(asset.kind, asset.name, url)))

    def edits(self) -> list[Edit]:
        return [edit for edit in (*self._rules(), *self._reports()) if edit.before != edit.after]

    def by_hand(self) -> list[Json]:
        return [
            {"name": name, "url": url, "kind": kind, "reason": reason}
            for (kind, name, url), reasons in sorted(self._doubts.items())
            for reason in reasons
        ]

    def _chart(self, chart: Asset, doubt: Doubt) -> Json:
        fields, old = self._fields(chart.content.get("dataset"), doubt), self._rename.old
        content = query_fields.in_chart(chart.content, fields)
        params = content["params"]
        if layers := objects(params.get("annotation_layers")):
            params["annotation_layers"] = list(map(self._layer, layers))
        if old in query_fields.result_names(chart.content, fields):
            for key in (key for key in CODE if has_word(str(params.get(key) or ""), fold(old))):
                doubt(Text("Its {setting} has {name}.", setting=key, name=old))
        is_reached = chart.content.get("dataset") in self._rename.named
        if is_reached and content["viz_type"] not in chart_types.TYPES:
            for key in (key for key, value in params.items() if _holds(key, value, old)):
                doubt(Text("Its {setting} has {name}.", setting=key, name=old))
        return content

    def _layer(self, layer: Json) -> Json:
        if (shown := self._known.get(str(layer.get("value")))) is None:
            return layer
        fields = self._fields(shown.content.get("dataset"), _unheard)
        return query_fields.in_layer(layer, query_fields.result_names(shown.content, fields))

    def _dashboard(self, dashboard: Asset, doubt: Doubt) -> Json:
        metadata, rename = dict(dashboard.content["metadata"]), self._rename
        for key in (key for key in dashboards.CONTROLS if key in metadata):
            metadata[key] = [self._control(c, dashboard, doubt) for c in objects(metadata[key])]
        colours = parsed(metadata.get("label_colors"))
        is_shown = any(
            each.content.get("dataset") in rename.named for each in self._charts(dashboard)
        )
        if isinstance(rename, MetricRename) and is_shown and rename.old in colours:
            metadata["label_colors"] = {rename.new: colours[rename.old]} | colours
        return dashboard.content | {"metadata": metadata}

    def _control(self, control: Json, dashboard: Asset, doubt: Doubt) -> Json:
        target = next(iter(objects(control.get("targets"))), {})
        new = query_fields.in_control(control, self._fields(target.get("datasetId"), doubt))
        if parsed(target.get("column")).get("name") == self._rename.old:
            is_renamed = new["targets"] != control["targets"]
            if lost := self._out_of_reach(control, dashboard, is_renamed=is_renamed):
                doubt(
                    Text(
                        "The filter “{filter}” goes by the column's name, and so no longer reaches "
                        "these charts: {charts}.",
                        filter=control.get("name") or "",
                        charts=lost,
                    )
                )
        return new

    def _out_of_reach(self, control: Json, dashboard: Asset, *, is_renamed: bool) -> list[str]:
        """Those whose dataset ends up with another name for the column than the filter has."""
        old = self._rename.old
        return sorted(
            chart.name
            for chart in self._charts(dashboard)
            if (dataset := self._known.get(chart.content.get("dataset", "")))
            and old in dataset.content["columns"]
            and (self._fields(dataset.uuid, _unheard).column(old) != old) != is_renamed
            and control in filters.reaching(dashboard.content, chart.uuid)
        )

    def _charts(self, dashboard: Asset) -> list[Asset]:
        uuids = layout.charts(dashboard.content["layout"])
        return [self._known[uuid] for uuid in uuids if uuid in self._known]

    def _rules(self) -> Iterator[Edit]:
        inventory = self._target.inventory
        for rule in inventory.by_id("row_rule").values():
            doubt = self._doubt_about("row_rule", rule["name"])
            uuids = [inventory.key_of("dataset", number) for number in row_rules.dataset_ids(rule)]
            clauses = {self._fields(uuid, doubt).sql(rule["clause"]) for uuid in uuids}
            if len(clauses) > 1:
                doubt(Text("It also filters datasets that keep the old name. Split it in two."))
            elif clauses:
                yield _edit("row_rule", rule, clause=clauses.pop())

    def _reports(self) -> Iterator[Edit]:
        target = self._target
        rows = list(target.rows("report").values())
        records = parallel.each(partial(target.record, "report"), rows)
        found = [its | {"id": row["id"]} for row, its in zip(rows, records, strict=True) if its]
        for report in found:
            doubt, new = self._doubt_about("report", report["name"]), dict[str, Any]()
            if report.get("sql") and report.get("database"):
                place = Place(report["database"], None, None, "")
                new["sql"] = self._rename.query(report["sql"], place, doubt)
            if report.get("extra") and report.get("dashboard"):
                new["extra"] = self._filters(report, doubt)
            yield _edit("report", report, **new)

    def _filters(self, report: Json, doubt: Doubt) -> Json:
        """Return its `extra`, in which each filter follows the dashboard's filter of that id."""
        if (dashboard := self._known.get(report["dashboard"])) is None:
            return parsed(report["extra"])
        datasets = {
            control.get("id"): target.get("datasetId")
            for control in dashboards.controls(dashboard.content["metadata"])
            for target in objects(control.get("targets"))[:1]
        }
        extra = reports.with_fields(report, lambda key: self._fields(datasets.get(key), doubt))
        if extra != report["extra"] and reports.missing_from(dashboard.content, report):
            doubt(Text("It sets a filter or a tab that is gone, so Superset will not save it."))
            return parsed(report["extra"])
        return extra

    def _fields(self, dataset: str | None, doubt: Doubt) -> Fields:
        known = self._known.get(dataset or "")
        return self._rename.fields(known, doubt) if known else Fields()

    def _doubt_about(self, kind: str, name: str) -> Doubt:
        return self._doubt(kind, name, self._target.superset.link(kind))

    def _doubt(self, kind: str, name: str, url: str) -> Doubt:
        return partial(self._note, (kind, name, url))

    def _note(self, about: tuple[str, str, str], reason: Text) -> None:
        if reason not in self._doubts[about]:
            self._doubts[about].append(reason)


def _edit(kind: str, row: Json, **fields: Any) -> Edit:
    after = {key: value for key, value in fields.items() if value != row[key]}
    before = {key: row[key] for key in after}
    return Edit(kind=kind, id=row["id"], name=row["name"], before=before, after=after)


def _holds(key: str, value: Any, name: str) -> bool:
    """In a control of a type that we do not know. What is plainly a label does not count."""
    is_label = any(word in key.lower() for word in ("label", "title", "header"))
    known = (*query_fields.COLUMN_CONTROLS, *query_fields.METRIC_CONTROLS, "adhoc_filters")
    return not is_label and key not in known and json.dumps(name) in json.dumps(value)


def _unheard(_reason: Text) -> None:
    """For a look at another object, which reports its own doubts."""
