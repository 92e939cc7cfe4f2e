"""Markdown's code fences, in which models answer and data is copied from a chat."""

import re

FENCED = re.compile(r"```(?:\w*[ \t]*\r?\n|json)?(.*?)\n?(?:```)?", re.DOTALL)


def unfenced(text: str) -> str:
    """Return what stands in the fence that encloses the whole text, or else the text itself.

    As in Markdown, a fence that is left open runs to the end.
    """
    return match[1] if (match := FENCED.fullmatch(text.strip())) else text
