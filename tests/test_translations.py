"""English lives in the code, as the keys of the other languages' catalogues."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from core.formats import PLURAL_FORMS, STYLES
from core.text import LANGUAGES, PLACEHOLDER, Text, localised, speaking, translations
from db.models import ChangeState
from tools.audit_labels import EVENTS, FIELDS
from tools.catalogue import catalogue
from tools.labels import LABELS, OPTIONS
from tools.presentation import cell

ROOT = Path(__file__).parents[1]
TRANSLATED = [code for code in LANGUAGES if code != "en"]

LOG_LINE = re.compile(r": \{\w+:#\}|\{(count|total|shown|seconds)\}")
"""A number after a colon, or one that has no plural form and no locale."""
CODE = re.compile(r"\b[a-z]+(_[a-z]+)+\b|`\w+`")
DIALECT = re.compile(r"\b(mend(s|ed)?|ways? (in|out)|anew|settled|landed|row-level rules?)\b", re.I)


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
def calls():
    """Every call in the source, with its file."""
    packages = [init.parent for init in ROOT.glob("*/__init__.py")]
    return [
        (path, node)
        for path in (path for package in packages for path in package.rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and path != ROOT / "core" / "text.py"
    ]


def uses():
    """Every call of Text or tr."""
    return [
        (path, call)
        for path, call in calls()
        if getattr(call.func, "id", None) in ("Text", "tr") and call.args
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


def test_no_sentence_is_a_log_line_or_names_an_argument_or_speaks_our_dialect():
    faulty = [
        template
        for path, call in uses()
        for template in [call.args[0].value]
        for words in [PLACEHOLDER.sub(" ", template)]
        if LOG_LINE.search(template) or CODE.search(words) or DIALECT.search(words)
    ]

    assert faulty == []


def test_no_count_or_time_is_written_by_hand_for_a_sentence():
    for path, call in uses():
        bare = {name for name, style in PLACEHOLDER.findall(call.args[0].value) if not style}
        for keyword in (each for each in call.keywords if each.arg in bare):
            by_hand = re.search(r"^(len|sum)\(|:%|strftime|isoformat", ast.unparse(keyword.value))
            assert not by_hand, f"{path}:{call.lineno}"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_sentence_that_quotes_a_forms_label_does_so_in_every_language(code):
    labels = {each.template for each in [*LABELS.values(), *OPTIONS.values()]}
    quoting = [
        (translations(code)[quoted], translated)
        for template, translated in translations(code).items()
        for quoted in re.findall("“(.+?)”", template)
        if quoted in labels
    ]

    assert quoting and [pair for pair in quoting if pair[0] not in pair[1]] == []


def test_every_value_that_a_form_offers_has_words():
    offered = {
        (name, value)
        for tool in catalogue().values()
        for name, schema in tool.arguments.model_json_schema()["properties"].items()
        for each in [schema, *schema.get("anyOf", [])]
        for value in each.get("enum", [])
    }

    assert offered and {value for _, value in offered} - OPTIONS.keys() == set()
    with speaking("ru"):
        assert [(name, value) for name, value in offered if cell(name, value) == value] == []


def test_every_event_and_field_of_the_audit_log_has_words():
    records = [call for _, call in calls() if ast.unparse(call.func) == "audit.record"]
    events = {
        node.value
        for call in records
        for node in ast.walk(call.args[2])
        if isinstance(node, ast.Constant)
    }
    states = {state.value for state in ChangeState} - {"approved"}  # It is recorded as confirmed.
    fields = {keyword.arg for call in records for keyword in call.keywords if keyword.arg}
    nested = {"arguments", "changed", "superset_accounts", "tuning", "values"}

    assert events and (events | states) - EVENTS.keys() == set()
    assert fields - nested - FIELDS.keys() == set()


def test_stored_text_is_read_in_the_readers_language_and_values_stay_as_they_are():
    stored = Text("Role: {role}", role=[Text("admin"), "{admin}"]).dump()

    assert localised(stored) == "Role: admin, {admin}"
    with speaking("ru"):
        assert localised(stored) == "Роль: администратор, {admin}"
