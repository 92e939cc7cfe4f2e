import pytest
from sqlalchemy import update

from agent.conversation import conversations
from db.models import Role, User
from db.session import transaction
from ops import environments
from tests.conftest import PASSWORD
from tests.support.chat import Chat
from tests.support.model import calls, fails, says
from tests.support.pages import keys, press, show, visit, words

pytestmark = pytest.mark.usefixtures("team")

MIGRATE = "migrate USA Births Names from dev to prod"


def say(app, text):
    return app.chat_input[0].set_value(text).run()


def test_a_visitor_gets_the_form_and_only_the_right_password_passes():
    app = visit(user=None)
    assert not app.chat_input

    for password, gets_in in [("wrong", False), (PASSWORD, True)]:
        app.text_input[0].set_value("Admin")
        app.text_input[1].set_value(password)
        app.button[0].click().run()
        assert bool(app.chat_input) is gets_in
        assert ("is wrong" in words(app)) is not gets_in


def test_an_empty_console_points_to_the_next_step():
    assert "Connect a Superset" in words(visit())


def test_an_example_prompt_runs_and_shows_a_table_with_links(connected, dev):
    app = press(visit(), "example-search_dashboards")

    assert f'<a href="{dev.url}/superset/dashboard/' in words(app)
    assert "Search dashboards · done" in words(app)


def test_the_selected_environment_is_the_default_for_reads(connected):
    app = visit().selectbox("environment").select("prod").run()

    assert "Found 0 dashboards on prod" in words(say(app, "list dashboards"))


def test_a_plan_is_held_in_the_session_and_collapses_once_denied(mapped):
    app = say(visit(), MIGRATE)
    assert len(app.session_state["pending_confirmations"]) == 1
    assert "What changes" in words(app)

    press(app, "deny")

    assert not {"confirm", "deny"} & keys(app)
    assert "admin denied this" in words(app)
    assert app.session_state["pending_confirmations"] == {}


def test_a_withdrawn_plan_offers_to_plan_again(mapped):
    app = say(say(visit(), MIGRATE), "list environments")

    assert "confirm" in keys(press(app, "again"))


def test_an_operator_cannot_confirm_on_a_protected_environment(mapped):
    environments.save("admin", "prod", protected=True)

    app = say(visit(user="operator"), MIGRATE)

    assert "confirm" not in keys(app)
    assert "an admin must confirm" in words(app)


def test_a_demotion_holds_against_a_button_that_is_already_on_screen(mapped, prod_api):
    app = say(visit(user="operator"), MIGRATE)
    with transaction() as session:
        session.execute(update(User).filter_by(name="operator").values(role=Role.VIEWER))

    press(app, "confirm")

    assert "An operator or an admin must confirm" in words(app)
    assert prod_api.list("dashboard") == []


def test_a_form_asks_for_what_is_missing(mapped):
    app = say(visit(), "migrate USA Births Names from dev")
    next(box for box in app.selectbox if box.label == "Target").select("prod").run()

    next(each for each in app.button if each.label == "Continue").click().run()

    assert "confirm" in keys(app)


def test_with_no_model_a_free_message_gets_tools_as_buttons():
    app = say(visit(), "got any backups around here")

    assert "List backups · done" in words(press(app, "suggestion"))


def test_a_past_call_opens_to_its_input_and_output_and_is_no_bubble(model):
    model.will(calls(("show_capabilities", {"query": "migrate"})), says("I can."))
    chat = Chat().say("hello")
    app = visit(conversation=chat.id)
    assert [bubble.name for bubble in app.chat_message] == ["user", "assistant"]
    assert "execute_migration" not in words(app)

    shown = words(show(app, **{f"card-{chat.calls[0].id}": True}))

    assert "Search for: migrate" in shown and "execute_migration" in shown


def test_an_error_offers_retry_and_shows_in_the_debug_panel(model):
    model.will(fails(401), says("Back again."))
    app = say(visit(), "hello")
    assert "Check LLM_API_KEY" in words(app)

    assert "Back again." in words(press(app, "retry"))

    panel = words(show(app, details=True))
    assert "MODEL_UNAUTHORIZED" in panel and "message_sent" in panel and "100 tokens sent" in panel


def test_a_long_conversation_shows_its_last_40_messages():
    chat = Chat()
    for number in range(21):
        chat.say(f"note {number:02}")
    app = visit(conversation=chat.id)
    assert len(app.chat_message) == 40

    assert len(press(app, "load-earlier").chat_message) == 42


def test_anothers_conversation_is_read_only_for_an_admin_and_closed_to_the_rest():
    chat = Chat("operator").say("a private note")

    assert visit(conversation=chat.id).chat_input[0].disabled
    refused = words(visit(user="viewer", conversation=chat.id))
    assert "belongs to somebody else" in refused and "a private note" not in refused


def test_settings_are_saved_with_the_conversation_and_a_bad_body_is_refused():
    chat = Chat().say("help")
    app, key = show(visit(conversation=chat.id), options=True), f"options-{chat.id}"
    assert app.text_input(f"{key}-body").disabled
    app.radio(f"{key}-mode").set_value("dual").run()

    app.text_input(f"{key}-body").set_value("{oops")
    assert "must be a JSON object" in words(press(app, f"{key}-save"))
    app.text_input(f"{key}-body").set_value('{"top_k": 1}')
    press(app, f"{key}-save")

    saved = conversations.options_of(conversations.readable("admin", chat.id))
    assert (saved.mode, saved.event_agent.extra_body) == ("dual", {"top_k": 1})
    assert show(visit(conversation=chat.id), options=True).radio(f"{key}-mode").value == "dual"


def test_the_language_is_saved_for_the_user():
    visit().radio("language").set_value("zh").run()

    assert "新对话" in words(visit())
    assert "New conversation" in words(visit(user="viewer"))


def test_a_models_thoughts_are_folded_above_its_answer(model):
    model.will(says("<think>They <b>greet</b> me.</think>Hello."))

    app = visit(conversation=Chat().say("hello").id)

    (folded,) = [each for each in app.expander if each.label == "The model's thoughts"]
    assert not folded.proto.expanded
    assert "They &lt;b&gt;greet" in words(app) and "think>" not in words(app)


def test_a_preview_is_not_shown_as_done_and_leads_to_the_card(mapped, model):
    arguments = {"source": "dev", "target": "prod", "dashboards": ["USA Births Names"]}
    model.will(calls(("execute_migration", arguments | {"preview": True})), says("It would."))

    app = visit(conversation=Chat().say("hello").id)

    assert "Migrate dashboards · only a preview" in words(app) and "confirm" not in keys(app)
    next(each for each in app.button if each.label == "Plan this change").click().run()
    assert "confirm" in keys(app)
