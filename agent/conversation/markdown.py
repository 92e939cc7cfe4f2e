"""Markdown for a file that opens elsewhere, where nobody's words may load or hide anything."""

import re

from markdown_it import MarkdownIt

MARKUP = re.compile(r"[\\`*\[\]<>#|~&$]|(?<![^\W_])_|_(?![^\W_])|^[-=](?=[-=\s]*$)", re.MULTILINE)
LOADING = {"image", "html_block", "html_inline"}


def literal(text: str) -> str:
    return MARKUP.sub(r"\\\g<0>", text)


def fenced(text: str, language: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("``+", text)), default=2))
    return f"{fence}{language}\n{text}\n{fence}"


def formatted(text: str) -> str:
    """A model's Markdown. With an image, HTML or a code block left open, it is shown as code."""
    blocks = MarkdownIt("commonmark").parse(f"{text}\n\n---")
    kinds = {token.type for block in blocks for token in [block, *(block.children or [])]}
    return text if blocks[-1].type == "hr" and not kinds & LOADING else fenced(text, "text")
