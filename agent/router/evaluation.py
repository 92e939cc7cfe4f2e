"""Recall on labelled requests: the share for which every needed tool is offered."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml
from pydantic import BaseModel

from agent.router.masking import mask
from agent.router.names import Names
from agent.router.routing import Router, examples_of
from core import steps
from core.names import fold
from tools.catalogue import catalogue


class Request(BaseModel, frozen=True):
    q: str
    lang: str
    tools: tuple[str, ...]
    context: str = ""
    """The previous message."""


Misses = dict[Request, list[str]]


class LabelledSet(BaseModel):
    names: Names
    requests: list[Request]


@cache
def shipped() -> LabelledSet:
    content = Path(__file__).with_name("evaluation.yaml").read_bytes()
    return LabelledSet.model_validate(yaml.load(content, yaml.CSafeLoader))


def unseen(labelled: LabelledSet, *routers: Router) -> LabelledSet:
    """Without the requests that one of the routers has as an example, which would prove nothing."""
    seen = {
        fold(text) for r in routers for tool in catalogue() for text in examples_of(tool, r.tuning)
    }
    requests = [
        request
        for request in labelled.requests
        if request.tools
        and not {fold(request.q), fold(mask(request.q, labelled.names).text)} & seen
    ]
    return LabelledSet(names=labelled.names, requests=requests)


def missed(
    router: Router, labelled: LabelledSet, progress: steps.Progress = steps.unwatched
) -> Misses:
    """The needed tools that were not offered, for each request."""
    names, requests = labelled.names, labelled.requests
    found = {}
    for index, request in enumerate(requests):
        progress(index, len(requests))
        # In a real conversation an earlier turn takes up slots, whether it is related or not.
        earlier = request.context or requests[index - len(requests) // 2].q
        slots = router.route(request.q, names, previous=router.tools_after(earlier, names)).slots
        found[request] = [tool for tool in request.tools if tool not in slots]
    return found


def recall(misses: Misses, language: str = "") -> float:
    chosen = [tools for request, tools in misses.items() if language in ("", request.lang)]
    return sum(not tools for tools in chosen) / (len(chosen) or 1)


@dataclass(frozen=True)
class Comparison:
    before: Misses
    after: Misses

    @property
    def worse(self) -> Misses:
        """The tools that each request has lost."""
        lost = {r: [t for t in tools if t not in self.before[r]] for r, tools in self.after.items()}
        return {request: tools for request, tools in lost.items() if tools}


def compare(
    before: Router, after: Router, progress: steps.Progress = steps.unwatched
) -> Comparison:
    labelled = unseen(shipped(), before, after)
    first, second = steps.shares(progress, 2)
    second(0, len(labelled.requests))
    return Comparison(missed(before, labelled, first), missed(after, labelled, second))
