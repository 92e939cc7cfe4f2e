"""Input that would take without end is refused. bench/limits.py has the time and the memory."""

from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from agent.router.grammar import command
from agent.router.names import Names
from agent.router.words import words
from bench import limits
from core.errors import InvalidInput, Refused
from core.settings import settings
from ops import backups
from ops.git.repository import Repository
from ops.objects import files
from ops.sql.guard import read_only

NAMES = Names(environments=["dev", "prod"], dashboards=["Sales"])
CHART = "uuid: 00000000-0000-0000-0000-000000000001\nname: A\nviz_type: table\n"


def chart_of(params):
    content = f"{CHART}params:\n{params}".encode()
    return {files.FORMAT_FILE: b"format: 1", "charts/a.yaml": content}


@pytest.mark.parametrize("message", limits.MESSAGES.values(), ids=limits.MESSAGES)
def test_a_message_with_endless_readings_is_no_command(message):
    assert command(message, NAMES) is None


def test_a_long_notice_is_still_a_command():
    notice = "We are moving tables today so expect gaps " * 15

    call = command(f"start maintenance for Sales on prod with message {notice}", NAMES)

    assert call.arguments["message"] == notice.strip()


def test_a_quotation_may_open_another():
    assert [word.quote for word in words("«Отчёт «Продажи» x")] == ["Отчёт «Продажи", None]


@pytest.mark.parametrize("sql", limits.QUERIES.values(), ids=limits.QUERIES)
def test_sql_that_nests_without_end_is_refused(sql):
    with pytest.raises(Refused, match="cannot be read as postgresql SQL"):
        read_only(sql, "postgresql")


def test_long_and_reasonably_nested_sql_is_read():
    dates = ", ".join(f"DATE(DATE(day{number}))" for number in range(2000))

    assert len(read_only(f"SELECT {dates} FROM t", "postgresql").selects) == 2000


@pytest.mark.parametrize("params", limits.SETTINGS.values(), ids=limits.SETTINGS)
def test_a_file_that_would_fill_the_memory_is_named(params):
    with pytest.raises(InvalidInput, match=r"charts/a\.yaml cannot be used: it"):
        files.from_files(chart_of(params))


def test_ordinary_aliases_are_read():
    [chart] = files.from_files(chart_of("  metrics: &m [a, b]\n  metrics_b: *m")).all()

    assert chart.content["params"]["metrics_b"] == ["a", "b"]


def test_a_huge_file_in_git_is_refused_unread():
    repository = Repository()
    edits = {"charts/a.yaml": " " * (17 * 2**20)}
    commit = repository.build_commit(None, edits, message="Large", author="admin")

    with pytest.raises(InvalidInput, match="larger than 16 MB"):
        repository.files(commit)


@pytest.mark.parametrize("member", ["manifest.json", "access.json", "charts/a.yaml"])
def test_a_backup_that_unpacks_to_too_much_is_listed_as_unreadable(member):
    with ZipFile(settings().folder("backups") / "big.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr(member, b" " * (65 * 2**20))

    [reason] = backups.listing().unreadable

    assert f"more than a backup may hold, in {member}" in str(reason)
