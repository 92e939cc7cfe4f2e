import pytest

from agent.conversation import transcript
from documents import store
from tests.documents import files
from tests.support.pages import keys, press, show, visit, words
from tests.support.site import Site


def attach(app, text, *named):
    box = app.chat_input[0].set_value(text)
    for name, content in named:
        box.upload(name, content)
    return app.run()


def messages(app):
    return transcript.messages(app.session_state["conversation"])


def test_a_refused_file_keeps_the_text_and_the_other_files_for_the_next_try(team):
    rows = [["name", "due"], *([f"board {n}", "01/02/2024"] for n in range(1, 61))]
    book = files.workbook(
        {"Boards": rows, "Old": [["x"]]}, lambda b: setattr(b["Old"], "sheet_state", "hidden")
    )

    app = attach(visit(user="operator"), "see these", ("list.xlsx", book), ("cut.pdf", b"%PDF-1"))
    assert "cut.pdf: The file is corrupt" in words(app)
    assert app.chat_input[0].proto.value == "see these"

    attach(app, "see these")
    (file,) = messages(app)[0].attachments
    assert "list.xlsx · 6 KB · 2 tables, 60 rows" in words(app)

    press(app, "chip")
    assert "Old (hidden)" in [tab.label.replace("\\", "") for tab in app.tabs]
    assert "could mean 2024-02-01" in words(app) and "board 51" not in words(app)
    app.selectbox(f"reading-{file['id']}-Boards-dates").select("dmy")
    press(app, "reread")
    show(app, **{f"rows-{file['id']}-0-2": 2})
    assert "board 60</div></td><td><div>2024-02-01" in words(app)

    reader = press(visit(conversation=app.session_state["conversation"]), "chip")
    assert "board 1<" in words(reader) and "reread" not in keys(reader)


def test_a_column_drives_a_migration_and_unmatched_names_come_before_the_plan(mapped):
    names = b"Owner,Dashboard\nAnn,USA Births Names\nBob,USA Birth Name\nCy,*\n"
    app = press(attach(visit(), "", ("move.csv", names)), "chip")
    panel = f"column-{messages(app)[0].attachments[0]['id']}"

    for side, name in [("source", "dev"), ("target", "prod")]:
        show(app, **{panel: True}).selectbox(f"{panel}-execute_migration-{side}").select(name)
        show(app, **{panel: True})
    assert "Did you mean: USA Births Names?" in words(app)
    press(app, "use")

    request, reply = messages(app)[-2:]
    assert "left out: USA Birth Name, *." in request.text
    assert reply.calls[0].arguments["dashboards"] == ["USA Births Names"]
    assert "confirm" in keys(app)


@pytest.fixture
def site(connected, dev, dev_api):
    site = Site(dev, dev_api)
    site.add_dashboard("World Bank's Data")
    return site


def open_picker(content, tool):
    """The page, and a function that chooses a value in the widget whose key ends so."""
    app = press(attach(visit(), "", ("list.csv", content)), "chip")
    panel = f"column-{messages(app)[0].attachments[0]['id']}"

    def choose(ending, value):
        widgets = [*show(app, **{panel: True}).selectbox, *app.multiselect]
        next(each for each in widgets if (each.key or "").endswith(ending)).set_value(value)
        show(app, **{panel: True})

    choose("-tool", tool)
    choose(f"{tool}-environment", "dev")
    return app, choose


def test_the_picker_counts_a_dashboard_once_and_takes_a_suggestion(site):
    content = b"Dashboard,Note\nUSA Births Names,a\nbirths,b\n,c\nWorld Bank Data,d\n* Draft\n"
    app, choose = open_picker(content, "run_backup")
    assert "Continue with 1 dashboard" in words(app) and "* Draft" in words(app)
    assert "1 row has nothing in this column" in words(app)
    assert "1 row repeats a dashboard" in words(app)

    choose("meant-World Bank Data", "World Bank's Data")

    assert "Continue with 2 dashboards" in words(app) and "Did you mean: World" not in words(app)


def test_other_columns_give_each_dashboard_its_own_values_in_one_plan(site):
    content = b"Dashboard,New owner,Tags\nbirths,admin,q1\nWorld Bank's Data,,q2; old\n"
    app, choose = open_picker(content, "update_assets")
    choose("-values", [1, 2])

    press(app, "use")

    [call] = messages(app)[-1].calls
    assert call.arguments["set"] == {"owners": ["admin"], "tags": ["q1"]}
    assert call.arguments["also"][0]["set"] == {"tags": ["q2", "old"]}
    assert len(transcript.outcome_of(call).plan["objects"]) == 2 and "confirm" in keys(app)


def test_an_admin_adds_and_removes_a_runbook_in_settings(team):
    tab = {"settings-tab": "Runbooks"}
    app = show(visit("settings"), **tab)
    app.file_uploader("runbook-files").upload("restart.md", b"# Restart\nDrain first.")
    app.button("runbook-add").click()

    assert "restart.md · 1 KB" in words(show(app, **tab))
    assert [runbook.name for runbook in store.runbooks("viewer")] == ["restart.md"]
    press(app, "runbook-remove")
    assert store.runbooks("viewer") == []
