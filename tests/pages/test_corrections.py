from tests.support.chat import Chat
from tests.support.pages import press, visit


def test_a_name_that_was_nearly_right_is_mended_by_a_button(connected):
    chat = Chat().say('describe "Sales Dashbord" on dev')
    assert chat.calls[-1].outcome["code"] == "NOT_FOUND"

    press(visit(conversation=chat.id), "meant-")

    call = chat.rest().calls[-1]
    assert (call.arguments["dashboard"], call.outcome["status"]) == ("Sales Dashboard", "done")
