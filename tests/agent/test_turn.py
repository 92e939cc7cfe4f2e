"""A turn from message to answer, with and without a model."""

import json

import pytest

from agent.conversation import conversations, export
from agent.router.tuning import MOST_SLOTS
from agent.turn import turns
from core.errors import InvalidInput, Refused
from core.text import speaking
from tests.support.chat import Chat
from tests.support.model import calls, says

pytestmark = pytest.mark.usefixtures("team")


def test_a_command_runs_with_no_model(on_both_databases, connected):
    chat = Chat().say("list dashboards on dev")

    (end,) = chat.events("tool_end")
    assert "Sales Dashboard" in [row["title"] for row in end["output"]["data"]["dashboards"]]
    assert chat.texts[-1] == end["output"]["summary"]
    assert {event["conversation_id"] for event in chat.events()} == {chat.id}


def test_a_command_never_reaches_a_configured_model(model):
    chat = Chat().say("list environments")

    assert chat.states == ["done"]
    assert model.requests == []


def test_with_no_model_other_messages_get_the_best_tools_and_the_reason():
    chat = Chat().say("I wonder whether we should migrate something")

    assert chat.calls == []
    assert chat.messages[-1].suggestions[0] == "execute_migration"
    assert "no model is connected" in chat.texts[-1]


def test_a_missing_argument_is_asked_for_and_never_taken_from_the_sidebar(connected):
    chat = Chat(environment="prod").say("migrate Sales Dashboard from dev")

    assert [event["missing"] for event in chat.events("input_required")] == [["target"]]


def test_a_read_goes_to_the_current_environment_and_can_be_repeated_elsewhere(connected):
    chat = Chat(environment="prod").say("list dashboards")
    assert chat.texts[-1] == "Found 0 dashboards on prod."

    assert chat.say("now do the same on dev").texts[-1].endswith(" dashboards on dev.")


def test_the_model_calls_a_tool_and_answers_from_its_result(on_both_databases, connected, model):
    model.will(calls(("search_dashboards", {"query": "sales"})), says("There ", "are two."))

    chat = Chat(environment="dev").say("how do sales look these days, and why?")

    result = json.loads(model.requests[1]["messages"][-1]["content"])
    assert len(result["data"]["dashboards"]["rows"]) == 2
    assert "Video Game Sales" not in model.requests[1]["messages"][0]["content"]
    assert "".join(event["text"] for event in chat.events("stream_token")) == "There are two."
    assert [message.role for message in chat.messages] == ["user", "assistant", "assistant"]
    steps = [event["step"] for event in chat.events("activity")]
    assert steps == ["thinking", "calling_tool", "thinking", "completed"]
    assert export.usage(chat.id) == {"input_tokens": 200, "output_tokens": 20}


def test_the_model_is_offered_few_tools_and_only_permitted_ones(model):
    model.otherwise = says("Fine.")

    Chat("operator").say("should we migrate or compare or back up?")
    assert "execute_migration" in model.offered
    assert len(model.offered) <= MOST_SLOTS

    Chat("viewer").say("should we migrate?")
    assert "execute_migration" not in model.offered


def test_a_tool_that_was_not_offered_passes_the_gate_and_counts_as_a_miss(model):
    model.will(says("Hello."))
    chat = Chat().say("hello")
    missing = next(
        name for name in ("list_backups", "list_environments") if name not in model.offered
    )
    model.will(calls((missing, {})), says("None."))

    chat.say("hello")

    assert chat.states == ["done"]
    assert turns.latest(chat.id).misses == [missing]


def test_a_tool_that_the_model_looks_up_is_offered_next(model):
    model.will(calls(("show_capabilities", {"query": "restore a backup"})), says("I can."))

    Chat().say("hello")

    assert "restore_backup" in model.offered


def test_a_tool_that_had_to_be_looked_up_is_a_miss_of_the_first_offer(model):
    look_up = ("show_capabilities", {"query": "list_maintenance"})
    model.will(calls(look_up), calls(("list_maintenance", {})), says("None."))

    turn = turns.latest(Chat().say("is the git history of the backups long?").id)

    first = [tool["function"]["name"] for tool in model.requests[0]["tools"]]
    assert (sorted(turn.offered), turn.misses) == (first, ["list_maintenance"])


@pytest.mark.parametrize(
    ("user", "options"), [("viewer", {}), ("admin", {"disabled_tools": ["run_backup"]})]
)
def test_naming_a_forbidden_tool_does_not_run_it(model, user, options):
    model.will(calls(("run_backup", {"environment": "dev"})), says("I may not."))

    assert Chat(user, **options).say("hello").states == ["refused"]


def test_the_loop_budget_ends_a_turn_that_keeps_calling(model):
    model.otherwise = calls(("list_environments", {}))

    chat = Chat(loop_budget=3).say("hello")

    assert (chat.error, len(model.requests)) == ("LOOP_BUDGET", 3)


@pytest.mark.parametrize("at_once", [1, 4])
def test_a_late_read_fails_alone(model, silent_environment, at_once):
    late = ("search_dashboards", {"environment": "silent"})
    model.will(calls(late, ("show_capabilities", {})), says("One failed."))

    chat = Chat(batch_timeout_seconds=1.5, max_parallel_events=at_once).say("hello")

    assert chat.states == ["failed", "done"]
    assert chat.calls[0].outcome["code"] == "TIMEOUT"
    order = [event["type"] for event in chat.events() if event["type"].startswith("tool_")]
    side_by_side = ["tool_start", "tool_start", "tool_end", "tool_error"]
    in_turn = ["tool_start", "tool_error", "tool_start", "tool_end"]
    assert order == (in_turn if at_once == 1 else side_by_side)


def test_an_empty_message_does_nothing_and_a_huge_one_is_refused():
    chat = Chat()

    assert turns.send("admin", chat.id, " \n ") is None
    with pytest.raises(InvalidInput, match="Send less"):
        chat.say("x" * (turns.LONGEST_MESSAGE + 1))
    assert chat.messages == []


def test_the_title_is_the_first_60_characters(on_both_databases):
    chat = Chat().say("я" * 70 + "\0").say("second")

    assert conversations.readable("admin", chat.id).title == "я" * 60


def test_only_the_owner_writes_and_only_an_admin_also_reads():
    chat = Chat("operator")

    assert conversations.readable("admin", chat.id).owner == "operator"
    with pytest.raises(Refused, match="only read"):
        turns.send("admin", chat.id, "help")
    with pytest.raises(Refused, match="somebody else"):
        conversations.readable("viewer", chat.id)


def test_settings_stay_with_a_conversation_and_new_ones_take_the_defaults():
    before = conversations.create("admin")
    conversations.save_default_options("admin", conversations.Options(mode="dual", loop_budget=3))
    after = conversations.create("admin")

    assert conversations.options_of(conversations.readable("admin", before.id)).mode == "native"
    assert conversations.options_of(after).loop_budget == 3
    assert conversations.Options.model_validate({"mode": "dual"}).max_parallel_events == 4


def test_a_turn_answers_in_the_language_of_its_sender():
    with speaking("ru"):
        chat = Chat().start("что ты умеешь?")

    assert "нструмент" in chat.rest().texts[-1]


def test_a_command_that_is_known_by_its_title_runs_before_any_title_has_been_read(connected):
    chat = Chat().say("unpublish Sales Dashboard on dev")

    assert [call.tool for call in chat.calls] == ["update_assets"]
