import pytest

from agent.conversation import conversations, history_search
from agent.turn import turns
from tests.support.chat import Chat
from tests.support.pages import press, show, visit, words

pytestmark = pytest.mark.usefixtures("team")


def test_a_conversation_is_found_and_resumed():
    chat = Chat().say("first").say("Где отчёт")
    Chat().say("unrelated")
    app = visit("history").text_input("search").set_value("ОТЧЕТ").run()
    assert "unrelated" not in words(app) and "Today" in words(app)

    press(app, "open")

    assert app.session_state["conversation"] == chat.id
    assert "Где отчёт" in words(app)


def test_renaming_archiving_with_a_second_press_and_restoring():
    chat = Chat().say("first")
    app, menu = visit("history"), f"menu-{chat.id}"

    def in_menu(key):
        app.session_state[menu] = True
        return press(app, key)

    show(app, **{menu: True}).text_input(f"title-{chat.id}").set_value("Q4 __plan__")
    assert "Q4 __plan__" in words(in_menu("rename-go"))
    assert "1 active conversation, 0 archived." in words(in_menu("archive"))
    assert "0 active conversations, 1 archived." in words(in_menu("sure"))

    app.toggle("archived").set_value(True)
    show(app, **{menu: True})
    assert "1 active conversation, 0 archived." in words(in_menu("restore"))


def test_the_list_has_pages():
    for number in range(history_search.PAGE_SIZE + 1):
        conversations.rename("admin", conversations.create("admin").id, f"talk {number:02}")
    app = visit("history")
    assert "talk 00" not in words(app)

    assert "talk 00" in words(press(app, "history-older"))


def test_a_hit_shows_its_line_as_text_with_the_words_in_bold():
    Chat().say("first").say("intro\n" + "filler " * 30 + "<i>Отчёты</i> for 销售总览")

    app = visit("history").text_input("search").set_value("отчет 售总览").run()

    assert "&lt;i&gt;<b>Отчёты</b>&lt;/i&gt; for 销<b>售总</b><b>览</b>" in words(app)
    assert "…" in words(app) and "intro" not in words(app)


def test_a_match_in_the_archive_is_pointed_to():
    turns.archive("admin", Chat().say("quarterly").id)

    app = visit("history").text_input("search").set_value("quarter").run()

    assert "but 1 archived one does." in words(app)
    assert "<b>quarterly</b>" in words(press(app, "elsewhere"))
