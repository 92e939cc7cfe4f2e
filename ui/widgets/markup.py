"""Putting other people's text on a page so that it stays text.

Streamlit's Markdown would load images, read `$a$` as maths and `__x__` as bold, in labels too.
"""

import re
from collections.abc import Sequence
from html import escape

import streamlit as st
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
REWRITTEN = re.compile(r"(?<=-)(?=[->])|(?<=<)(?=[-=])|(?<=[>~])(?==)|(?<=:)(?=[\w+/-]+:)")
"""Inside `->`, `<=` or `:smile:`, which Streamlit replaces even when they are escaped."""
WORD_JOINER = "\u2060"
COMMAND = re.compile(r"(`dashwarden [^`\n]*`)")


def plain(text: object) -> str:
    """For a Streamlit label or alert: the text as written, with our own commands set as code."""
    pieces = COMMAND.split(" ".join(str(text).split()))
    return "".join(piece if index % 2 else _escaped(piece) for index, piece in enumerate(pieces))


def formatted(text: str) -> str:
    """HTML for a model's Markdown: lists, tables, links and code, but no images and no raw HTML."""
    tokens = _MARKDOWN.parse(text)
    for token in _links(tokens):
        token.attrs |= {"target": "_blank", "title": token.attrs["href"]}
    return f'<div class="dw-text">{_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})}</div>'


def literal(text: str) -> str:
    """HTML for Dashwarden's own sentences, whose values may be anything."""
    pieces = [escape(piece) for piece in COMMAND.split(text)]
    pieces[1::2] = [f"<code>{command[1:-1]}</code>" for command in pieces[1::2]]
    return f'<div class="dw-text" style="white-space: pre-wrap">{"".join(pieces)}</div>'


def quiet(text: object) -> None:
    st.html(f'<div class="dw-quiet">{escape(str(text))}</div>')


def link(text: str, url: str) -> str:
    if not url.startswith(("http://", "https://")):
        return escape(text)
    return f'<a href="{escape(url)}" target="_blank">{escape(text)}</a>'


def _escaped(text: str) -> str:
    return PUNCTUATION.sub(r"\\\g<0>", REWRITTEN.sub(WORD_JOINER, text))


def _links(tokens: Sequence[Token]) -> list[Token]:
    return [
        child for token in tokens for child in token.children or [] if child.type == "link_open"
    ]


def _literal_underscore(state: StateInline, silent: bool) -> bool:
    """Here an underscore is nearly always part of a name."""
    if state.src[state.pos] != "_":
        return False
    state.pending += "" if silent else "_"
    state.pos += 1
    return True


_MARKDOWN = MarkdownIt("js-default", {"breaks": True}).disable("image")
_MARKDOWN.inline.ruler.before("emphasis", "literal_underscore", _literal_underscore)
