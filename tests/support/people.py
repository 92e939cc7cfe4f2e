"""Superset's roles, reports and event log, and what a person finds on signing in."""

import json
import re
from dataclasses import replace
from datetime import timedelta

import httpx

from core.clock import now
from ops.superset import Rejected, SignInFailed, Superset


def add_role(site, name, *datasets, users=()):
    number = site.insert("ab_role", name=name)
    for dataset in datasets:
        [(subject,)] = site.sql("SELECT perm FROM tables WHERE table_name = ?", dataset)
        site.grant(name, f"datasource_access on {subject}")
    for user in users:
        site.insert("ab_user_role", user_id=user_id(site, user), role_id=number)
    return number


def user_id(site, name):
    return site.sql("SELECT id FROM ab_user WHERE username = ?", name)[0][0]


def roles_of(site, user):
    held = "SELECT name FROM ab_role JOIN ab_user_role ON role_id = ab_role.id WHERE user_id = ?"
    return sorted(name for (name,) in site.sql(held, user_id(site, user)))


def security(site):
    """All that Superset stores about access and reports, free of the ids that an undo renews."""
    queries = [
        "SELECT username, active, email FROM ab_user",
        "SELECT name FROM ab_role",
        "SELECT user_id, name FROM ab_user_role JOIN ab_role r ON r.id = role_id",
        "SELECT dashboard_id, name FROM dashboard_roles JOIN ab_role r ON r.id = role_id",
        "SELECT name, permission_view_id FROM ab_permission_view_role "
        "JOIN ab_role r ON r.id = role_id",
        "SELECT name, clause, filter_type, group_key FROM row_level_security_filters",
        "SELECT f.name, r.name FROM rls_filter_roles JOIN ab_role r ON r.id = role_id "
        "JOIN row_level_security_filters f ON f.id = rls_filter_id",
        "SELECT name, table_id FROM rls_filter_tables "
        "JOIN row_level_security_filters f ON f.id = rls_filter_id",
        "SELECT name, type, active, crontab, dashboard_id, chart_id, database_id "
        "FROM report_schedule",
        "SELECT name, user_id FROM report_schedule_user "
        "JOIN report_schedule s ON s.id = report_schedule_id",
        "SELECT name, recipient_config_json FROM report_recipient "
        "JOIN report_schedule s ON s.id = report_schedule_id",
    ]
    return [set(site.sql(query)) for query in queries]


def sees(site, user):
    """The dashboards in their list. None if they cannot sign in."""
    try:
        with Superset(replace(site.instance.connection, username=user)) as api:
            return sorted(row["dashboard_title"] for row in api.list("dashboard"))
    except SignInFailed:
        return None
    except Rejected:
        return []


def regions_shown(site, user, dashboard="Shop", chart="Regions"):
    """What the chart shows them on the dashboard. None for an error."""
    body = {
        "datasource": {"id": site.id("dataset", "orders"), "type": "table"},
        "queries": [{"columns": ["region"]}],
        "form_data": {
            "dashboardId": site.id("dashboard", dashboard),
            "slice_id": site.id("chart", chart),
        },
        "force": True,
    }
    with Superset(replace(site.instance.connection, username=user)) as api:
        try:
            rows = api.post("chart/data", json=body)["result"][0]["data"]
        except Rejected:
            return None
    return sorted(row["region"] for row in rows)


def add_report(site, name, *owners, dashboard="Shop", **fields):
    body = {
        "type": "Report",
        "name": name,
        "creation_method": "alerts_reports",
        "crontab": "0 9 * * *",
        "timezone": "UTC",
        "owners": [user_id(site, owner) for owner in owners or ["admin"]],
        "recipients": [{"type": "Email", "recipient_config_json": {"target": "board@example.com"}}],
    }
    subject = {} if "chart" in fields else {"dashboard": site.id("dashboard", dashboard)}
    return site.api.post("report/", json=body | subject | fields)["id"]


def ran(site, report, state, hours_ago, error=None):
    """As Superset's worker leaves it."""
    at = stamp(hours=hours_ago)
    site.sql(
        "UPDATE report_schedule SET last_state = ?, last_eval_dttm = ? WHERE id = ?",
        state,
        at,
        report,
    )
    site.sql(
        "INSERT INTO report_execution_log (scheduled_dttm, start_dttm, end_dttm, state, "
        "error_message, report_schedule_id) VALUES (?, ?, ?, ?, ?, ?)",
        *(at, at, at, state, error, report),
    )


def visit(site, user, dashboard, *, loads=(), referrer=""):
    """Send what a browser sends. `loads` are charts' names, each with its milliseconds."""
    number = site.id("dashboard", dashboard)
    about = {"source": "dashboard", "source_id": number, "dashboard_id": number}
    events = [about | {"event_name": "mount_dashboard"}] + [
        about | {"event_name": "load_chart", "slice_id": site.id("chart", chart), "duration": ms}
        for chart, ms in loads
    ]
    with httpx.Client(base_url=site.instance.url) as browser:
        form = login_form(browser.get("/login/").text, user, site.instance.password)
        browser.post("/login/", data=form)
        browser.post(
            f"/superset/log/?explode=events&dashboard_id={number}",
            data={"events": json.dumps(events)},
            headers={"Referer": f"{site.instance.url}/superset/dashboard/{number}/{referrer}"},
        ).raise_for_status()


def login_form(page, user, password):
    """What a browser posts from this HTML of Superset's sign-in page."""
    token = re.search(r'name="csrf_token"[^>]*value="([^"]*)', page)[1]
    return {"username": user, "password": password, "csrf_token": token}


def viewed(site, user, dashboard, *, days_ago, times=1):
    """Views in the past, all at one moment."""
    row = user_id(site, user), site.id("dashboard", dashboard), stamp(days=days_ago)
    for _ in range(times):
        site.sql(
            "INSERT INTO logs (action, json, user_id, dashboard_id, dttm) "
            "VALUES ('log', ?, ?, ?, ?)",
            '{"event_name": "mount_dashboard"}',
            *row,
        )


def stamp(**ago):
    return f"{now() - timedelta(**ago):%Y-%m-%d %H:%M:%S.%f}"
