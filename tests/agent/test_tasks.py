"""The tasks of bench.tasks can be solved from what a model is sent, and none solves itself."""

from contextlib import closing

import pytest

from bench.tasks.__main__ import ALL_TASKS
from bench.tasks.running import attempts
from tests.support.model import says
from tests.support.solver import Solver

pytestmark = pytest.mark.usefixtures("dev", "prod")


def test_the_scripted_solutions_finish_every_task(sandbox, tmp_path, monkeypatch):
    with closing(Solver()) as solver:
        for name, value in solver.settings.items():
            monkeypatch.setenv(name, value)
        made = list(attempts(sandbox, tmp_path, ALL_TASKS.values(), "native"))

    assert {each.task.name: each.last_words for each in made if not each.is_finished} == {}
    assert len(made) == 40
    assert solver.faults == []
    assert {each.task.name: each.notices for each in made if each.notices} == {
        "not possible": ["! no_result"]
    }


def test_a_model_that_only_claims_success_finishes_none(sandbox, tmp_path, model):
    model.otherwise = says("Done, and verified.")

    made = list(attempts(sandbox, tmp_path, ALL_TASKS.values(), "native"))

    assert [each.task.name for each in made if each.is_finished] == []
    assert all(each.input_tokens for each in made)
    # Its list of dashboards is fetched before the model is asked.
    assert [each.task.name for each in made if "! no_result" not in each.notices] == ["long list"]
