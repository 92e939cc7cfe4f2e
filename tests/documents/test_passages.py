import pytest

from documents import passages


@pytest.fixture
def finds(read):
    def run(query, text):
        files = [{"name": "a.txt", "folder": str(read("a.txt", text).extract.folder)}]
        return passages.search(query, None, files)["count"] == 1

    return run


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("policy", "policies"),
        ("policies", "policy"),
        ("staging", "staged"),
        ("migration", "migrated"),
        ("roll", "rollback"),
        ("аудит", "аудита"),
        ("миграцией", "Миграции"),
        ("отчёты", "отчетов"),
    ],
)
def test_a_word_finds_its_other_forms(finds, query, text):
    assert finds(query, text)


@pytest.mark.parametrize(
    "word", ["running", "dying", "skies", "possibility", "цены", "cafés", "ii"]
)
def test_a_word_finds_itself_whatever_its_stem(finds, word):
    assert finds(word, word)


@pytest.mark.parametrize(
    ("query", "text"),
    [("log", "login"), ("2024", "20245"), ("added", "address"), ("порт", "импорт")],
)
def test_a_word_does_not_find_a_stranger(finds, query, text):
    assert not finds(query, text)
