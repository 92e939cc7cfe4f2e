import pytest

from agent.router import evaluation
from agent.router.grammar import command, parse
from agent.router.names import Names
from core.text import LANGUAGES
from tools.calls import Call
from tools.catalogue import catalogue
from tools.spec import Risk
from tools.vocabulary import vocabularies

NAMES = Names(
    environments=["dev", "staging", "prod"],
    dashboards=[
        *("Sales", "Sales Dashboard", "Time to Value", "World Bank's Data", "Backup Costs"),
        *("Fuel", "Restore Fuel", "Revenue 2024", "Склад", "Воронка продаж", "库存"),
    ],
)


def moving(*dashboards, **places):
    return Call(id="", tool="execute_migration", arguments={"dashboards": [*dashboards], **places})


def parsed(text, previous=None):
    call = command(text, NAMES, previous)
    return call and call.model_copy(update={"id": ""})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tool", catalogue())
def test_each_tools_example_is_a_command_for_it(tool, language):
    example = vocabularies()[tool].example[language]

    call = parsed(example.format(source="dev", target="prod", dashboard="Sales"))

    assert call.tool == tool
    assert call.arguments.keys() <= catalogue()[tool].parameters()["properties"].keys()


@pytest.mark.parametrize(
    ("text", "dashboards"),
    [
        ("migrate Sales Dashboard from dev to prod", ["Sales Dashboard"]),
        ("Please MIGRATE Time to Value to Prod from DEV.", ["Time to Value"]),
        ('promote "Not to prod" and “Fuel” from dev to prod', ["Not to prod", "Fuel"]),
        ("migrate World Bank's Data dev -> prod", ["World Bank's Data"]),
        ("migrate all dashboards from dev to prod", ["*"]),
        ("Перенеси дашборд «Склад» с dev на prod, пожалуйста", ["Склад"]),
        ("migarte sales dashbaord from development to production", ["Sales Dashboard"]),
        (
            "migrate Sales, Fuel and Backup Costs from dev to prod",
            ["Sales", "Fuel", "Backup Costs"],
        ),
        ("выкати Воронку продаж с дева на прод", ["Воронка продаж"]),
        ("перенеси на prod «Воронку продаж» из dev", ["Воронка продаж"]),
        ("把库存从开发环境迁移到生产环境", ["库存"]),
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
        "Backup Costs",
        "Backup Costs on prod",
        "Restore Fuel on prod",
        "deploy finished on prod",
        "new branch created",
        "copy Sales as well",
        "make me the owner of Sales",
        "find dashboards created by bob",
        "撤销的操作",
        "migrate Revenue 2025 from dev to prod",
        "back up prod and migrate Sales from dev to prod",
        "commit Sales with message fix and deploy it",
        "перенесли Склад из dev в prod",
        "库存已经从dev迁移到prod了",
        "не переноси Склад из dev в prod",
        "不要把库存从dev迁移到prod",
        "ok bring back the second one",
        "delete the last chart on prod",
        "верни удалённый второй",
        "找回第二个",
    ],
)
def test_anything_but_a_plain_request_is_no_command(text):
    assert parsed(text) is None


def test_words_that_fit_both_a_read_and_a_write_are_the_read():
    assert parsed("生产环境的备份").tool == "list_backups"
    assert parsed("备份生产环境").tool == "run_backup"


def test_the_same_again_changes_only_the_target():
    previous = moving("Sales", source="dev", target="prod")

    assert parsed("now do the same on staging", previous) == moving(
        "Sales", source="dev", target="staging"
    )
    assert parsed("now do the same on staging") is None


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("copy Sales as My Draft, please", {"dashboard": "Sales", "title": "My Draft"}),
        ("сделай на проде бэкап Склада", {"environment": "prod", "dashboards": ["Склад"]}),
        (
            "run select * from x join y on z on dev",
            {"sql": "select * from x join y on z", "environment": "dev"},
        ),
        ("give all of bob's dashboards to eve", {"from_user": "bob", "to_user": "eve"}),
        ("deploy v1.2 to prod", {"ref": "v1.2", "target": "prod"}),
        ("найди дашборды про продажи", {"query": "продаж"}),
        ("check all dashboards", {"dashboards": ["*"]}),
        ("what depends on column amount of table db.t", {"table": "db.t", "column": "amount"}),
        ("list tables in examples on dev", {"database": "examples", "environment": "dev"}),
        (
            "run sql SELECT a FROM t WHERE b = 'x' on database examples",
            {"sql": "SELECT a FROM t WHERE b = 'x'", "database": "examples"},
        ),
        (
            'run "SELECT a IS NOT NULL FROM t" on examples in dev',
            {"sql": "SELECT a IS NOT NULL FROM t", "database": "examples", "environment": "dev"},
        ),
        ("list failed jobs", {"status": "failed"}),
        (
            'start maintenance for table orders on prod with message "Not yet" until 18:00',
            {"tables": ["orders"], "environment": "prod", "message": "Not yet", "until": "18:00"},
        ),
    ],
)
def test_arguments_are_read_whole(text, arguments):
    assert parsed(text).arguments == arguments


