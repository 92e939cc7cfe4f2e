from functools import partial

import streamlit as st

from access.roles import require
from core.text import tr
from db.models import Job, JobState, Role
from ops import backups, environments
from ops.backups import Manifest
from tools.jobs import records
from tools.library.jobs import visible_to
from ui.changes.ledger import request
from ui.shell.session import action, signed_in, when
from ui.widgets import jobs, paging
from ui.widgets.markup import plain, quiet

PAGE_SIZE = 10
MOST_TITLES = 8
POLL_SECONDS = 2


def show(user: str) -> None:
    may_act = require(user).role.covers(Role.OPERATOR)
    names = [environment.name for environment in environments.everything()]
    with st.container(horizontal=True):
        for name in names if may_act else []:
            st.button(
                plain(tr("Back up {name}", name=name)),
                icon=":material/backup:",
                key=f"backup-{name}",
                on_click=action(request, "run_backup", {"environment": name}),
            )
    _follow([(job.id, job.state) for job in _backup_jobs(user)])
    listing = backups.listing()
    for problem in listing.unreadable:
        st.warning(plain(problem))
    start = (paging.current("backups") - 1) * PAGE_SIZE
    for backup in listing.backups[start : start + PAGE_SIZE]:
        with st.container(border=True, horizontal=True, vertical_alignment="center"):
            with st.container(gap=None):
                _describe(backup)
                if damage := backups.damage(backup.id):
                    st.error(plain(damage), icon=":material/error:")
            if may_act and not damage:
                _actions(user, backup, names)
    if not (listing.backups or listing.unreadable):
        quiet(tr("There are no backups yet."))
    paging.buttons("backups", has_next=len(listing.backups) > start + PAGE_SIZE)


def _backup_jobs(user: str) -> list[Job]:
    return records.newest(visible_to(user), Job.tool == "run_backup", limit=PAGE_SIZE)


@st.fragment(run_every=POLL_SECONDS)
def _follow(drawn: list[tuple[str, JobState]]) -> None:
    """The page is drawn again whenever a backup starts or ends, whoever asked for it."""
    user = signed_in()
    found = _backup_jobs(user.name)
    if [(job.id, job.state) for job in found] != drawn:
        st.rerun()
    for job in found:
        if job.finished_at is None:
            jobs.progress(user, job)
    if found and found[0].state is JobState.FAILED and (cause := records.summary_of(found[0])):
        st.error(plain(tr("The last backup failed. {cause}", cause=cause)))


def _describe(backup: Manifest) -> None:
    st.text(f"{backup.environment} · {when(backup.created_at)} · {backup.user} · {backup.id}")
    titles = [entry.title for entry in backup.dashboards]
    shown = titles[:MOST_TITLES] + ["…"] * (len(titles) > MOST_TITLES)
    quiet(tr("{count:# dashboard|# dashboards}: {titles}", count=len(titles), titles=shown))
    for problem in backup.problems:
        st.warning(plain(problem))


def _actions(user: str, backup: Manifest, names: list[str]) -> None:
    st.download_button(
        tr("Download"),
        partial(_content, user, backup.id),
        f"{backup.id}.zip",
        "application/zip",
        icon=":material/download:",
        on_click="ignore",
        key=f"download-{backup.id}",
    )
    with st.popover(tr("Restore"), icon=":material/settings_backup_restore:"):
        titles = {entry.uuid: entry.title for entry in backup.dashboards}
        chosen = st.multiselect(
            tr("Dashboards"),
            list(titles),
            format_func=titles.__getitem__,
            placeholder=tr("All"),
            key=f"chosen-{backup.id}",
        )
        arguments = {"backup_id": backup.id, "dashboards": chosen}
        for name in names:
            st.button(
                plain(tr("Plan a restore on {name}", name=name)),
                key=f"restore-{backup.id}-{name}",
                on_click=action(request, "restore_backup", arguments | {"environment": name}),
            )


def _content(user: str, backup_id: str) -> bytes:
    return backups.download(user, backup_id)[1]
