import pytest

from agent.router.grammar import parse
from tools.vocabulary import vocabularies

ENVIRONMENTS = ("dev", "prod")
TOOLS = [
    *("check_dashboard", "find_dependents", "find_unused_assets", "audit_permissions"),
    *("run_sql", "explore_database", "search_datasets"),
]


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("language", ["en", "ru", "zh"])
def test_each_example_is_a_command_for_its_tool(tool, language):
    text = vocabularies()[tool].example[language].format(source="dev", dashboard="Sales")

    call = parse(text, ENVIRONMENTS)

    assert (call.tool, call.arguments["environment"]) == (tool, "dev")


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("check all dashboards on dev", {"dashboards": ["*"]}),
        ("what depends on column a of table db.t on dev", {"table": "db.t", "column": "a"}),
        ("list tables in examples on dev", {"database": "examples"}),
        (
            "run sql SELECT a FROM t WHERE b = 'x' on database examples in dev",
            {"sql": "SELECT a FROM t WHERE b = 'x'", "database": "examples"},
        ),
        (
            'run "SELECT a IS NOT NULL FROM t" on examples in dev',
            {"sql": "SELECT a IS NOT NULL FROM t", "database": "examples"},
        ),
    ],
)
def test_commands_carry_their_arguments(text, arguments):
    assert parse(text, ENVIRONMENTS).arguments == arguments | {"environment": "dev"}
