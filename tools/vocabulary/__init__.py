"""The words by which people ask for each tool, in English, Russian and Chinese.

`language.yaml` holds what all tools share. Each other file maps tool names to:

keywords   words or phrases that point to the tool. A final * accepts any ending.
example    one request for each language, shown to people as a starting point.
examples   requests in free words, for the scorer. [dashboard] and [dataset] stand for known names.
commands   templates of whole messages: (one|other), [optional], {argument}, <shared phrase>.
"""

from functools import cache
from pathlib import Path
from typing import NoReturn

import yaml
from pydantic import BaseModel

FOLDER = Path(__file__).parent


class Vocabulary(BaseModel):
    keywords: list[str]
    example: dict[str, str]
    examples: list[str] = []
    commands: list[str]


class Language(BaseModel):
    phrases: dict[str, str]
    """Template pieces that commands include as <name>."""
    repeat: list[str]
    """Commands that repeat the last call on another environment."""
    roles: dict[str, list[str]]
    """The words before an environment's name that make it the source or the target."""
    environment_aliases: list[list[str]]
    """Each list names one kind of environment."""
    dashboard_nouns: list[str]
    fillers: list[str]
    """Words that change nothing in a command, wherever they stand."""
    courtesies: list[str]
    """The same, and never the start or the end of a title or a message."""
    not_finding: list[str]
    """Signs that a message about dashboards wants more than a list of them."""
    not_topics: list[str]
    """Signs that a search asks for a condition, which no title would contain."""
    not_names: list[str]
    """Words that have the shape of a user's, a table's or a branch's name, and are none."""
    descriptions: list[str]
    """A verb that describes a thing, as in "the undone change", and so asks for no write."""
    terms: dict[str, dict[str, list[str]]]
    """For each kind of slot with few values, the words for each value."""
    everything: list[str]
    pronouns: list[str]
    references: list[str]
    """Signs that words point into an earlier answer, as "the second one" does, and name nothing."""
    exclusions: list[str]
    reservations: list[str]
    """Unless quoted, these and the exclusions make a message more than a plain command."""


class _ByTool(dict[str, Vocabulary]):
    def __missing__(self, tool: str) -> NoReturn:
        raise LookupError(f"The tool {tool} needs an entry in a YAML file of tools/vocabulary.")


@cache
def vocabularies() -> dict[str, Vocabulary]:
    return _ByTool(
        (name, Vocabulary.model_validate(entry))
        for path in sorted(FOLDER.glob("*.yaml"))
        if path.stem != "language"
        for name, entry in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
    )


@cache
def shared() -> Language:
    return Language.model_validate(
        yaml.load((FOLDER / "language.yaml").read_bytes(), yaml.CSafeLoader)
    )
