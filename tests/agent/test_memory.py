import pytest

from agent.prompt import protocol
from tests.support.chat import Chat
from tests.support.model import fails, says

pytestmark = pytest.mark.usefixtures("team")

LONG = "word " * 90


def sent(request):
    return " ".join(message["content"] or "" for message in request["messages"][1:])


@pytest.fixture
def long_chat(model):
    chat = Chat(memory_tokens=500)
    for number in range(3):
        model.will(says(f"answer{number} {LONG}"))
        chat.say(f"question{number}")
    return chat


def test_the_model_sees_earlier_calls_with_their_arguments(model):
    chat = Chat().say("list backups")
    model.will(says("Fine."))

    chat.say("and what about the other place?")

    assert model.requests[0]["messages"][2]["tool_calls"][0]["function"]["name"] == "list_backups"
    assert "list_backups" in model.offered


def test_past_the_budget_older_turns_become_a_summary_and_stay_stored(model, long_chat):
    model.will(says("They asked twice."), says("Fine."), says("Still fine."))

    long_chat.say("question3").say("question4")

    summarising, _answering, following = model.requests[3:]
    assert "question0" in sent(summarising) and "question2" not in sent(summarising)
    assert "They asked twice." in sent(following) and "question2" in sent(following)
    assert "question0" not in sent(following)
    assert "They asked twice." not in following["messages"][0]["content"]
    assert len(long_chat.texts) == 10


def test_a_failed_summary_does_not_fail_the_turn(model, long_chat):
    model.will(fails(400), says("Fine."))

    assert long_chat.say("question3").texts[-1] == "Fine."
    assert protocol.count_tokens(sent(model.requests[-1])) < 500
