"""What a tool gets from what a caller gave, and what the caller is told about a mistake."""

import pytest

from tests.support.calls import done, run
from tests.support.echo import echo
from tools.arguments import Written
from tools.catalogue import catalogue


@pytest.fixture(autouse=True)
def with_echo(team):
    catalogue()["echo"] = echo


def test_an_empty_value_is_kept_where_its_type_allows_one():
    data = done("echo", text="", owners=[], set={"slug": None}).data

    assert (data["text"], data["owners"], data["set"]) == ("", [], {"slug": None})


@pytest.mark.parametrize("empty", [None, "", " ", []])
def test_an_empty_value_counts_as_left_out_where_it_cannot_be_meant(empty):
    assert not {"name", "dashboards"} & done("echo", name=empty, dashboards=empty).data.keys()


def test_arguments_nest_and_the_schema_holds_their_definitions():
    schema = echo.parameters()

    assert schema["properties"]["filters"]["items"] == {"$ref": "#/$defs/Filter"}
    assert list(schema["$defs"]["Filter"]["properties"]) == ["column", "title"]
    assert done("echo", filters=[{"column": "a"}]).data["filters"] == [{"column": "a"}]
    assert "filters.0.column is not valid" in str(run("echo", filters=[{}]).summary)


def test_markers_say_which_arguments_are_environments_whatever_their_names():
    assert (echo.environment_arguments, echo.main_environment) == (["here", "there"], "here")


def test_every_change_to_an_environment_marks_the_one_that_it_writes_to():
    unmarked = [
        each.name
        for each in catalogue().values()
        if each.risk == "change"
        and each.environment_arguments
        and not any(field.marker(Written) for field in each.fields.values())
    ]

    assert unmarked == ["commit_changes"]  # It writes to git.


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("search_dashbaords", {}, "Try search_dashboards"),
        ("search_dashboards", {"env": "dev"}, "It takes: environment, query"),
        ("search_dashboards", {"environment": ["dev"]}, "“Environment” (environment) is not"),
        ("search_dashboards", {"environment": "qa"}, "Use one of: dev, prod"),
        ("get_dashboard", {"environment": "dev", "dashboard": "Sales Dashbord"}, "Sales Dashboard"),
        ("get_dashboard", {"environment": "dev", "dashboard": "*"}, "Name just one"),
    ],
)
def test_bad_arguments_name_the_next_step(connected, name, arguments, advice):
    outcome = run(name, **arguments)

    assert outcome.status == "failed"
    assert advice in str(outcome.summary)
