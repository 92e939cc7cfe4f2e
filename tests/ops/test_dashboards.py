"""Finding the dashboards that a person means."""

import uuid

import pytest

from core.errors import Ambiguous, NotFound
from ops import mirror
from ops.kinds import DASHBOARD
from ops.kinds.resolver import Resolver
from tests.support.site import Site

TITLES = ["Sales Dashboard", "Profit and Loss", "Profit", "Stock, weekly", "Twin", "Twin", "2"]
ROWS = [
    {"id": number, "dashboard_title": title, "slug": f"slug-{number}"}
    for number, title in enumerate(TITLES, start=1)
]


def ids(*references):
    return [row["id"] for row in Resolver(DASHBOARD, ROWS, "dev").several(references)]


@pytest.mark.parametrize(
    ("reference", "expected"),
    [
        ("  sales   DASHBOARD ", [1]),
        ("sales", [1]),
        ("the Profit dashboard", [3]),
        ("slug-4", [4]),
        ("5", [5]),
        ("Profit and Loss", [2]),
        ("Profit and Sales", [3, 1]),
        ("Stock, weekly, Profit and Loss, and Sales", [4, 2, 1]),
        ("*", [1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_a_reference_names(reference, expected):
    assert ids(reference, reference) == expected


def test_an_ambiguous_name_gets_candidates_that_can_be_told_apart():
    with pytest.raises(Ambiguous, match=r"Twin \(5\), Twin \(6\)"):
        ids("twin")
    with pytest.raises(Ambiguous, match=r"Profit and Loss \(slug-2\), 2 \(7\)"):
        ids("2")


def test_all_unknown_names_are_listed_with_near_matches():
    with pytest.raises(NotFound, match=r"“Proffit”, “Sales and zzz”\. Did you mean: Profit"):
        ids("Proffit", "Sales", "Sales and zzz")


def test_a_uuid_resolves_on_a_real_instance(connected, dev, dev_api):
    [(number, raw)] = Site(dev, dev_api).sql("SELECT id, uuid FROM dashboards LIMIT 1")

    [row] = mirror.listed("dev").rows_named("dashboard", [str(uuid.UUID(bytes=raw)).upper()])

    assert row["id"] == number
