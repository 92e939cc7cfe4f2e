"""Ids in Jinja macros and in links."""

import pytest

from ops.kinds import DATASET, texts

UUID = "0a1b2c3d-0000-4e10-8000-00000000000f"
DEV, PROD = "https://bi.example.com/dev", "http://prod.example.com"


def moved(text, field="sql"):
    """From a site where the object has the id 6 to one where it has 41."""
    shared = texts.canonical({field: text}, DEV, lambda _kind, key: UUID if key == 6 else None)
    assert texts.canonical(shared, DEV, lambda *_: "another") == shared or "7" in text
    assert texts.local(shared, DEV, lambda *_: 6) == {field: text}
    return texts.local(shared, PROD, lambda *_: 41)[field]


@pytest.mark.parametrize(
    "text",
    [
        "SELECT a FROM {{ dataset(ID) }}",
        "SELECT a FROM {{-dataset( ID , include_metrics=True)-}}",
        "SELECT a\r\nFROM {{ dataset(columns=['a, 6', f(6)],\r\n dataset_id = ID) }} LIMIT 6",
        "SELECT dataset_ID.a, dataset_60.a FROM {{ dataset('ID') }}",
        "{% set rows = dataset(ID) %} SELECT * FROM {{ rows }}",
        "{{ metric('top(6), or 6', ID) }} / {{ metric(dataset_id=ID, metric_key='b') }}",
        "{{ f({'a': {'b': 1}}) ~ dataset(ID) }}",
        "-- {{ dataset(ID) }}",
    ],
)
def test_a_macro_gets_the_targets_id(text):
    assert moved(text.replace("ID", "6")) == text.replace("ID", "41")


@pytest.mark.parametrize(
    "text",
    [
        "SELECT dataset(6), metric('a', 6), dataset_6 FROM t",
        "{# {{ dataset(6) }} #} {% raw %}{{ dataset(6) }}{% endraw %}",
        "{{ 'dataset(6)' }} {{ other.dataset(6) }} {{ metric('6') }} {{ metric('a', None) }}",
        "SELECT '{{1,2},{3,4}}', dataset(6)",
        "{{ dataset(7) }}",
    ],
)
def test_what_is_no_macro_with_a_known_id_stays(text):
    assert moved(text) == text


def test_only_what_superset_renders_is_a_template():
    assert moved("Use {{ dataset(6) }}", "description") == "Use {{ dataset(6) }}"


def test_an_id_that_is_computed_is_reported():
    [found] = DATASET.references({"sql": "{{ dataset(url_param('id', 6)) }}"})

    assert (found.key, found.is_number, found.part) == (None, True, "dataset(url_param('id', 6))")


@pytest.mark.parametrize(
    "text",
    [
        "See [sales](/superset/dashboard/ID/) or (/superset/dashboard/ID).",
        '<a href="/superset/dashboard/ID/?standalone=6#TAB-6">6</a>',
        "[a](SITE/superset/dashboard/ID/) SITE/superset/dashboard/sales/",
        "/explore/?slice_id=ID&form_data=%7B%22slice_id%22%3A%20ID%7D /superset/slice/ID/",
        "/prefix/explore/?datasource_type=table&datasource_id=ID",
    ],
)
def test_a_link_gets_the_targets_id_and_address(text):
    source = text.replace("ID", "6").replace("SITE", DEV)

    assert moved(source, "code") == text.replace("ID", "41").replace("SITE", PROD)


@pytest.mark.parametrize(
    ("text", "is_reported"),
    [
        ("https://other.example.com/superset/dashboard/6/", True),
        (f"{DEV}/superset/dashboard/p/AbC6/", True),
        ("/explore/p/AbC6/", True),
        (f"/superset/dashboard/{UUID}/ /superset/dashboard/6-months/", False),
        (f"/wiki/dashboard/6/ /shop?slice_id=6 {DEV}/static/6.png", False),
    ],
)
def test_other_links_stay(text, is_reported):
    assert moved(text, "code") == text
    assert texts.untranslatable_links({"code": text}) == ([text] if is_reported else [])
