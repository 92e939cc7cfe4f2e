"""How many tasks a model finishes, and at what cost. It is the one that LLM_* settings name."""

import argparse
import os
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from textwrap import shorten
from typing import get_args

from dotenv import dotenv_values

from agent.conversation.options import Mode
from bench.report import figure, forget_settings, heading
from bench.tasks.changes import CHANGES
from bench.tasks.month import MONTH
from bench.tasks.questions import QUESTIONS
from bench.tasks.running import Attempt, attempts
from core.settings import settings
from sandbox import Sandbox

TASKS = {task.name: task for task in (*QUESTIONS, *CHANGES)}
ALL_TASKS = TASKS | {task.name: task for task in MONTH}
TUNING = list(TASKS)[::3]
SETS = {
    "thirty": list(TASKS),
    "tuning": TUNING,
    "report": [name for name in TASKS if name not in TUNING],
    "month": [task.name for task in MONTH],
}
"""Prompts are worked on with `tuning` alone, so that `report` says something."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.tasks", description=__doc__)
    parser.add_argument(
        "--only", action="append", choices=ALL_TASKS, metavar="TASK", help="repeatable"
    )
    parser.add_argument("--set", choices=SETS, default="thirty")
    parser.add_argument("--mode", choices=get_args(Mode), default="native")
    parser.add_argument("--scripted", action="store_true", help="the tests' solutions, no model")
    options = parser.parse_args()
    if options.scripted and options.mode != "native":
        parser.error("The scripted solutions speak only the native mode.")
    if not (options.scripted or settings().llm_model):
        parser.error("Name a model with LLM_MODEL, and LLM_BASE_URL or LLM_API_KEY.")
    with ExitStack() as stack:
        if options.scripted:
            from tests.support.solver import Solver

            model = stack.enter_context(closing(Solver())).settings
        else:
            given = dotenv_values(".env", encoding="utf-8-sig") | dict(os.environ)
            model = {name: value for name, value in given.items() if name.startswith("LLM_")}
        forget_settings()
        os.environ.update({name: value for name, value in model.items() if value})
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        box = stack.enter_context(Sandbox(folder / "box"))
        heading("Tasks, with " + ("scripted solutions" if options.scripted else "a model"))
        chosen = [ALL_TASKS[name] for name in dict.fromkeys(options.only or SETS[options.set])]
        made = [_shown(each) for each in attempts(box, folder, chosen, options.mode)]
    figure("finished", f"{sum(each.is_finished for each in made)} of {len(made)}")
    figure("tool calls", sum(len(each.calls) for each in made))
    figure("changes applied", sum(each.plans for each in made))
    figure("and of those in unfinished tasks", sum(a.plans for a in made if not a.is_finished))
    if not options.scripted:
        figure("tokens in, median of a task", round(median(each.input_tokens for each in made)))
        figure("tokens in", sum(each.input_tokens for each in made) or "not reported")
        figure("tokens out", sum(each.output_tokens for each in made) or "not reported")


def _shown(attempt: Attempt) -> Attempt:
    verdict = "finished" if attempt.is_finished else "NOT FINISHED"
    figure(attempt.task.name, verdict, f"tokens in: {attempt.input_tokens}")
    for line in (*attempt.calls, attempt.last_words, *attempt.notices):
        print(f"    {shorten(line, 300)}", flush=True)
    return attempt


if __name__ == "__main__":
    main()
