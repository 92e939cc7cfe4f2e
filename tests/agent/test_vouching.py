"""What is said beside a model's reply, and what is not."""

import json

import pytest

from access.preferences import save_preferences
from agent.conversation import export
from agent.vouching import claims
from agent.vouching.numbers import Evidence
from ops.results.privacy import ModelPrivacy
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.pages import visit, words
from tests.team.test_mcp import salaries_in_chat

ORDERS = [["EU", "Kayak", 700], ["EU", "Tent", 120], ["US", "Tent", 310], ["US", "Rope", 145]]


@pytest.mark.parametrize(
    ("reply", "marked"),
    [
        ("The total is 1,275, or about 1.3K, over 4 rows.", []),
        ("Всего 1 275, в среднем 318,75.", []),
        ("EU has 820 (64.3%) and US 455, which is 365 less.", []),
        ("1. Kayak, on 2026-12-30 at 14:45\n2. Tent, in Q3, 17 days ago", []),
        ("Change 5b1e07c2 is at https://bi.example/chart/8812 with `LIMIT 500`.", []),
        ("The rate is 12.5%, and 3.5M people came.", []),
        ("It stands at 1,200,000.", ["1,200,000"]),
        ("Kayak has 701, and grew by 97.7%.", ["701", "97.7%"]),
        ("收入为120万，共有37个图表。", ["120万", "37"]),
        ("It is:\n```\n1,200,000\n```\nor 9900USD.", ["1,200,000", "9900"]),
        ("It is 1,2 млн.", ["1,2 млн"]),
    ],
)
def test_a_number_is_marked_unless_it_follows_from_a_result(reply, marked):
    evidence = Evidence()
    evidence.add_table(ORDERS)
    evidence.add_table([[10**400], [float("nan")], [float("inf")]])
    evidence.add({"rate": 0.125, "people": 3_456_789, "at": "2026-12-30T09:37:00"})

    assert evidence.unsupported(reply) == marked


@pytest.mark.parametrize(
    ("reply", "is_claim"),
    [
        ("I've paused the email.", True),
        ("I've paused it, let me know if you need more.", True),
        ("I have **paused** it and it will not be sent.", True),
        ("Should I set it, or leave it?", False),
        ("I can now help.", False),
        ("Done. Anything else?", True),
        ("Shop has been migrated to prod.", True),
        ("Я перенёс дашборд на prod.", True),
        ("Рассылка приостановлена.", True),
        ("已将看板迁移到 prod。", True),
        ("Nothing was changed, as you denied it.", False),
        ("Shop will be migrated once you confirm.", False),
        ("Regions was changed by Ann.", False),
        ("I have created a plan for it.", False),
        ("Дашборд не перенесён.", False),
    ],
)
def test_a_claim_is_told_from_a_denial_a_promise_and_news(reply, is_claim):
    assert claims.claims_a_change(reply, in_any_voice=True) is is_claim


def test_a_relative_clause_makes_no_question():
    assert not claims.is_question("pause the report which fails")
    assert claims.is_question("on prod, which report fails")


def codes(chat):
    return [event["code"] for event in chat.events("notice")]


@pytest.mark.parametrize("mode", ["native", "dual"])
def test_an_invention_is_marked_wherever_it_is_read_and_stays_one(team, model, mode):
    model.otherwise = says("The Revenue chart stands at 1,200,000.")

    chat = Chat(mode=mode).say("what about it").say("sure of that")

    assert codes(chat) == ["no_result", "unsupported_number"]
    for shown in (words(visit(conversation=chat.id)), export.as_markdown("admin", chat.id)):
        assert "rests on no result" in shown and "Do not rely on it" in shown
    exported = json.loads(export.as_json("admin", chat.id))["messages"][-1]["notices"]
    assert "1,200,000" in exported[-1]["message"]
    assert "[Dashwarden: No result or message" in str(model.requests[-1]["messages"])


def test_no_notice_tells_which_guess_at_withheld_rows_was_right(team, model):
    save_preferences("admin", ModelPrivacy(withhold_rows=True))
    model.will(calls((salaries_in_chat(), {})), says("It is 31337 or 52801."))

    [notice] = Chat().say("hello").events("notice")

    assert "“31337”, “52801”" in str(notice["message"])


def test_answers_from_a_result_and_questions_get_no_mark(connected, model):
    model.will(
        calls(("get_dashboard", {"environment": "dev", "dashboard": "Video Game Sales"})),
        says("It has 10 charts."),
        says("As I said, 10."),
        says("Sure! Which environment do you mean?"),
    )
    chat = Chat()

    for request in ("how big is the games one", "how many was that", "and the other place"):
        assert codes(chat.say(request)) == [], request


@pytest.mark.parametrize("approve", [True, False])
def test_the_ledger_says_whether_something_changed(connected, model, approve):
    edit = {"environment": "dev", "names": ["Sales Dashboard"], "set": {"certified_by": "Finance"}}
    model.will(calls(("update_assets", edit)), says("Finance's seal is on it."))

    chat = Chat().say("finance is happy with it").decide(approve)

    assert codes(chat) == ["nothing_changed"] * (not approve)

    model.will(says("It has been unpublished."))
    assert "nothing_changed" in codes(chat.say("now hide that from everybody"))
