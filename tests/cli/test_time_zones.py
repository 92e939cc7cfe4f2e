import pytest

from access import time_zones
from tests.support.cli import start


@pytest.mark.parametrize(
    ("options", "zone", "moment", "offset"),
    [
        (["--user=admin"], "Asia/Tokyo", "Jan 31, 2020, 00:00:00 UTC", "+09:00"),
        ([], "Asia/Kolkata", "Jan 31, 2020, 03:30:00 UTC", "+05:30"),
    ],
)
def test_times_are_read_and_printed_in_the_users_zone_or_else_the_terminals(
    team, monkeypatch, options, zone, moment, offset
):
    time_zones.remember("admin", "Asia/Tokyo")
    monkeypatch.setenv("TZ", "Asia/Kolkata")
    monkeypatch.setenv("COLUMNS", "400")

    process = start("tool", "search_audit_log", *options, "--args", '{"since": "2020-01-31 09:00"}')
    printed = "".join(process.communicate())

    assert f"is read in the time zone {zone}, which makes {moment}" in printed
    assert offset in printed
