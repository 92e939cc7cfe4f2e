import pytest

from agent.router.grammar import parse
from core.text import LANGUAGES
from tools.calls import Call
from tools.catalogue import catalogue
from tools.vocabulary import vocabularies

ENVIRONMENTS = ("dev", "staging", "prod")


def moving(*dashboards, **places):
    return Call(id="", tool="execute_migration", arguments={"dashboards": [*dashboards], **places})


def parsed(text, previous=None):
    call = parse(text, ENVIRONMENTS, previous)
    return call and call.model_copy(update={"id": ""})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tool", catalogue())
def test_each_tools_example_is_a_command_for_it(tool, language):
    example = vocabularies()[tool].example[language]

    call = parsed(example.format(source="dev", target="prod", dashboard="Sales"))

    assert call.tool == tool
    assert call.arguments.keys() <= catalogue()[tool].arguments.model_fields.keys()


@pytest.mark.parametrize(
    ("text", "dashboards"),
    [
        ("migrate Sales Dashboard from dev to prod", ["Sales Dashboard"]),
        ("Please MIGRATE Time to Value to Prod from DEV.", ["Time to Value"]),
        ('promote "Not to prod" and “Fuel” from dev to prod', ["Not to prod", "Fuel"]),
        ("migrate World Bank's Data dev -> prod", ["World Bank's Data"]),
        ("migrate all dashboards from dev to prod", ["*"]),
        ("Перенеси дашборд «Склад» с dev на prod, пожалуйста", ["Склад"]),
        ("请把库存从dev迁移到prod。", ["库存"]),
    ],
)
def test_a_migration_is_read_with_its_direction(text, dashboards):
    assert parsed(text) == moving(*dashboards, source="dev", target="prod")


@pytest.mark.parametrize(
    "text",
    [
        "don't migrate Sales from dev to prod",
        "what if I migrate Sales from dev to prod",
        "migrate Sales from dev to prod?",
        "I migrated Sales from dev to prod",
        '"migrate Sales from dev to prod"',
        "migrate Sales from dev to prod tomorrow",
        "migrate everything except Sales from dev to prod",
        "migrate Sales from dev to staging and Fuel from staging to prod",
        "migrate Sales from dev to prod and then check it",
        "migrate it from dev to prod",
        "backup failed on prod",
        "не переноси Склад из dev в prod",
        "不要把库存从dev迁移到prod",
    ],
)
def test_anything_but_a_plain_request_is_no_command(text):
    assert parsed(text) is None


def test_the_same_again_changes_only_the_target():
    previous = moving("Sales", source="dev", target="prod")

    assert parsed("now do the same on staging", previous) == moving(
        "Sales", source="dev", target="staging"
    )
    assert parsed("now do the same on staging") is None