@pytest.mark.parametrize(
    ("language", "frames"),
    [
        ("en", ["do not {}", "what if we {}", "{} tomorrow", "'{}'", "he said {}", "{}?"]),
        ("ru", ["не {}", "если что, {}", "{} завтра", "он написал: {}", "{}?"]),
        ("zh", ["不要{}", "如果{}", "{}了吗", "他说{}", "昨天{}"]),
    ],
)
def test_no_write_starts_from_a_command_that_is_only_spoken_of(language, frames):
    for name, tool in catalogue().items():
        example = vocabularies()[name].example[language]
        text = example.format(source="dev", target="prod", dashboard="Sales")
        for frame in frames if tool.risk is not Risk.READ else []:
            assert parsed(frame.format(text)) is None, frame.format(text)


def test_a_request_for_several_things_is_never_half_run():
    labelled = evaluation.shipped()
    several = [request.q for request in labelled.requests if len(request.tools) > 1]

    assert several
    assert [text for text in several if command(text, labelled.names)] == []


def test_of_a_list_only_the_names_that_nothing_answers_to_are_unknown():
    assert parse("back up Sales and Churn on prod", NAMES).unknown == ["Churn"]
    assert parse("back up Profit and Loss on prod", NAMES).unknown == ["Profit and Loss"]
    assert parsed("back up Sales and Churn on prod") is None


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("who last changed Sales on prod", "get_asset_history", {"name": "Sales"}),
        ("what was deleted on prod", "get_asset_history", {"action": "remove"}),
        ("what did bob change on prod", "get_asset_history", {"user": "bob"}),
        ("put Sales back on prod", "restore_version", {"name": "Sales"}),
        (
            "restore chart Pie as of yesterday on prod",
            "restore_version",
            {"kind": "chart", "name": "Pie", "at": "yesterday"},
        ),
    ],
)
def test_edits_are_asked_for_and_taken_back(text, tool, arguments):
    assert parsed(text) == Call(id="", tool=tool, arguments=arguments | {"environment": "prod"})


@pytest.mark.parametrize(
    ("text", "tool", "arguments"),
    [
        ("my drafts on dev", "search_assets", {"owner": "me", "status": "draft"}),
        ("what is behind Total Revenue on dev?", "get_asset", {"name": "Total Revenue"}),
        (
            "numbers of Total Revenue by country on dev",
            "get_chart_data",
            {"chart": "Total Revenue", "group_by": "country"},
        ),
        (
            "unpublish Sales and Fuel on dev",
            "update_assets",
            {"names": ["Sales", "Fuel"], "set": {"published": "false"}},
        ),
        (
            'rename chart Old to "New one" on dev',
            "update_assets",
            {"kind": "chart", "names": "Old", "set": {"name": "New one"}},
        ),
        ("delete chart Old from dev", "delete_assets", {"kind": "chart", "names": "Old"}),
        (
            "замени столбец sales на net в таблице orders на dev",
            "replace_references",
            {"kind": "column", "old": "sales", "new": "net", "table": "orders"},
        ),
    ],
)
def test_assets_are_read_edited_and_repaired(text, tool, arguments):
    assert parsed(text) == Call(id="", tool=tool, arguments=arguments | {"environment": "dev"})


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("health check prod", "get_health_summary"),
        ("status prod pls", "get_health_summary"),
        ("list dashboards production", "search_dashboards"),
        ("show backups prod", "list_backups"),
        ("hi, is prod up?", "get_health_summary"),
        ("Good morning! Is prod still up?", "get_health_summary"),
        ("hey there - quick question: is prod up?", "get_health_summary"),
        ("Добрый день. Прод жив?", "get_health_summary"),
        ("список бэкапов прода плз", "list_backups"),
        ("будь добр, покажи бэкапы на проде. Спасибо!", "list_backups"),
    ],
)
def test_a_read_may_be_curt_or_polite(text, tool):
    assert parsed(text) == Call(id="", tool=tool, arguments={"environment": "prod"})


