"""A query in SQL Lab is sent again only if Superset never got as far as running it."""

import pytest

from core.errors import InvalidInput
from core.text import verbatim
from ops.superset import Rejected, Superset, sql_lab
from ops.superset.databases import Databases


@pytest.fixture
def refusing_once(monkeypatch):
    def refuse(detail):
        post = Superset.post

        def first(*_, **__):
            monkeypatch.setattr(Superset, "post", post)
            raise Rejected(verbatim(detail), status=500, detail=detail)

        monkeypatch.setattr(Superset, "post", first)

    return refuse


def test_a_query_that_met_the_task_before_it_was_ready_is_sent_again(dev_api, refusing_once):
    refusing_once(sql_lab.TASK_NOT_READY)

    assert Databases(dev_api).sql(1, {"sql": "SELECT 1 AS one"}, 5, 30).records == [{"one": 1}]


def test_any_other_failure_is_the_answer(dev_api, refusing_once):
    refusing_once("no such table: t")

    with pytest.raises(InvalidInput, match="no such table"):
        Databases(dev_api).sql(1, {"sql": "SELECT 1 AS one"}, 5, 30)
