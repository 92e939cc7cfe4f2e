import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.modes.written_calls import Filter
from tests.support.calls import done
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.site import Site
from tools.catalogue import catalogue
from tools.spec import Risk

pytestmark = pytest.mark.usefixtures("team")

EVENT_AGENT = {"model": "small", "system_prompt": "Be exact.", "extra_body": {"top_k": 1}}


def picks(action, **more):
    text = json.dumps({"action": action, **more})
    return says(*(text[at : at + 3] for at in range(0, len(text), 3)))


def schema_of(request):
    return request["response_format"]["json_schema"]["schema"]


def test_a_pick_is_filled_with_live_names_and_without_inventions(connected, model):
    filled = {"dashboards": ["Sales Dashboard", "USA Births Names"], "days": 45, "fresh": True}
    model.will(
        picks("get_usage", answer="It has 900 views."),
        says(json.dumps(filled)),
        picks("answer", answer='Nobody opens\n"it".'),
    )

    chat = Chat(mode="dual").say("has anybody been opening our sales thing on dev these days?")

    assert chat.calls[0].arguments == {"environment": "dev", "dashboards": ["Sales Dashboard"]}
    pick, fill = map(schema_of, model.requests[:2])
    first = pick["properties"]["action"]["enum"]
    assert "get_usage" in first and len(first) <= 7
    assert "- get_usage" not in model.requests[2]["messages"][-1]["content"]
    assert "Sales Dashboard" in fill["properties"]["dashboards"]["items"]["enum"]
    assert "".join(e["text"] for e in chat.events("stream_token")) == 'Nobody opens\n"it".'
    assert chat.texts[1:] == ['Nobody opens\n"it".']
    assert len({request["messages"][0]["content"] for request in model.requests}) == 1


def test_the_user_is_asked_where_to_write_if_they_have_not_said(connected, model):
    filled = {"environment": "prod", "dashboards": ["Sales Dashboard"], "user": "maria"}
    model.will(picks("revoke_access"), says(json.dumps(filled)))

    chat = Chat(mode="dual").say("maria is off the team, so no more Sales Dashboard for her")

    assert [event["missing"] for event in chat.events("input_required")] == [["environment"]]
    assert "Still to be filled in" in chat.texts[-1] and chat.error is None


def test_a_change_is_for_all_dashboards_only_if_the_user_says_so(connected, model):
    model.will(picks("revoke_access"), says('{"dashboards": ["*"], "user": "maria"}'))

    chat = Chat(mode="dual").say("everybody agrees that maria should lose that thing on dev")

    assert [event["missing"] for event in chat.events("input_required")] == [["dashboards"]]


def test_a_repair_takes_the_checks_own_arguments_and_a_question_gets_none(
    connected, dev, dev_api, model
):
    Site(dev, dev_api).warehouse_sql("ALTER TABLE birth_names RENAME COLUMN state TO region")
    check = picks("check_dashboard"), says('{"dashboards": ["USA Births Names"]}')
    guess = picks("replace_references"), says('{"kind": "metric", "old": "mend", "new": "fix"}')
    model.will(*check, says("Some are."), *guess, picks("replace_references"))

    Chat(mode="dual").say("which charts give errors in that births thing on dev?")
    assert "- replace_references" not in model.requests[-1]["messages"][-1]["content"]
    chat = Chat(mode="dual").say("they renamed something under USA Births Names on dev, sort it")

    assert [call.tool for call in chat.calls] == ["check_dashboard", "replace_references"]
    assert {"old": "state", "new": "region"}.items() <= chat.calls[-1].arguments.items()


def test_databases_and_the_latest_backup_are_offered_by_name(connected, model):
    backup = done("run_backup", environment="dev", dashboards=["Sales Dashboard"]).data["backup_id"]
    model.will(picks("run_sql"), says('{"database": "examples", "sql": "SELECT 1"}'), says("One."))
    model.will(picks("restore_backup"), says(json.dumps({"backup_id": backup})))

    Chat(mode="dual").say("I need some rows out of the database behind dev")
    chat = Chat(mode="dual").say("dev is a mess, we want what our latest backup has")

    assert schema_of(model.requests[1])["properties"]["database"]["enum"] == ["examples"]
    assert schema_of(model.requests[4])["properties"]["backup_id"]["enum"] == [backup]
    assert chat.calls[0].arguments["backup_id"] == backup
    assert '"values":[{"1":1}]' in model.requests[2]["messages"][-1]["content"]


