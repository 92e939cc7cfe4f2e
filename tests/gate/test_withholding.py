"""The gate itself keeps rows from a model, so no caller can forget to."""

import pytest

from access.preferences import save_preferences
from core.text import verbatim
from ops.plan import Result
from ops.results import DataRows, Table
from ops.results.privacy import ModelPrivacy
from tests.support.calls import ADMIN, as_model, run
from tools import approvals, gate
from tools.calls import Call, Caller
from tools.catalogue import catalogue
from tools.policy import ToolPolicy
from tools.spec import Arguments, Context, tool

SUMMARY = verbatim("Found.")
RESULTS = {
    "typed": Result.of(SUMMARY, DataRows(columns=["pay"], rows=[["secret"]])),
    "untyped": Result(summary=SUMMARY, data={"columns": ["pay"], "rows": [["secret"]]}),
    "untyped objects": Result(summary=SUMMARY, data={"rows": [{"pay": "secret"}]}),
    "no data": Result.of(SUMMARY, Table(rows=[{"name": "A row of a layout"}])),
}


class Choice(Arguments):
    result: str


@tool(verbatim("Look"))
def look(context: Context, args: Choice) -> Result:
    """Give one of the results."""
    return RESULTS[args.result]


@pytest.fixture(autouse=True)
def withholding(team):
    catalogue()["look"] = look
    save_preferences("admin", ModelPrivacy(withhold_rows=True))


@pytest.mark.parametrize("result", ["typed", "untyped", "untyped objects"])
def test_a_model_gets_no_rows_and_people_do(result):
    outcome = as_model("look", result=result)

    assert "secret" not in outcome.model_dump_json() + repr(outcome)
    assert outcome.for_people().data == run("look", result=result).data == RESULTS[result].data


def test_rows_are_withheld_after_a_confirmation_too():
    save_preferences("admin", ToolPolicy(confirmed=["look"]))
    call = Call(tool="look", arguments={"result": "typed"})
    approvals.decide("admin", gate.run(ADMIN, call, Caller.MODEL).confirmation_id, approve=True)

    outcome = gate.run(ADMIN, call, Caller.MODEL)

    assert outcome.status == "done"
    assert "secret" not in outcome.model_dump_json()


def test_what_is_withheld_goes_by_type_and_not_by_name():
    assert as_model("look", result="no data").data == RESULTS["no data"].data
