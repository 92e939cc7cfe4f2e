"""What people and Superset send stays data, wherever it is stored and shown."""

import json

import pytest
from markdown_it import MarkdownIt

from agent.conversation import conversations, export
from core.text import Text, localised, verbatim
from ops.plan import FieldChange, ObjectChange
from ops.watch import sending
from tests.support.calls import done, run
from tests.support.chat import Chat
from tests.support.model import calls, says
from tools.spec import Context

pytestmark = pytest.mark.usefixtures("team")

IMAGE = "![i](https://example.org/i.png) <img src=//example.org/j.png> [k](https://example.org)"
LOOK_ALIKES = [
    {"$text": "{x}", "values": {}},
    {"$text": "{x:>999999999}", "values": {"x": 1}},
    {"$text": "{x} and {x}", "values": {"x": "well formed"}},
    {"$text": 7, "values": None},
]


def rendered(markdown):
    return MarkdownIt("commonmark").render(markdown)


@pytest.mark.parametrize("value", LOOK_ALIKES)
def test_an_argument_shaped_like_stored_text_is_audited_as_it_was_sent(value):
    run("search_dashboards", context=Context("viewer"), query=value)

    [entry] = localised(done("search_audit_log", user="viewer").data["entries"])

    assert f"$text: {value['$text']}" in entry["details"]


@pytest.mark.parametrize("value", LOOK_ALIKES)
def test_and_is_exported_as_it_was_sent(value, model):
    model.will(calls(("show_capabilities", {"query": value})), says("Sorry."))
    chat = Chat().say("What else is there to say")

    exported = json.loads(export.as_json("admin", chat.id))

    assert exported["messages"][1]["tool_calls"][0]["input"] == {"query": value}
    assert exported["audit"][-1]["details"]["arguments"] == {"query": value}


@pytest.mark.parametrize("value", LOOK_ALIKES)
def test_a_setting_of_that_shape_is_shown_as_it_is_in_a_stored_plan(value):
    field = FieldChange(path="params.x", old=Text("pinned"), new=value)
    change = ObjectChange(action="change", kind="chart", uuid="1", name="Revenue", fields=[field])

    [shown] = localised(ObjectChange.model_validate(change.model_dump(mode="json")))["fields"]

    assert (shown["old"], shown["new"]) == ("pinned", value)


@pytest.mark.parametrize("reply", [IMAGE, "```\nleft open"])
def test_nothing_in_an_exported_conversation_loads_or_hides_anything(model, reply):
    model.will(says(reply), says("**Bold** stays."))
    chat = Chat().say(IMAGE).say("And then")
    conversations.rename("admin", chat.id, IMAGE[:40])

    page = rendered(export.as_markdown("admin", chat.id))

    assert "<img" not in page and "<a " not in page
    assert "<h1>![i](https://example.org/i.png)" in page
    assert "<strong>Bold</strong>" in page


def test_a_title_is_no_image_link_or_mention_in_a_webhook(channel):
    sending.send(channel.url, [verbatim(f"{IMAGE}\n\n[k]: //example.org @channel <!here>")])

    [post] = channel.posts

    assert "<img" not in rendered(post["text"]) and "<a " not in rendered(post["text"])
    assert not any(live in post["text"] for live in ["https://", "@channel", "<!here>"])
    assert post["text"].replace("\u200b", "").startswith("![i](https://example.org/i.png)")
