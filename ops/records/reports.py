"""Superset's alerts and scheduled reports."""

from core.text import Text
from db.columns import Json
from ops.kinds import REPORT, reports
from ops.kinds.fields import full_name, parsed
from ops.kinds.sets import in_order
from ops.live import Instance
from ops.records.store import Store

PLAIN = (
    *("name", "type", "description", "active", "crontab", "timezone", "creation_method"),
    *("report_format", "email_subject", "context_markdown", "custom_width", "force_screenshot"),
    *("sql", "validator_type", "grace_period", "working_timeout", "log_retention"),
)
SUBJECTS = ("dashboard", "chart", "database")


class Reports(Store):
    spec = REPORT
    switch = Text(
        "Alerts and reports are off. Switch on the feature flag ALERT_REPORTS in Superset's "
        "configuration."
    )

    def read(self, row: Json) -> Json | None:
        if (shown := self.details(row)) is None:
            return None
        key_of = self.target.inventory.key_of
        recipients = [
            {"type": each["type"], **parsed(each["recipient_config_json"])}
            for each in shown["recipients"]
        ]
        return {
            **{key: None if shown.get(key) == "" else shown.get(key) for key in PLAIN},
            **{kind: shown[kind] and key_of(kind, shown[kind]["id"]) for kind in SUBJECTS},
            "owners": sorted(owner["id"] for owner in shown["owners"]),
            "recipients": in_order(recipients),
            "validator_config_json": parsed(shown["validator_config_json"]) or None,
            "extra": shown.get("extra") or None,
        }

    def body(self, fields: Json) -> Json:
        body = dict(fields)
        for kind in body.keys() & SUBJECTS:
            body[kind] = self.target.inventory.id_of(kind, body[kind])
        if "extra" in body:
            body["extra"] = body["extra"] or {}
        if "recipients" in body:
            body["recipients"] = [
                {"type": config.pop("type"), "recipient_config_json": config}
                for config in map(dict, body["recipients"])
            ]
        return body

    def create(self, name: str, fields: Json) -> None:
        """Given no owners, Superset makes our account one. Until it is right, it is paused."""
        super().create(name, fields | {"active": False})
        rest = {key: fields[key] for key in ("active", "owners")}
        rows = [r for r in self.rows().values() if (r["name"], r["type"]) == (name, fields["type"])]
        if fields["active"] or not fields["owners"]:
            self.put(rows[0], rest if fields["active"] else {"owners": []})

    def link(self, row: Json) -> str:
        return self.target.superset.link(f"/{row['type'].lower()}/{row['id']}/log/")


def subject_of(row: Json, target: Instance) -> dict[str, str | None]:
    """The UUID of the `dashboard` or the `chart` that it sends."""
    return {k: target.inventory.key_of(k, row.get(f"{k}_id")) for k in ("dashboard", "chart")}


def goes_unfiltered(report: Json, dashboard: str | None, target: Instance) -> bool:
    """Tell whether it sets a filter that its dashboard no longer has. Superset gives no error."""
    if not (dashboard and reports.filters(report)):
        return False
    shown = target.read({dashboard: "dashboard"}).only([dashboard]).all()
    return any(reports.has_lost_a_filter(each.content, report) for each in shown)


def runners(owners: dict[int, str], row: Json, editor: int | None = None) -> list[int]:
    """As whom it runs, by Superset's default. Several, where that depends on the order of rows.

    `owners` has full names by id, since the list tells its last editor and its creator by name.
    """
    if editor in owners:
        assert editor is not None
        return [editor]
    for person in filter(None, [None if editor else row.get("changed_by"), row.get("created_by")]):
        if found := [number for number, name in owners.items() if name == full_name(person)]:
            return found
    return sorted(owners)
