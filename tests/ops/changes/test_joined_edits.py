from tests.support.chat import Chat
from tests.support.model import calls, says


def edit(kind, name, **values):
    return "update_assets", {"environment": "dev", "kind": kind, "names": [name], "set": values}


def test_edits_with_different_values_share_one_plan(shop, source, model):
    edits = [
        edit("dashboard", "Shop", css="a {}"),
        edit("dataset", "orders", description="One row for each order"),
        edit("dashboard", "Shop", certified_by="BI"),
    ]
    model.will(calls(*edits), calls(edits[1]), says("Done."))

    chat = Chat().say("tidy up the shop, would you").decide()

    assert len(chat.events("confirm_required")) == 1
    assert [call.outcome["code"] for call in chat.calls] == [None, "REPEATED"]
    dashboard = source.get("dashboard", "Shop")
    assert (dashboard["css"], dashboard["certified_by"]) == ("a {}", "BI")
    assert source.get("dataset", "orders")["description"] == "One row for each order"
