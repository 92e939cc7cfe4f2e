"""An alert or a scheduled report. Superset refuses to delete what one is attached to."""

from core.text import Text
from db.columns import Json
from ops.kinds import texts
from ops.kinds.references import Visit, visit_field
from ops.kinds.spec import Spec


def walk(report: Json, visit: Visit) -> Json:
    report = texts.visited(report, visit)
    visit_field(visit, "chart", report, "chart_id")
    visit_field(visit, "dashboard", report, "dashboard_id")
    return report


REPORT = Spec(
    kind="report",
    title=Text("report"),
    resource="report",
    unique_field="id",  # An alert may have the name of a report.
    columns=None,
    page="/report/{id}/log/",
    permission="ReportSchedule",
    is_optional=True,
    walk=walk,
    keeps_in_use=("chart", "dashboard", "dataset"),
    detail_columns=("sql",),
)
