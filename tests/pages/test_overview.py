import socket

from ops import environments
from tests.support.calls import done, migration, run
from tests.support.chat import Chat
from tests.support.model import says
from tests.support.pages import press, visit, words
from tests.support.waiting import eventually

BIRTHS = "USA Births Names"


def test_the_overview_shows_what_needs_attention_while_an_environment_hangs(mapped, dev_api, model):
    done("run_backup", environment="prod")
    run("execute_migration", confirmed=False, **migration(BIRTHS))
    board = done("get_dashboard", environment="dev", dashboard=BIRTHS).data["id"]
    chart = dev_api.get(f"dashboard/{board}/charts")["result"][0]
    dev_api.put(
        f"chart/{chart['id']}", json={"params": '{"viz_type": "table", "metrics": ["gone"]}'}
    )
    done("check_dashboard", environment="dev", dashboards=[BIRTHS])
    model.will(says("Hm", 600))
    chat = Chat("operator").start("a long question")
    eventually(lambda: model.requests)

    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        environments.save("admin", "qa", url=url, username="u", password="p")
        app = visit("overview")
        shown, shown_to_viewer = words(app), words(visit("overview", "viewer"))
    chat.stop()

    assert [metric.value for metric in app.metric][:4] == ["1", "–", "–", "just now"]
    assert chart["slice_name"] in shown and f"Migrate “{BIRTHS}”" in shown and "Connecting" in shown
    assert "a long question" in shown and "Thinking" in shown
    assert "a long question" not in shown_to_viewer
    assert "Differences: " in words(press(app, "compare_environments-dev-prod"))
