"""From a sentence to a call with no model: suggestions, forms, offers and their wording."""

import pytest
from streamlit.testing.v1 import AppTest

from agent.router import live_names, mentions
from agent.router.names import Names
from agent.turn.assent import is_assent
from ops import environments
from tests.support.chat import Chat
from tests.support.pages import press, visit, words
from tests.support.waiting import free_port
from tools.catalogue import get_tool
from ui.chat import wording

NAMES = Names(environments=["dev", "prod"], dashboards=["Sales", "Revenue"], datasets=["orders"])
ALL_ON_PROD = {"environment": "prod", "dashboards": ["*"]}


@pytest.fixture(autouse=True)
def estate(team, monkeypatch):
    """Only names. Nothing listens at these addresses."""
    monkeypatch.setattr(live_names, "current", lambda **_: NAMES)
    for name in NAMES.environments:
        url = f"http://127.0.0.1:{free_port()}"
        environments.save("admin", name, url=url, username="u", password="p")


@pytest.mark.parametrize(
    ("tool", "text", "arguments"),
    [
        ("check_dashboard", "is anything broken on prod?", ALL_ON_PROD),
        ("check_dashboard", "что-то сломалось на проде?", ALL_ON_PROD),
        (
            "compare_environments",
            "does Sales look alike in dev and prod",
            {"source": "dev", "target": "prod", "dashboards": ["Sales"]},
        ),
        (
            "execute_migration",
            "prod needs Sales and Revenue from dev",
            {"source": "dev", "target": "prod", "dashboards": ["Sales", "Revenue"]},
        ),
        ("refresh_datasets", "orders looks outdated", {"datasets": ["orders"]}),
        ("get_asset", "what is orders about", {"kind": "dataset", "name": "orders"}),
        ("run_backup", "keep everything on dev except Sales", {"environment": "dev"}),
    ],
)
def test_a_suggested_tool_gets_the_names_in_the_sentence(tool, text, arguments):
    assert mentions.for_form(get_tool(tool), text) == arguments


def test_a_suggestion_runs_on_the_environment_that_was_named():
    chat = Chat(environment="dev").say("is anything broken on prod?")
    app = visit(conversation=chat.id)

    press(app, f"suggestion-{chat.messages[-1].id}-check_dashboard")

    assert chat.rest().calls[-1].arguments == ALL_ON_PROD


def test_a_form_is_not_sent_with_a_needed_field_empty():
    chat = Chat().say("migrate from dev")
    app = visit(conversation=chat.id)

    next(each for each in app.button if each.label == "Continue").click().run()

    assert "Fill in first: Dashboards, Target." in words(app)
    assert len(chat.calls) == 1


@pytest.mark.parametrize(("typed", "is_said"), [("Revenu", True), ("the revenue dashboard", False)])
def test_a_corrected_title_is_said(typed, is_said):
    chat = Chat().say(f"migrate {typed} from dev")

    assert chat.calls[0].arguments["dashboards"] == ["Revenue"]
    assert ("so I took “Revenue”" in words(visit(conversation=chat.id))) is is_said


def test_only_a_message_that_says_nothing_more_is_a_yes():
    assert all(map(is_assent, ["yes", "OK, go ahead!", "да, давай", "好的", "确认执行"]))
    assert not any(map(is_assent, ["no", "yes but not Sales", "yesterday", "дашборды", "不行", ""]))


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("list_backups", {}, "List backups"),
        ("undo_change", {"change_id": "0123abcd"}, "Undo a change"),
        (
            "execute_migration",
            {"source": "dev", "target": "prod", "dashboards": ["Sales"]},
            "Migrate dashboards: “Sales”, dev → prod",
        ),
        ("execute_migration", {"target": "prod"}, "Migrate dashboards\nTarget: prod"),
    ],
)
def test_what_a_button_chose_is_worded_as_a_request(tool, arguments, message):
    assert wording.request(get_tool(tool), arguments) == message


def offering_a_selection():
    import streamlit as st

    from access import sessions, users
    from core.text import localised, verbatim
    from ops.results import Offers, offer
    from ui.results import offers
    from ui.shell.session import TICKET

    st.session_state[TICKET] = sessions.ticket_of(users.find("admin"))
    offered = offer(verbatim("Delete"), "delete_assets", names=["a", "b", "c"])
    offers.show(
        "admin",
        [Offers([localised(offered) | {"selection": "names"}])],
        lambda _user, _tool, arguments: st.session_state.update(chosen=arguments["names"]),
        key="k",
    )


def test_an_offer_takes_all_of_its_names_at_once_less_those_unticked():
    app = AppTest.from_function(offering_a_selection, default_timeout=90).run()
    assert app.button[0].disabled

    app.checkbox[0].check().run().checkbox[2].uncheck().run()

    assert app.button[0].click().run().session_state["chosen"] == ["a", "c"]


def test_a_yes_to_nothing_suggests_no_tool():
    reply = Chat().say("yes").messages[-1]

    assert "No plan is waiting" in reply.text and not reply.suggestions
