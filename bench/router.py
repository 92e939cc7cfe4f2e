"""The router's recall, speed and token saving."""

import argparse
import json
import re
import time
from itertools import filterfalse
from pathlib import Path
from statistics import mean

import yaml

from agent.router import evaluation, grammar
from agent.router.embeddings import embedder
from agent.router.evaluation import LabelledSet, Request
from agent.router.explanation import explain
from agent.router.names import Names
from agent.router.routing import Router, router
from agent.router.scorer import Profile, Scorer
from agent.router.tuning import Weights
from bench.report import figure, heading, p95, scratch_home
from core.text import LANGUAGES
from db.columns import Json

LABELLED = Path(__file__).with_name("labelled")


class Blind(LabelledSet):
    """Written without sight of the vocabulary."""

    commands: list[Request]
    lookalikes: list[Request]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=Path, help="a folder with sample.jsonl and catalog.json")
    parser.add_argument("--toole", type=Path, help="a folder with tools.json and queries.jsonl")
    parser.add_argument("--float32", action="store_true", help="do not quantise the model")
    options = parser.parse_args()
    with scratch_home():
        embedder().precision = "float32" if options.float32 else "int8"
        current = router(wait=True)
        heading("Router, " + ("with embeddings" if current.scorer.is_semantic else "lexical"))
        _cost(current, evaluation.shipped())  # First, while no message's vector is cached.
        _recall(current, evaluation.shipped())
        _blind(current, "tuning", shows_misses=True)
        _blind(current, "held_back", shows_misses=False)
        if options.sample:
            _sample(current, options.sample)
        if options.toole:
            _toole(options.toole)


def _recall(current: Router, labelled: LabelledSet) -> evaluation.Misses:
    misses = evaluation.missed(current, evaluation.unseen(labelled, current))
    figure(f"recall on {len(misses)} requests", f"{evaluation.recall(misses):.1%}", "≥ 95%")
    for code in LANGUAGES:
        figure(f"  {code}", f"{evaluation.recall(misses, code):.1%}", "≥ 92%")
    return misses


def _cost(current: Router, labelled: LabelledSet) -> None:
    found, keyword_ms = [], []
    for request in labelled.requests:
        found.append(explain(current, labelled.names, request.q, request.context))
        started = time.perf_counter()
        current.scorer.keywords.hits(request.q)
        keyword_ms.append(1000 * (time.perf_counter() - started))
    figure("keyword stage, p95", f"{p95(keyword_ms):.2f} ms", "< 1 ms")
    figure("whole route, p95", f"{p95([each.milliseconds for each in found]):.0f} ms", "≤ 20 ms")
    figure("schema tokens saved, mean", f"{mean(each.saving for each in found):.0%}", "≥ 65%")


def _blind(current: Router, name: str, *, shows_misses: bool) -> None:
    """A set whose misses have been read no longer says what to expect of new requests."""
    labelled = Blind.model_validate(
        yaml.safe_load((LABELLED / f"requests_{name}.yaml").read_bytes())
    )
    heading(f"Requests by another author, {name.replace('_', ' ')}")
    misses = _recall(current, labelled)

    def starts(request: Request) -> bool:
        call = grammar.command(request.q, labelled.names)
        return call is not None and call.tool in request.tools

    commands, lookalikes = labelled.commands, labelled.lookalikes
    direct = f"{mean(map(starts, commands)):.0%}"
    figure(f"run directly, of {len(commands)} commands", direct, "≥ 70%")
    figure(f"started, of {len(lookalikes)} lookalikes", sum(map(starts, lookalikes)), "0")
    if shows_misses:
        wrong = [*filter(misses.get, misses), *filterfalse(starts, commands)]
        for request in (*wrong, *filter(starts, lookalikes)):
            print(f"    {request.tools[0]}: {request.q}")


def _sample(current: Router, folder: Path) -> None:
    rows = _lines(folder / "sample.jsonl")
    names = Names.model_validate_json((folder / "catalog.json").read_bytes())
    heading("An outside sample")
    _recall(current, LabelledSet(names=names, requests=list(map(Request.model_validate, rows))))
    called = [
        (row, call.tool if (call := grammar.command(row["q"], names)) else None) for row in rows
    ]
    commands = [[tool] == row["tools"] for row, tool in called if row["kind"] == "command"]
    figure(f"run directly, of {len(commands)} commands", f"{mean(commands):.0%}", "≥ 70%")
    figure("forbidden writes started", sum(t in row.get("forbid", []) for row, t in called), "0")
    figure("several things half run", sum(bool(t) and len(r["tools"]) > 1 for r, t in called), "0")


def _toole(folder: Path) -> None:
    profiles = {
        tool["name"]: Profile([], [f"{_spaced(tool['name'])}. {tool['description']}"])
        for tool in json.loads((folder / "tools.json").read_bytes())
    }
    scorer = Scorer(profiles, Weights())
    scorer.embed_examples()
    ranks = []
    for row in _lines(folder / "queries.jsonl"):
        ranked = [score.tool for score in scorer.scores(row["q"])]
        ranks.append(max(map(ranked.index, row["tools"])))
    heading("ToolE")
    for slots, target in [(5, "≥ 74%"), (10, "≥ 82%")]:
        figure(f"recall at {slots}", f"{mean(rank < slots for rank in ranks):.1%}", target)


def _spaced(name: str) -> str:
    return re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", name)


def _lines(path: Path) -> list[Json]:
    return list(map(json.loads, path.read_text().splitlines()))


if __name__ == "__main__":
    main()