def test_no_change_is_on_the_menu_of_a_request_that_no_tool_fits(connected, model):
    model.will(picks("answer", answer="Not here."))

    Chat(mode="dual").say("greg forgot his password on dev. Reset it.")

    menu = schema_of(model.requests[0])["properties"]["action"]["enum"]
    assert not [name for name in menu[:-1] if catalogue()[name].risk is Risk.CHANGE]


def test_a_model_that_calls_a_change_done_is_held_to_making_it(connected, model):
    filled = {"kind": "dashboard", "names": ["Sales Dashboard"], "set": {"published": False}}
    filled["set"] |= {"slug": "sales", "params": {"row_limit": 100}}
    model.will(
        picks("answer", answer="It has been unpublished."),
        picks("update_assets"),
        says(json.dumps(filled)),
    )

    chat = Chat(mode="dual").say("Sales Dashboard on dev is embarrassing, so hide it for a bit")

    assert "answer" not in schema_of(model.requests[1])["properties"]["action"]["enum"]
    assert "nothing_changed" in [event["code"] for event in chat.events("notice")]
    assert list(schema_of(model.requests[2])["properties"]["set"]["properties"]) == ["published"]
    assert (chat.states, chat.calls[0].arguments["set"]) == (["waiting"], {"published": False})


def test_a_restore_is_of_the_dashboard_that_the_user_named(connected, model):
    backup = done("run_backup", environment="dev").data["backup_id"]
    model.will(picks("restore_backup"), says(json.dumps({"backup_id": backup})))

    chat = Chat(mode="dual").say("Sales Dashboard on dev is a mess, our latest backup is better")

    assert chat.calls[0].arguments["dashboards"] == ["Sales Dashboard"]


SALES, GAMES = "Sales Dashboard", "Video Game Sales"
HIDE = {"kind": "dashboard", "names": [SALES], "set": {"published": False}}


@pytest.mark.parametrize(
    "text",
    [
        "don't unpublish Sales Dashboard on dev",
        "не снимай Sales Dashboard с публикации на dev",
        "should I unpublish Sales Dashboard on dev?",
    ],
)
def test_a_question_or_a_prohibition_raises_no_card(connected, model, text):
    model.will(picks("update_assets"), says(json.dumps(HIDE)))

    chat = Chat(mode="dual").say(text)

    assert chat.states == ["done"] and chat.calls[0].arguments["preview"] is True


@pytest.mark.parametrize("names", [["*"], [SALES]])
def test_all_but_one_is_neither_all_nor_that_one(connected, model, names):
    model.will(picks("update_assets"), says(json.dumps(HIDE | {"names": names})))

    chat = Chat(mode="dual").say("unpublish everything on dev apart from Sales Dashboard")

    assert [event["missing"] for event in chat.events("input_required")] == [["names"]]


def test_an_earlier_everything_is_not_about_this_request(connected, model):
    model.will(says("Hm."), picks("delete_assets"), says('{"kind": "dashboard", "names": ["*"]}'))
    chat = Chat(mode="dual").say("everything is a bit much today")

    chat.say("get rid of that old games thing on dev, delete it")

    assert "names" not in chat.calls[-1].arguments


def test_of_two_titles_the_model_chooses(connected, model):
    model.will(picks("revoke_access"), says(json.dumps({"dashboards": [GAMES], "user": "maria"})))
    model.otherwise = says("She is not known.")

    chat = Chat(mode="dual").say(f"take away maria's access to {GAMES} on dev, she keeps {SALES}")

    assert chat.calls[0].arguments["dashboards"] == [GAMES]


def last_prompt(model):
    return model.requests[-1]["messages"][-1]["content"]


def test_a_comparison_that_has_answered_is_not_offered_again(mapped, model):
    model.will(picks("compare_environments"), says('{"source": "dev", "target": "prod"}'))
    model.will(says("They differ."))

    chat = Chat(mode="dual").say("our two sides, dev and prod, have drifted apart somehow")

    assert chat.states == ["done"] and "- compare_environments" not in last_prompt(model)


def test_after_a_change_has_failed_no_other_is_offered(connected, model):
    model.will(picks("restore_version"), says('{"name": "Nothing"}'), says("It failed."))

    chat = Chat(mode="dual").say("dev should get Nothing back as it was last committed to git")

    menu = schema_of(model.requests[-1])["properties"]["action"]["enum"][:-1]
    assert chat.states == ["failed"]
    assert [name for name in menu if catalogue()[name].risk is Risk.CHANGE] == ["restore_version"]


def test_an_id_that_is_made_of_the_users_words_is_dropped(connected, model):
    model.will(picks("undo_change"), says('{"change_id": "last_change"}'), says("There is none."))

    chat = Chat(mode="dual").say("oh dear, that last change of mine was a blunder")

    assert chat.calls[0].arguments == {}