def test_a_bare_environment_is_never_cut_from_free_text_or_given_to_a_write():
    assert parsed("find dashboards about going live").arguments == {"query": "going live"}
    assert parsed("health check everywhere") is None
    assert parsed("end maintenance live") is None


@pytest.mark.parametrize(
    ("text", "since"),
    [
        ("show the audit log for the last 24h", "24h"),
        ("audit log over the past two weeks", "2w"),
        ("audit log from the last hour", "1h"),
        ("show the audit log for today", "today"),
        ("what changed on prod in the last 3 days", "3d"),
        ("журнал аудита за последние 24 часа", "24h"),
        ("покажи журнал аудита за сутки", "1d"),
        ("查看最近24小时的审计日志", "24h"),
        ("audit log for the last days", None),
        ("audit log for the last 2 months", None),
    ],
)
def test_a_period_is_read_as_people_say_it(text, since):
    call = parsed(text)

    assert (call and call.arguments["since"]) == since


@pytest.mark.parametrize(
    ("ending", "until"),
    [
        ("until 6pm", "18:00"),
        ("till 6:30 a.m.", "6:30"),
        ("until 12am", "0:00"),
        ("until noon", "12:00"),
        ("until 6 PM UTC", "18:00Z"),
        ("until 2030-01-31 22:00", "2030-01-31 22:00"),
        ("for 2 hours", "2h"),
        ("for an hour", "1h"),
        ("до 6 вечера", "18:00"),
        ("на 30 минут", "30m"),
        ("到下午6点", "18:00"),
        ("until 6", None),
        ("until 6pm tomorrow", None),
        ("until 6pm PST", None),
        ("until 15am", None),
        ("до 11 ночи", None),
    ],
)
def test_a_banner_ends_when_people_say_or_is_no_command(ending, until):
    start = {
        "д": "повесь баннер на Sales на проде",
        "н": "повесь баннер на Sales на проде",
        "到": "给prod的Sales开启维护",
    }.get(ending[0], "put a maintenance banner on Sales in prod")
    arguments = {"dashboards": ["Sales"], "environment": "prod", "until": until}

    call = parsed(f"{start} {ending}")

    assert (call and call.arguments) == (until and arguments)


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("give Maria Lopez access to Sales on dev", {"user": "Maria Lopez"}),
        ("give role Sales France access to Fuel on dev", {"role": "Sales France"}),
        ("add maria to role Alpha on dev", {"names": "Alpha", "set": {"users.add": "maria"}}),
        ("revoke the Contractors role's access to Sales on prod", {"role": "Contractors"}),
        ("find dashboards owned by bob", {"kind": "dashboard", "owner": "bob"}),
        ("deactivate greg", {"names": "greg", "set": {"active": "false"}}),
        ("what metrics does the payments dataset have in dev?", {"name": "payments"}),
        ("какие рассылки падают на проде?", {"environment": "prod"}),
        ("who changed prod today", {"environment": "prod", "since": "today"}),
        ("кто менял prod сегодня", {"environment": "prod", "since": "today"}),
        ("dev 上 90 天没人打开的看板", {"stale_days": "90"}),
    ],
)
def test_people_and_roles_are_named_in_commands(text, arguments):
    assert arguments.items() <= parsed(text).arguments.items()


def test_taking_somebody_off_a_dashboard_deletes_nothing():
    assert parse("remove maria from Sales Dashboard on dev", NAMES) is None


@pytest.mark.parametrize(
    "text",
    [
        "delete Time to Value and keep Sales Dashboard on dev",
        "migrate Time to Value and skip Sales Dashboard from dev to prod",
        "delete Sales Dashboard copy on dev",
    ],
)
def test_a_further_word_is_no_slip_in_a_title(text):
    assert parsed(text) is None
