import pytest

from agent.router.ngrams import NgramIndex

INDEX = NgramIndex(["back up prod", "migrate to prod", "备份 看板", ""])


def test_a_text_is_most_like_itself_and_a_slip_leaves_it_near():
    assert INDEX.similarities("back up prod")[0] == pytest.approx(1)
    assert INDEX.similarities("migarte").argmax() == 1
    assert INDEX.similarities("请备份").argmax() == 2


def test_a_word_that_few_texts_have_weighs_more():
    assert INDEX.similarities("back")[0] > INDEX.similarities("prod")[0]


@pytest.mark.parametrize("text", ["", "жюри"])
def test_a_text_with_nothing_known_is_like_none(text):
    assert not INDEX.similarities(text).any()
