import json

from access.preferences import save_preferences
from agent.conversation.context import tool_context
from agent.turn import turns
from core.text import localised
from ops.results.privacy import ModelPrivacy
from tests.support.calls import done, run
from tests.support.chat import Chat
from tests.support.model import calls, says
from tests.support.pages import press, show, visit
from tests.tools.estate import data


def answers(**content):
    return says(json.dumps(content))


def with_model(tool, **arguments):
    return done(tool, context=tool_context("admin"), environment="dev", **arguments)


def materials(model):
    return [json.loads(request["messages"][1]["content"]) for request in model.requests]


def test_both_tools_say_that_they_need_a_model(connected):
    validation = run("run_llm_validation", environment="dev", dashboards=["*"])
    documentation = run("run_llm_documentation", environment="dev", dataset="birth_names")

    assert "needs a language model" in str(validation.summary)
    assert documentation.summary == validation.summary


def test_there_is_no_latest_report_before_the_first(connected):
    outcome = run("run_llm_validation", environment="dev", dashboards=["*"], report_id="latest")

    assert "no validation report yet" in str(outcome.summary)


def test_a_validation_is_stored_and_a_broken_chart_fails_whatever_the_model_says(site, model):
    site.set_params("Revenue", metrics=["gone"])
    model.will(says("Looks fine to me!"))
    model.otherwise = answers(verdict="warn", findings=["The title is vague."])

    report = localised(with_model("run_llm_validation", dashboards=["Shop"]).data)

    broken, vague = report["charts"]
    assert (report["verdict"], broken["status"], vague["status"]) == ("fail", "fail", "warn")
    assert "gone" in broken["findings"][0] and vague["findings"] == ["The title is vague."]
    sent = {material["chart"]["name"]: material for material in materials(model)}["Regions"]
    assert sent["rows"] == [{"region": "dev", "count": 1}] and sent["check"]["status"] == "ok"
    assert sent["dataset"]["metrics"]["revenue"]["expression"] == "SUM(amount)"
    assert data("run_llm_validation", dashboards=["Shop"], report_id="latest") == report


def test_documentation_fills_the_gaps_and_loses_nothing(site, model):
    def described():
        dataset = site.get("dataset", "orders")
        columns = {column["column_name"]: column["description"] for column in dataset["columns"]}
        return dataset["description"], columns

    site.sql("UPDATE table_columns SET description = 'Ours' WHERE column_name = 'region'")
    metrics = site.metrics("orders")
    model.will(answers(description="Orders", columns={"invented": "Nothing"}))
    model.otherwise = answers(description="Orders", columns={"region": "Where", "amount": "Sum"})

    with_model("run_llm_documentation", dataset="orders")
    assert described() == ("Orders", {"region": "Ours", "amount": "Sum"})
    assert materials(model)[0]["rows"] == [{"region": "dev", "amount": 1}]

    again = {"environment": "dev", "dataset": "main.orders", "overwrite": True}
    stale = run("run_llm_documentation", context=tool_context("admin"), confirmed=False, **again)
    site.update("dataset", "orders", cache_timeout=60)
    fresh = turns.decide("admin", stale.confirmation_id, approve=True)
    turns.decide("admin", fresh.confirmation_id, approve=True)
    assert described()[1]["region"] == "Where"

    done("undo_change")
    assert described() == ("Orders", {"region": "Ours", "amount": "Sum"})
    assert site.metrics("orders") == metrics


def test_an_admin_can_keep_data_rows_from_the_model(site, model):
    app = show(visit("settings"), **{"settings-tab": "Tools"})
    app.toggle("tools-withhold").set_value(True)
    app.session_state["settings-tab"] = "Tools"
    press(app, "tools-save")
    site.update("dataset", "orders", sql="SELECT upper('secret') AS region, 1 AS amount")
    query = {"environment": "dev", "database": "examples", "sql": "SELECT upper('secret') AS word"}
    model.will(calls(("run_sql", query)), says("See the table."), says("Still there."))
    model.will(answers(description="Orders", columns={}))
    model.otherwise = answers(verdict="pass", findings=[])

    chat = Chat().say("what is the word?").say("and now?")
    with_model("run_llm_documentation", dataset="orders")
    with_model("run_llm_validation", dashboards=["Shop"])

    assert chat.calls[-1].outcome["data"]["rows"] == [["SECRET"]]
    assert len(model.requests) == 6 and "SECRET" not in json.dumps(model.requests)
    save_preferences("admin", ModelPrivacy(withhold_rows=False))
    with_model("run_llm_validation", dashboards=["Shop"])
    assert "SECRET" in json.dumps(model.requests)
