"""A plan's card fits a laptop's window, title and buttons included, whatever its size."""

import pytest

from agent.turn import turns
from tests.conftest import PASSWORD
from tests.support.browser import button, expect, serving, sign_in
from tests.support.calls import migrate, migration
from tests.support.chat import Chat
from tests.support.site import Site

BIRTHS = "USA Births Names"
WINDOW = {"width": 1366, "height": 768}
ABOVE_THE_INPUT = 620


def one_edit(dev, _prod):
    migrate(BIRTHS)
    dev.set_params("Participants", metric="count")
    return "execute_migration", migration(BIRTHS)


def release(_dev, prod):
    prod.add_user("maria", "Gamma")
    here = {"environment": "prod"}
    steps = {
        "execute_migration": migration(BIRTHS, "Sales Dashboard"),
        "update_assets": here | {"names": [BIRTHS], "set": {"certified_by": "Finance"}},
        "grant_access": here | {"dashboards": [BIRTHS], "user": "maria", "publish": True},
    }
    return "apply_release", {"steps": [{"tool": k, "args": v} for k, v in steps.items()]}


def variants(dev, _prod, count=40):
    dev.add_table("orders")
    dev.add_dataset("orders", count="COUNT(*)")
    dev.add_chart("Orders", "orders", metrics=["count"])
    dev.add_dashboard("Shop", ["Orders"])
    listed = [{"name": f"Tenant {number}", "role": f"Tenant {number}"} for number in range(count)]
    return "sync_variants", {"environment": "dev", "dashboard": "Shop", "variants": listed}


def three_hundred_objects(dev, prod):
    return variants(dev, prod, count=100)


@pytest.mark.parametrize("call", [one_edit, release, variants, three_hundred_objects])
def test_a_card_needs_no_scrolling(call, mapped, dev, dev_api, prod, prod_api, new_window):
    tool, arguments = call(Site(dev, dev_api), Site(prod, prod_api))
    chat = Chat()
    turns.send(chat.user, chat.id, "please", command={"tool": tool, "arguments": arguments})
    chat.rest()
    page = new_window(viewport=WINDOW)

    with serving() as console:
        sign_in(page, console.url, "admin", PASSWORD)
        page.goto(f"{console.url}/?conversation={chat.id}")
        expect(button(page, "Confirm")).to_be_visible()
        card = page.locator("[class*='st-key-confirmation-']")

        questions = card.locator("dt").all_inner_texts()
        assert questions[:3] == ["What changes", "What could go wrong", "Who gains or loses access"]
        assert card.bounding_box()["height"] <= ABOVE_THE_INPUT
