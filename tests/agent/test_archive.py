import json
from uuid import uuid4

import pytest

from agent.conversation import conversations, export, history_search
from agent.turn import turns
from core.errors import InvalidInput, Refused
from db import search_index
from tests.support.chat import Chat

pytestmark = pytest.mark.usefixtures("on_both_databases", "team")


def found(text, user="admin", **options):
    return [conversation.id for conversation in history_search.search(user, text, **options).items]


def test_search_reads_titles_and_messages_in_any_script_and_case():
    russian = Chat().say("first").say("Где Отчёт по ПРОДАЖАМ")
    chinese = Chat().say("请看销售总览, 100% sure")
    conversations.rename("admin", chinese.id, "Straße")

    assert found("продаж отчет") == [russian.id]
    assert found("销售") == found("STRASSE") == found("100%") == found("览") == [chinese.id]
    assert found("продаж 销售") == found("_") == found("'\":*") == found("продаж", "operator") == []


def test_the_list_is_paged_and_counts_both_kinds():
    ids = [conversations.create("operator").id for _ in range(5)]
    turns.archive("operator", ids[0])

    first, second = (history_search.search("operator", page=page, page_size=3) for page in (1, 2))

    assert [each.id for each in first.items + second.items] == ids[:0:-1]
    assert (first.has_next, second.has_next) == (True, False)
    assert (first.active_total, first.archived_total) == (4, 1)
    assert found("", archived=True, everyones=True) == ids[:1]
    with pytest.raises(Refused):
        found("", "viewer", everyones=True)
    with pytest.raises(InvalidInput):
        found("", page=0)


def test_an_archived_conversation_takes_messages_again_once_restored():
    chat = Chat()
    turns.archive("admin", chat.id)
    with pytest.raises(Refused, match="Restore"):
        chat.say("help")

    conversations.set_archived("admin", chat.id, False)

    assert chat.say("help").states == ["done"]


def test_exports_hold_the_messages_the_calls_and_the_audit():
    chat = Chat("operator").say("help")

    exported = json.loads(export.as_json("admin", chat.id))

    assert exported["version"] == 1
    assert exported["messages"][1]["tool_calls"][0]["output"]["summary"] == chat.texts[-1]
    assert [entry["action"] for entry in exported["audit"]] == ["message_sent", "tool_called"]
    assert '"tool": "show_capabilities"' in export.as_markdown("operator", chat.id)
    with pytest.raises(Refused):
        export.as_markdown("viewer", chat.id)


def test_search_finds_a_word_that_only_a_result_has():
    chat = Chat().say("help")
    [conversation] = history_search.search("admin", "banners").items

    assert "banners" not in " ".join(chat.texts)
    assert "banners" in history_search.best_line("admin", conversation, ["banners"])
    with pytest.raises(Refused):
        history_search.best_line("viewer", conversation, ["banners"])


def test_a_results_line_has_its_names_and_nothing_meant_for_programs():
    row = {"title": "Sales", "id": 7, "url": "https://bi.test/7", "owner": "Ann"}
    row |= {"uuid": str(uuid4()), "changed_on": "2030-01-31T12:00:00+00:00"}

    lines = search_index.lines_of_result({"summary": "One.", "data": {"dashboards": [row]}})

    assert list(lines) == ["One.", "Sales · Ann"]
