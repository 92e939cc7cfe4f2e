"""What the model is told, and which tools it keeps."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from access import time_zones
from agent.conversation.context import tool_context
from agent.prompt import memory
from agent.router.tuning import MOST_SLOTS
from ops import environments
from tests.support.calls import done
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.waiting import free_port
from tools.catalogue import catalogue

pytestmark = pytest.mark.usefixtures("team")


def system(model):
    return model.requests[-1]["messages"][0]["content"]


def test_the_model_knows_who_asks_when_and_about_what(connected, dev, model):
    environments.save("admin", "prod", protected=True, four_eyes=True)
    time_zones.remember("viewer", "Asia/Tokyo")
    time_zones.remember("viewer", "../nowhere")
    model.will(says("Hello."))

    chat = Chat("viewer").say("hello")

    lines = {
        line.partition(" at ")[0].partition(":")[0]: line for line in system(model).split("\n")
    }
    assert '"viewer", with the role viewer' in system(model) and "Asia/Tokyo" in system(model)
    assert f'{dev.url}, not protected. Databases: "examples" (' in lines["- dev"]
    assert all(word in lines["- prod"] for word in ("only an admin", "four eyes", "warehouse"))
    usable = lines["All tools that this user may use"]
    assert "list_backups" in usable and "execute_migration" not in usable
    assert "/databaseview/list/" in lines["- create or edit database connections"]
    sent = chat.messages[0].created_at.astimezone(ZoneInfo("Asia/Tokyo"))
    assert f"{sent:%A %Y-%m-%dT%H:%M}+09:00" in model.requests[0]["messages"][1]["content"]


def test_after_a_long_pause_the_model_is_told_the_time_again(model, gated, monkeypatch):
    model.will(calls(("show_capabilities", {})), says("Many."))
    chat = Chat().say("hello")
    assert "It is now" not in system(model)
    later = memory.now() + timedelta(minutes=20)
    monkeypatch.setattr(memory, "now", lambda: later)

    chat.decide()

    assert f"It is now {later:%A %Y-%m-%dT%H:%M}" in system(model)


@pytest.mark.parametrize(("current", "required"), [(None, ["environment"]), ("b", [])])
def test_the_environment_is_required_unless_there_is_a_default(model, current, required):
    for name in "ab":
        url = f"http://127.0.0.1:{free_port()}"
        environments.save("admin", name, url=url, username="u", password="p")
    model.will(says("Which?"))

    Chat(environment=current).say("do we have a dataset on refunds, I wonder")

    schemas = {t["function"]["name"]: t["function"] for t in model.requests[0]["tools"]}
    assert schemas["search_datasets"]["parameters"]["required"] == required
    assert "Databases: not known at present" in system(model)


def test_a_request_keeps_its_tool_through_questions_back(model):
    model.will(
        calls(("list_environments", {}), ("list_backups", {})),
        *map(says, ["Which Maria?", "And where?", "Very well."]),
    )
    chat = Chat().say("Bob has left, so Maria should own all of his things")

    for reply in ("Maria Lopez", "on prod"):
        chat.say(reply)
        assert "transfer_ownership" in model.offered
        assert 5 <= len(model.offered) <= MOST_SLOTS


@pytest.mark.parametrize(
    ("proposal", "reply"),
    [
        ("Two backups exist, and the charts work. Shall I commit it to git?", "yes please"),
        ("Расхождений нет. Могу сделать коммит.", "давай"),
        ("没有差异。要提交到 git 吗？", "好的"),
    ],
)
def test_what_the_model_proposes_is_offered_for_the_reply(model, proposal, reply):
    model.will(calls(("list_backups", {})), says(proposal), says("Very well."))

    Chat().say("how are our backups looking, and why?").say(reply)

    assert "commit_changes" in model.offered


def test_a_tool_in_use_outlasts_a_look_up(model):
    look_up = ("show_capabilities", {"query": "git commit branch deploy backup restore"})
    model.will(calls(("list_maintenance", {})), calls(look_up), says("Done."))

    Chat().say("should we migrate or compare or check the charts?")

    assert "list_maintenance" in model.offered and len(model.offered) <= MOST_SLOTS


def found(query):
    outcome = done("show_capabilities", context=tool_context("admin"), query=query)
    return [row["tool"] for row in outcome.data["tools"]], str(outcome.summary)


@pytest.mark.parametrize("joint", "_ ")
def test_every_tool_is_found_by_its_name(joint):
    assert [name for name in catalogue() if name != found(name.replace("_", joint))[0][0]] == []


@pytest.mark.parametrize("query", ["order a pizza", "закажи пиццу", "订一份披萨"])
def test_a_look_up_says_when_nothing_fits(query):
    tools, summary = found(query)

    assert tools == [] and summary.startswith("None of the tools")


@pytest.mark.parametrize(
    ("mode", "acting"),
    [("native", calls(("list_backups", {}))), ("dual", says("ACTION: list_backups"))],
)
def test_the_last_step_has_no_tools_and_answers(model, mode, acting):
    model.will(acting, says("I got this far."))

    chat = Chat(mode=mode, loop_budget=2).say("hello")

    assert (chat.texts[-1], chat.error, model.offered) == ("I got this far.", None, [])
    assert "last step" in str(model.requests[-1]) and "response_format" not in model.requests[-1]
