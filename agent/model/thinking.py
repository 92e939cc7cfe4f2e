"""Telling a model's `<think>` text from its answer, as the two stream in."""

import re
from dataclasses import dataclass

OPENING, CLOSING = "<think>", "</think>"
TAG = re.compile(r"</?think>")
QUOTING = re.compile(r"(?<!`)`\Z")
"""After a single backtick, a tag is only spoken of."""


@dataclass
class ThinkFilter:
    answer: str = ""
    thoughts: str = ""
    _is_inside: bool = False
    _held: str = ""
    """What may turn out to be a tag."""

    def feed(self, piece: str) -> str:
        """Returns what it adds to the answer."""
        text = self._held + piece
        last = text.rfind("<")
        is_open = last >= 0 and any(tag.startswith(text[last:]) for tag in (OPENING, CLOSING))
        text, self._held = (text[:last], text[last:]) if is_open else (text, "")
        return self._sort(text)

    def close(self) -> str:
        text, self._held = self._held, ""
        return self._sort(text)

    def _sort(self, text: str) -> str:
        at, added = 0, ""
        for tag in TAG.finditer(text):
            added += self._add(text[at : tag.start()])
            at = tag.start()
            if not self._is_inside and QUOTING.search(self.answer[-2:]):
                continue
            if tag[0] == CLOSING and not (self._is_inside or self.thoughts):
                # Some chat templates put the opening tag into the prompt.
                self.thoughts, self.answer, added = self.answer, "", ""
            self._is_inside, at = tag[0] == OPENING, tag.end()
        return added + self._add(text[at:])

    def _add(self, text: str) -> str:
        if self._is_inside:
            self.thoughts += text
            return ""
        text = text.lstrip() if self.thoughts and not self.answer else text
        self.answer += text
        return text
