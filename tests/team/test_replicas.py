"""Two real consoles on one PostgreSQL database and one home."""

import httpx

from access.preferences import save_preferences
from tests.conftest import PASSWORD
from tests.support.browser import button, expect, serving, sign_in, type_message
from tests.support.model import says
from tests.support.waiting import eventually
from tools.policy import ToolPolicy


def test_a_turn_is_shared_and_outlives_a_killed_console_and_a_database_restart(
    on_postgres, postgres, team, model, new_window
):
    save_preferences("admin", ToolPolicy(confirmed=["list_backups"]))
    model.will(says("Once upon", 600), says("A second", 600), says("All is well."))
    here = new_window()
    with serving() as first, serving() as second:
        sign_in(here, first.url, "admin", PASSWORD)
        type_message(here, "tell me a story")
        expect(here.get_by_text("Once upon")).to_be_visible()
        there = here.context.new_page()
        there.goto(here.url.replace(first.url, second.url))
        expect(there.get_by_text("Once upon")).to_be_visible()
        button(there, "Stop").click()
        eventually(model.hung_up.is_set)

        type_message(here, "list backups")
        button(there, "Confirm").click()
        expect(here.get_by_text("There are no backups yet").last).to_be_visible()

        type_message(here, "another story")
        expect(there.get_by_text("A second")).to_be_visible()
        first.kill()
        first.wait()
        expect(there.get_by_text("interrupted when its process stopped")).to_be_visible()

        postgres.control("stop")
        try:
            assert httpx.get(f"{second.url}/ready").status_code == 503
            assert httpx.get(f"{second.url}/health").json()["status"] == "ok"
        finally:
            postgres.control("start")
        there.reload()
        button(there, "Retry").click()
        expect(there.get_by_text("All is well.")).to_be_visible()
