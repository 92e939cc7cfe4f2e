"""The keywords that a message contains."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from rapidfuzz.distance import OSA

from agent.router.words import SHORTEST_MENDED, line, needle, words


class Keywords:
    """A hyphen counts as a space, so that "ИИ-ревью" holds "ревью"."""

    def __init__(self, by_tool: Mapping[str, Iterable[str]]) -> None:
        self._tools: dict[str, list[str]] = defaultdict(list)
        for tool, keywords in by_tool.items():
            for keyword in dict.fromkeys(keywords):
                self._tools[keyword].append(tool)
        self._needles = {keyword: needle(keyword.replace("-", " ")) for keyword in self._tools}
        self._long_words: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for keyword, text in self._needles.items():
            if len(word := text.strip()) >= SHORTEST_MENDED and " " not in word:
                self._long_words[word[:2]].append((word, keyword))

    def hits(self, text: str) -> dict[str, dict[str, float]]:
        """Each tool's keywords in the text. One that several tools share is worth less to each."""
        message = line(words(text.replace("-", " ")))
        present = [keyword for keyword, wanted in self._needles.items() if wanted in message]
        present += [keyword for word in message.split() for keyword in self._misspelt(word)]
        found: dict[str, dict[str, float]] = defaultdict(dict)
        for keyword in present:
            for tool in self._tools[keyword]:
                found[tool][keyword] = len(self._tools[keyword]) ** -0.5
        return dict(found)

    def _misspelt(self, typed: str) -> Iterator[str]:
        """The keywords that are one slip away, unless the word is a keyword as it stands."""
        candidates = self._long_words.get(typed[:2], [])
        if any(self._needles[keyword] in f" {typed} " for _word, keyword in candidates):
            return
        for word, keyword in candidates:
            is_stem = keyword.endswith("*")
            forms = [typed[: len(word) + extra] for extra in (-1, 0, 1)] if is_stem else [typed]
            if any(OSA.distance(form, word) == 1 and form[-1] == word[-1] for form in forms):
                yield keyword
