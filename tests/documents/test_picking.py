import pytest

from core.errors import InvalidInput
from documents.outline import Column, Table
from ops.kinds import ASSETS
from ops.kinds.resolver import Resolver
from ui.files import edits
from ui.files.matching import Matcher

DASHBOARDS = [
    {"id": number, "uuid": f"uuid-{number}", "name": name, "slug": None}
    for number, name in enumerate(["Sales", "Ops", "Twin", "Twin", "People"], 1)
]


def match(names, heading="Dashboard", **around):
    table = Table(title="", columns=[Column(name=heading)], **around)
    resolver = Resolver(ASSETS["dashboard"], DASHBOARDS, "dev")
    return Matcher(resolver, DASHBOARDS).match(table, 0, names)


def test_a_dashboard_counts_once_however_it_is_named():
    assert match(["Sales", "SALES", "1", "uuid-1", "Ops"]).dashboards == ["Sales", "Ops"]


def test_all_that_is_left_out_is_listed_with_what_it_may_mean():
    matches = match(["Salse", "Twin", "*"], "Ops", above=["Release list"], below=["People"])

    assert {each.name: list(each.candidates.values()) for each in matches.left_out} == {
        "Salse": ["Sales"],
        "Twin": ["Twin (3)", "Twin (4)"],
        "*": [],
        "Release list": [],
        "People": ["People"],
        "Ops": ["Ops"],
    }
    accepted = matches.accepting({"Salse": "Sales"})
    assert (accepted.dashboards, len(accepted.left_out)) == (["Sales"], 5)


def test_rows_become_the_edits_of_one_call():
    handles = {"a": "A", "A": "A", "B": "B", "C": "C", "D": "D"}
    rows = [("a", "ann", "Yes"), ("A", "bo", ""), ("B", "ann; bo", "да"), ("C", "", "no")]

    wanted = edits.by_dashboard(
        [*rows, ("D", "", ""), ("unknown", "cy", "?")], handles, ["owners", "published"]
    )

    assert edits.arguments(wanted) == {
        "kind": "dashboard",
        "names": ["A", "B"],
        "set": {"owners": ["ann", "bo"], "published": True},
        "also": [{"kind": "dashboard", "names": ["C"], "set": {"published": False}}],
    }


@pytest.mark.parametrize(
    ("cells", "cause"), [(["maybe"], "Write yes or no"), (["yes", "no"], "two values")]
)
def test_an_unclear_value_is_refused(cells, cause):
    with pytest.raises(InvalidInput, match=cause):
        edits.by_dashboard([("A", cell) for cell in cells], {"A": "A"}, ["published"])
