import re

import pytest

from access.preferences import save_preferences
from agent.router import tuning
from agent.router.tuning import Tuning, Weights
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.pages import press, show, visit, words
from tools.policy import ToolPolicy

pytestmark = pytest.mark.usefixtures("team")


def test_the_page_is_for_admins():
    app = visit("router", "operator")

    assert "needs the role admin" in words(app)
    assert not app.tabs


def test_a_message_shows_its_command_or_why_it_is_none():
    app = visit("router")
    assert "Routing is lexical" in words(app)

    assert "A direct command: undo_change" in words(app.text_input("trial").input("undo").run())
    assert "request: not" in words(app.text_input("trial").input("do not undo").run())
    assert "Keyword hits" in words(app)


def test_a_miss_becomes_an_example_and_then_is_no_miss(model):
    text = "how is the pantry stocked"
    model.will(says("Hm."))
    Chat().say(text)
    missing = next(t for t in ("list_backups", "list_maintenance") if t not in model.offered)
    model.will(calls((missing, {})), says("Empty."), says("Still."))
    Chat().say(text)

    app = show(visit("router"), **{"router-tab": "Real decisions"})
    press(app, "learn-")
    draft = words(show(app, **{"router-tab": "Draft"}))
    assert "got worse" in draft and f"+ {text}" in draft
    app.session_state["router-tab"] = "Draft"
    app.button("publish").click().run()
    Chat().say(text)

    assert tuning.published().examples[missing].added == [text]
    assert missing in model.offered


def test_an_old_form_adds_to_the_draft_as_it_is_by_now():
    app = show(visit("router"), **{"router-tab": "Draft"})
    tool = app.selectbox("tuned-tool").value
    tuning.add_example("admin2", tool, "theirs")

    examples = app.text_area(f"words-{tool}-examples")
    examples.set_value(examples.value + "\nours")
    app.session_state["router-tab"] = "Draft"
    press(app, "save-words")

    assert tuning.draft().examples[tool].added == ["theirs", "ours"]


def test_a_tried_message_becomes_an_example_which_is_used_only_when_asked_for():
    app = visit("router")
    app.text_input("trial").input('how is "Pantry" stocked').run()
    app.selectbox("trial-tool").select("list_backups").run()

    press(app, "trial-example")

    assert tuning.draft().examples["list_backups"].added == ["how is [name] stocked"]
    assert "in the draft, which is not published" in words(app)
    assert "This is the draft" not in words(app)
    assert "This is the draft" in words(app.toggle("trial-draft").set_value(True).run())


def test_a_switched_off_tool_is_shown_as_such():
    save_preferences("admin", ToolPolicy(disabled=["undo_change"]))

    shown = words(visit("router").text_input("trial").input("undo").run())

    assert "“Undo a change” is switched off" in shown
    [row] = [row for row in shown.split("<tr>") if ">undo_change<" in row]
    assert ">switched off<" in row


def test_a_draft_lists_its_numbers_with_recall_before_and_after():
    tuning.save_draft("admin", Tuning(weights=Weights(keyword=0), most_slots=5))

    app = show(visit("router"), **{"router-tab": "Draft"})

    assert ">Weight: Keywords<" in words(app) and ">Most slots<" in words(app)
    assert ">Cut<" not in words(app)
    before, after = map(
        float, re.findall(r"[\d.]+", f"{app.metric[0].label} {app.metric[0].value}")
    )
    assert after < before
