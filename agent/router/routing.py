"""Which tools to offer the model for a message."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from agent.router import tuning as tunings
from agent.router.embeddings import embedder
from agent.router.masking import Masked, mask
from agent.router.names import Names
from agent.router.scorer import Profile, Score, Scorer
from agent.router.tuning import Edits, Tuning
from agent.router.words import has_any, line, words
from tools.catalogue import catalogue
from tools.vocabulary import shared, vocabularies

LOOK_UP = "show_capabilities"
"""Always on offer, as the model's way to the tools that were left out."""

PREFETCHED = "search_dashboards"
LONGEST_READ = 2000
"""Of a longer message, the start and the end are read: that is where the request is."""


@dataclass(frozen=True)
class Route:
    masked: Masked
    scores: list[Score]
    slots: list[str]
    """Best first."""
    prefetch: bool
    """The dashboards should be fetched up front, which then takes the place of one slot."""
    in_use: tuple[str, ...] = ()
    """Those that have a slot whatever their score."""

    @property
    def tools(self) -> list[str]:
        return [name for name in self.slots if not (self.prefetch and name == PREFETCHED)]


class Router:
    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning
        profiles = {
            name: Profile(
                [name, *keywords_of(name, tuning)],
                [f"{name.replace('_', ' ')}. {tool.description}", *examples_of(name, tuning)],
            )
            for name, tool in catalogue().items()
        }
        self.scorer = Scorer(profiles, tuning.weights)

    def route(
        self,
        text: str,
        names: Names,
        *,
        previous: Sequence[str] = (),
        wanted: Sequence[str] = (),
        permitted: Collection[str] | None = None,
        commanded: str | None = None,
    ) -> Route:
        """`previous` are the last turn's tools, and `wanted` those that the model has looked up."""
        if len(text) > LONGEST_READ:
            text = f"{text[: LONGEST_READ // 2]} {text[-LONGEST_READ // 2 :]}"
        allowed = catalogue().keys() if permitted is None else permitted
        masked, tuning = mask(text, names), self.tuning
        scores = [score for score in self.scorer.scores(masked.text) if score.tool in allowed]
        ranked = sorted((score.tool for score in scores), key=lambda name: name != commanded)
        good = ranked[: tuning.fewest_slots] + [s.tool for s in scores if s.total >= tuning.cut]
        carried = list(dict.fromkeys(previous))[: tuning.previous_slots]
        chosen = dict.fromkeys([*ranked[:1], LOOK_UP, *wanted, *carried, *good])
        slots = [name for name in chosen if name in allowed][: tuning.most_slots]
        prefetch = ranked[:1] == [PREFETCHED] and _asks_for_a_list(masked, scores)
        return Route(
            masked, scores, sorted(slots, key=ranked.index), prefetch, (LOOK_UP, *wanted, *carried)
        )

    def tools_after(self, text: str, names: Names) -> list[str]:
        """The tools that a turn on this message most likely used."""
        return self.route(text, names).slots[: self.tuning.previous_slots] if text else []


def _asks_for_a_list(masked: Masked, scores: list[Score]) -> bool:
    """Some tool comes first for any message, so the rank alone is no reason to fetch."""
    message = line(words(masked.text.replace("[dashboard]", " ")))
    has_keyword = any(score.hits for score in scores if score.tool == PREFETCHED)
    is_asked = has_keyword or has_any(message, shared().dashboard_nouns)
    return is_asked and not has_any(message, shared().not_finding)


def keywords_of(tool: str, tuning: Tuning) -> list[str]:
    return tuning.keywords.get(tool, Edits()).applied_to(vocabularies()[tool].keywords)


def examples_of(tool: str, tuning: Tuning) -> list[str]:
    return tuning.examples.get(tool, Edits()).applied_to(vocabularies()[tool].examples)


def router(tuning: Tuning | None = None, *, wait: bool = False) -> Router:
    """For the published tuning, unless one is given. It is lexical until embeddings are ready."""
    built = _built((tuning or tunings.published()).model_dump_json())
    if wait:
        embedder().load()
        built.scorer.embed_examples()
    return built


@lru_cache(maxsize=3)
def _built(tuning: str) -> Router:
    return Router(Tuning.model_validate_json(tuning))
