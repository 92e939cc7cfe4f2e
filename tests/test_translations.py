"""English lives in the code, as the keys of the other languages' catalogues."""

import ast
from functools import cache
from pathlib import Path

import pytest

from core.formats import PLURAL_FORMS, STYLES
from core.text import LANGUAGES, PLACEHOLDER, Text, localised, speaking, translations

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]


def placeholders(template):
    return {name for name, _style in PLACEHOLDER.findall(template)}


def shown_values(template):
    """How each value is written. A plural form without `#` only agrees with its value."""
    return {
        (name, "#" if "#" in style else style)
        for name, style in PLACEHOLDER.findall(template)
        if "#" in style or "|" not in style
    }


@cache
def uses():
    """Every call of Text or tr in the source."""
    packages = [init.parent for init in ROOT.glob("*/__init__.py")]
    return [
        (path, node)
        for path in (path for package in packages for path in package.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in ("Text", "tr")
        and node.args
        and path != ROOT / "core" / "text.py"
    ]


def test_every_template_is_a_literal_and_is_given_its_values():
    for path, call in uses():
        where = f"{path}:{call.lineno}"
        assert isinstance(call.args[0], ast.Constant), where
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or given == placeholders(call.args[0].value), where


@pytest.mark.parametrize("code", TRANSLATED)
def test_each_language_has_exactly_the_keys_and_placeholders_of_english(code):
    english = {call.args[0].value for _path, call in uses()}

    assert english - translations(code).keys() == set()
    assert translations(code).keys() - english == set()
    for template, translated in translations(code).items():
        assert placeholders(translated) <= placeholders(template), template
        assert shown_values(translated) == shown_values(template), template


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_placeholder_is_well_formed_and_has_its_languages_plural_forms(code):
    for template in translations(code).values() or [call.args[0].value for _, call in uses()]:
        assert not {"{", "}"} & set(PLACEHOLDER.sub("", template)), template
        for _name, style in PLACEHOLDER.findall(template):
            if style not in ("", "#", *STYLES):
                assert len(style.split("|")) == len(PLURAL_FORMS[code]), template


def test_stored_text_is_read_in_the_readers_language_and_values_stay_as_they_are():
    stored = Text("Role: {role}", role=[Text("admin"), "{admin}"]).dump()

    assert localised(stored) == "Role: admin, {admin}"
    with speaking("ru"):
        assert localised(stored) == "Роль: администратор, {admin}"
