"""What the model learns of a change, and how many cards its writes cost."""

import json

import pytest

from db.models import ChangeState
from ops.changes import ledger
from tests.support.calls import run
from tests.support.chat import Chat
from tests.support.fake_target import set_value
from tests.support.model import calls, says
from tools import joining
from tools.catalogue import catalogue
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("team")

SET = {"place": "prod", "value": "new"}
ROWS = [["change", "chart", "One", ['value: "old" → "new"']]]


@pytest.fixture
def target(add_tool, fake_target):
    add_tool(set_value)
    return fake_target


def migration(*titles, **more):
    return {"source": "dev", "target": "prod", "dashboards": list(titles)} | more


def test_a_preview_raises_no_card_and_the_change_then_says_what_it_did(model, target):
    model.will(
        calls(("set_value", SET | {"preview": True})), calls(("set_value", SET)), says("Ok.")
    )

    chat = Chat().say("hello")

    assert model.result["data"]["would_change"]["rows"] == ROWS
    assert (chat.states, target.writes) == (["done", "waiting"], [])
    assert [change.call_id for change in ledger.in_state(ChangeState.PENDING)] == [chat.calls[1].id]

    chat.decide()

    assert model.result["data"]["changed"]["rows"] == ROWS
    assert len(target.writes) == 1


def test_a_preview_needs_the_tools_role_and_is_never_applied(target):
    assert run("set_value", **SET, preview=True, context=Context("viewer")).status == "refused"
    assert run("set_value", **SET, preview="maybe").code == "INVALID_INPUT"
    assert run("run_backup", environment="prod", preview=True).code == "INVALID_INPUT"
    assert run("set_value", **SET, preview=True, confirmed=True).plan["objects"]
    assert target.writes == []


@pytest.mark.parametrize(
    "detail", [f"preview {json.dumps(SET)}", json.dumps(SET | {"preview": True})]
)
def test_an_action_can_be_a_preview(model, target, detail):
    model.will(says(f"ACTION: set_value {detail}"), says("It would change."))

    assert Chat(mode="dual").say("hello").states == ["done"]
    assert target.writes == []


@pytest.mark.parametrize(
    ("second", "both"),
    [
        (migration("B", "A"), migration("A", "B")),
        (migration("B", preview=False, charts=None), migration("A", "B")),
        (migration("B", preview=True), None),
        (migration("B", target="staging"), None),
        (migration("B", without_slug=True), None),
        (migration("A", exclude=["C"]), None),
        (migration("*"), None),
        (migration(), None),
    ],
)
def test_calls_are_joined_only_if_one_call_does_just_what_both_would(second, both):
    assert joining.joined(catalogue()["execute_migration"], migration("A"), second) == both


def test_writes_of_different_tools_are_one_release(mapped, model, prod_api):
    title = "USA Births Names"
    banner = ("start_maintenance", {"environment": "prod", "dashboards": [title]})
    model.will(calls(("execute_migration", migration(title)), banner), calls(banner), says("Done."))

    chat = Chat().say("ship it and warn people, would you").decide()

    [dashboard] = prod_api.list("dashboard")
    assert "Maintenance" in prod_api.get(f"dashboard/{dashboard['id']}")["result"]["position_json"]
    assert (len(chat.events("confirm_required")), chat.states) == (1, ["done", "refused"])


def test_related_writes_cost_one_card_and_no_part_is_asked_again(mapped, model, prod_api):
    titles = ["Sales Dashboard", "USA Births Names"]
    wanted = [("execute_migration", migration(title)) for title in titles]
    model.will(calls(*wanted), calls(wanted[1]), says("Both are there."))

    chat = Chat().say("ship both, would you")
    assert prod_api.list("dashboard") == []
    chat.decide()

    assert sorted(row["dashboard_title"] for row in prod_api.list("dashboard")) == titles
    assert (len(chat.events("confirm_required")), chat.states) == (1, ["done", "refused"])
    told = model.requests[1]["messages"][-1]["content"]
    assert all(title in told for title in titles) and "optional" not in told
