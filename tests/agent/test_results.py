"""What the model gets of a result, and its way to the rest."""

import json

import pytest

from access.preferences import save_preferences
from core.text import verbatim
from ops.results import Code, DataRows, Definition, Facts, ForPrograms, Result, Table
from ops.results.privacy import ModelPrivacy
from tests.support.calls import as_model, run
from tests.support.chat import Chat
from tests.support.model import calls, says
from tools.calls import Outcome
from tools.compact import BYTES_PER_TOKEN, compact
from tools.spec import Arguments, Context, tool

pytestmark = pytest.mark.usefixtures("team")

FOUND = verbatim("Found.")


def charts(count, broken=0):
    return Table(
        charts=[
            {
                "name": f"График номер {number}",
                "url": f"https://superset.example.com/explore/?slice_id={number}",
                "id": number,
                "dashboard": "Sales",
                "status": "broken" if number >= count - broken else "ok",
                "message": "no such column: sales" if number >= count - broken else None,
                "owners": [],
            }
            for number in range(count)
        ]
    )


RESULTS = {
    "checks": [charts(80, broken=24)],
    "many": [charts(450)],
    "some": [charts(5), ForPrograms(total=900)],
    "pay": [Table(sources=[{"name": "payroll"}]), DataRows(columns=["pay"], rows=[["secret"]] * 3)],
}


class Choice(Arguments):
    what: str


@tool(verbatim("Look"))
def look(context: Context, args: Choice) -> Result:
    """Give one of the results."""
    return Result.of(FOUND, *RESULTS[args.what])


@pytest.fixture
def looked(model, add_tool):
    """A conversation in which the model has been given that result."""
    add_tool(look)

    def start(what):
        model.will(calls(("look", {"what": what})), says("Seen."))
        return Chat().say("hello")

    return start


def context_of(chat):
    return Context(chat.user, chat.id)


def test_a_table_comes_worst_first_and_without_padding():
    text, is_cut = compact(Outcome.done(Result.of(FOUND, *RESULTS["checks"])))

    table = json.loads(text)["data"]["charts"]
    assert not is_cut and table["total"] == len(table["rows"]) == 80
    assert table["columns"] == ["name", "url", "id", "status", "message"]
    assert table["in_every_row"] == {"dashboard": "Sales"}
    assert (
        table["prefixes"]["url"] + table["rows"][0][1]
        == RESULTS["checks"][0].data["charts"][56]["url"]
    )
    assert [row[3] for row in table["rows"][23:25]] == ["broken", "ok"]


@pytest.mark.parametrize("tokens", [300, 3000])
@pytest.mark.parametrize(
    "parts",
    [
        [charts(2000), Table(causes=[{"cause": "gone"}])],
        [DataRows(columns=["a", "b"], rows=[["я" * 20_000, None]] * 2)],
        [Code(sql="SELECT 1\n" * 5000), Facts(names=list(map(str, range(5000))))],
        [Definition(in_words={}, definition={"params": {f"k{n}": f"{n:099}" for n in range(200)}})],
    ],
)
def test_any_result_is_whole_json_within_its_limit_and_says_that_it_is_cut(parts, tokens):
    text, is_cut = compact(Outcome.done(Result.of(FOUND, *parts)), tokens, stored_as="abc")

    shown = json.loads(text)
    assert is_cut and "read_result" in shown["cut"][0]
    assert len(text.encode()) <= tokens * BYTES_PER_TOKEN
    assert all(table["rows"] for table in shown["data"].values())


def test_following_the_notes_gives_every_row_once(looked, model):
    chat = looked("many")
    seen = []
    while True:
        table = model.result["data"]["charts"]
        assert table["total"] == 450
        seen += [row[table["columns"].index("id")] for row in table["rows"]]
        if "cut" not in model.result:
            break
        assert "read_result" in model.offered
        arguments = model.result["cut"][0].partition("read_result ")[2]
        model.will(calls(("read_result", arguments)), says("Seen."))
        chat.configure(memory_tokens=100_000)
        chat.say("hello")

    assert seen == list(range(450))


def test_a_result_is_whole_a_turn_later_and_can_be_read_again_after_that(looked, model):
    chat = looked("checks")
    model.otherwise = says("Fine.")

    chat.say("which of them were broken, again?")
    assert len(model.result["data"]["charts"]["rows"]) == 80

    chat.say("list backups").say("list environments").say("should we migrate?")
    assert "of 80 rows" in json.dumps(model.requests[-1]["messages"])
    assert "read_result" in model.offered


def test_sql_counts_all_rows_and_reaches_nothing_else(looked, tmp_path):
    context = context_of(looked("checks"))
    (tmp_path / "own.csv").write_text("a\n1\n")

    def ask(sql):
        return as_model("read_result", context=context, sql=sql)

    counted = ask("SELECT count(*), sum(id) FROM result WHERE status = 'broken'")
    assert counted.data["rows"] == [[24, sum(range(56, 80))]]
    assert "The tables: charts (name, url" in str(ask("SELECT nothing FROM result").summary)
    assert ask(f"SELECT * FROM '{tmp_path}/own.csv'").status == "failed"


def test_a_result_that_was_only_a_part_is_not_passed_off_as_the_whole(looked, model):
    context = context_of(looked("some"))

    assert model.result["data"]["total"] == 900 and "total" not in model.result["data"]["charts"]
    assert "only some of the rows" in str(run("read_result", context=context).summary)


def test_withheld_rows_stay_withheld(looked, model):
    save_preferences("admin", ModelPrivacy(withhold_rows=True))
    chat = looked("pay")
    attempts = [{"table": "rows"}, {"sql": 'SELECT pay::INT FROM "rows"'}, {"sql": "FROM result"}]
    model.will(calls(*(("read_result", each) for each in attempts)), says("I may not."))

    chat.say("hello")

    assert chat.states == ["done", "failed", "failed", "done"]
    assert model.result["data"]["rows"]["rows"] == [["payroll"]]
    assert "secret" not in json.dumps(model.requests)
    for arguments in ({}, {"sql": "SELECT max(pay) FROM result"}):
        own = run("read_result", context=context_of(chat), table="rows", **arguments)
        assert "secret" in json.dumps(own.data) and "secret" not in compact(own).text


def test_only_ones_own_results_can_be_read(looked):
    chat = looked("many")
    name = chat.calls[0].id

    assert run("read_result", context=Context("admin"), result=name).status == "done"
    assert run("read_result", context=Context("admin2"), result=name).code == "NOT_FOUND"
    assert run("read_result", context=context_of(Chat())).code == "NOT_FOUND"
    assert "only 450 rows" in str(run("read_result", context=context_of(chat), offset=450).summary)