def test_a_cut_table_comes_with_its_counts_and_can_be_read_on(connected, dev_api, model):
    for number in range(60):
        dev_api.post("dashboard/", json={"dashboard_title": f"Store {number}", "published": False})
    model.will(says("Sixty."))

    Chat(mode="dual").say("Of all the dashboards on dev, how many are hidden away?")

    assert '"False":60' in last_prompt(model) and "- read_result" in last_prompt(model)


def test_a_server_without_constrained_output_is_asked_without_it(model):
    model.objection = lambda request: "response_format" in request and "Unknown: response_format"
    model.will(says('```json\n{"action": "list_environments"}\n```'), says("There is none."))

    chat = Chat(mode="dual").say("hello")

    assert (chat.states, chat.texts[-1], len(model.requests)) == (["done"], "There is none.", 3)


def test_arguments_come_from_the_message_with_no_second_model(connected, model):
    model.will(says("One moment.\nACT", "ION: get_dashboard"), says("It has ten charts."))

    chat = Chat(mode="dual").say("how big is the video game sales one over on dev?")

    assert chat.calls[0].arguments == {"environment": "dev", "dashboard": "Video Game Sales"}
    assert chat.texts[1:] == ["One moment.", "It has ten charts."]
    assert not any("tools" in request for request in model.requests)
    assert "tool" not in [message["role"] for message in model.requests[1]["messages"]]
    assert "video_game_sales" in model.requests[1]["messages"][-1]["content"]
    assert list(chat.calls[0].outcome["data"]) == ["links"]


def test_a_pronoun_takes_the_dashboard_of_the_last_call(connected, model):
    chat = Chat(mode="dual").say("describe Sales Dashboard on dev")
    model.will(says("ACTION: execute_migration"), says("The database is not mapped."))

    chat.say("could you get it from dev to prod")

    wanted = {"source": "dev", "target": "prod", "dashboards": ["Sales Dashboard"]}
    assert chat.calls[-1].arguments == wanted


def test_the_event_agent_is_asked_only_for_what_is_missing(connected, model):
    model.will(
        says("ACTION: get_dashboard the one on babies"),
        says('```json\n{"dashboard": "USA Births Names", "environment": "prod"}\n```'),
        says("Here."),
    )

    chat = Chat(mode="dual", environment="dev", event_agent=EVENT_AGENT).say("the baby one?")

    assert chat.calls[0].arguments == {"dashboard": "USA Births Names", "environment": "dev"}
    asked = model.requests[1]
    assert (asked["model"], asked["top_k"]) == ("small", 1)
    assert asked["messages"][0]["content"] == "Be exact."
    assert list(schema_of(asked)["properties"]) == ["dashboard"]
    assert [request["model"] for request in model.requests[::2]] == ["scripted"] * 2


def test_an_event_agent_that_gives_no_json_runs_nothing(model):
    model.will(says("ACTION: get_dashboard"), says("the big one"), says('{"dashboard": "Sa'))

    chat = Chat(mode="dual").say("hello")

    assert (chat.calls, chat.error) == ([], "MALFORMED_TOOL_CALL")


def test_a_cut_off_action_runs_nothing(model):
    model.otherwise = says("ACTION: run_backup of Sal", finish_reason="length")

    chat = Chat(mode="dual").say("hello")

    assert (chat.calls, chat.error) == ([], "MALFORMED_TOOL_CALL")


def test_actions_pass_the_same_gate(model, gated):
    model.will(says("ACTION: list_environments\nACTION: show_capabilities"), says("Done."))

    chat = Chat(mode="dual", disabled_tools=["list_environments"]).say("hello")

    assert chat.states == ["refused", "waiting"]
    assert chat.decide().texts[-1] == "Done."


def test_native_mode_ignores_the_event_agents_settings(model):
    model.will(calls(("list_environments", {})), says("None."))

    Chat(event_agent=EVENT_AGENT).say("hello")

    assert all(r["model"] == "scripted" and "top_k" not in r for r in model.requests)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.sets(st.integers(0, 90)))
def test_action_lines_are_hidden_however_the_stream_is_cut(cuts):
    text = "Action: none.\n- **ACTION**: `run_backup` dev\nA list:\n\n- one\nAction: undo_change"
    shown = []
    passing = Filter(shown.append)
    edges = [0, *sorted(cuts), len(text)]

    for start, end in pairwise(edges):
        passing(text[start:end])
    passing.close()

    assert "".join(shown) == "Action: none.\n"
