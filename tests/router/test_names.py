import pytest

from agent.router.names import Names, stemmed


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Воронку продаж", "Воронка продаж"),
        ("отчета по продажам", "Отчёт по продажам"),
        ("Отмену заказов", "Отмена заказов"),
        ("Аудита", "Аудит"),
        ("Персоналу", "Персонал"),
        ("Конверсией", "Конверсия"),
        ("Главного склада", "Главный склад"),
    ],
)
def test_a_declined_title_is_found_with_or_without_quotation_marks(typed, title):
    names = Names(dashboards=[title, "Sales"])

    assert (names.title(typed), names.uninflected(typed)) == (title, title)


@pytest.mark.parametrize(
    "pair",
    [
        ("Orders", "Ordering"),
        ("Accounts", "Accounting"),
        ("Products", "Production"),
        ("Акты", "Активы"),
        ("Порт", "Портал"),
        ("Права", "Правила"),
        ("Продажи ЮФО", "Продажи ЮФУ"),
    ],
)
def test_a_title_is_not_taken_for_another_with_the_same_root(pair):
    for typed, title in (pair, reversed(pair)):
        names = Names(dashboards=[title])

        assert (names.title(typed), names.uninflected(typed)) == (None, typed)


def test_a_topic_loses_only_its_russian_endings():
    assert stemmed("отчёты Продажи policies 库存") == "отчёт Продаж policies 库存"
