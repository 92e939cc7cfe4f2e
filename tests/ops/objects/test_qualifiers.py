"""Schemas and catalogs get other names in SQL, and nothing else in it moves."""

import pytest

from ops.sql.qualifiers import Unsafe, renamed

UUID = "<11111111-2222-3333-4444-555555555555>"


def mapped(sql, backend="postgresql", schemas=None, **options):
    options.setdefault("is_query", sql.startswith(("SELECT", "WITH")))
    return renamed(sql, schemas or {"staging": "live"}, {"raw": "gold"}, backend, **options)


@pytest.mark.parametrize(
    "template",
    [
        "SELECT amount -- from staging.t\nFROM  @.t WHERE note = 'staging.t'",
        'SELECT @.t.amount, @.t.* FROM "@" . t',
        "SELECT staging.amount FROM @.t AS staging",
        "SELECT staging.staging FROM @.staging",
        'SELECT 1 AS "staging.t" FROM "Staging".t JOIN @.u USING (id)',
        "WITH staging AS (SELECT * FROM @.t) SELECT staging.id FROM staging",
        "SELECT @.rate(amount), * FROM @.days(3)",
        "SELECT {{ 1 + 1 }} FROM @.t {# staging.t #} {% if x == 'staging' %}WHERE a{% endif %}",
        "SELECT 1 FROM @.{{ url_param('table') }}",
        f"SELECT dataset_{UUID}.a FROM {{{{ dataset({UUID}) }}}} JOIN @.t ON true",
        "SUM(amount) / (SELECT SUM(amount) FROM @.t) -- staging.t",
        "region IN (SELECT region FROM @.allowed UNION SELECT 'staging')",
        "SELECT FROM WHERE 'staging.t' (",
    ],
)
def test_only_the_schema_is_rewritten(template):
    assert mapped(template.replace("@", "staging")) == template.replace("@", "live")


@pytest.mark.parametrize(
    ("backend", "old", "new"),
    [
        ("postgresql", "RAW.Staging.t", "gold.live.t"),
        ("postgresql", "raw.t", "raw.t"),
        ("mysql", "`staging`.`t`", "`live`.`t`"),
        ("mssql", "[raw]..t, [staging].[t]", "[gold]..t, [live].[t]"),
        ("bigquery", "`raw.staging.t`", "`gold.live.t`"),
        ("bigquery", "`my-project.staging.staging`", "`my-project.live.staging`"),
        ("bigquery", "my-project.staging.t", "my-project.live.t"),
        ("snowflake", '"STAGING".t', '"LIVE".t'),
    ],
)
def test_each_engines_way_of_writing_a_name_is_followed(backend, old, new):
    assert mapped(f"SELECT 1 FROM {old}", backend) == f"SELECT 1 FROM {new}"


def test_names_can_swap_and_get_quotes_where_they_need_them():
    names = {"a": "b", "b": "a", "c": "user", "d": "Live Data"}

    assert (
        mapped("SELECT 1 FROM a.t, b.u, c.v, d.w", schemas=names)
        == 'SELECT 1 FROM b.t, a.u, "user".v, "Live Data".w'
    )


@pytest.mark.parametrize(
    ("sql", "options"),
    [
        ("SELECT 1 FROM {{ 'staging.t' }}", {}),
        ("SELECT 1 FROM {{ url_param('schema', 'staging') }}.t", {}),
        ("SELECT 1 FROM {{ schema }}.t", {"variables": '{"schema": "staging"}'}),
        ("SELECT 1 FROM {% if a %}staging.t{% else %}staging.u{% endif %}", {}),
        ("SELECT 1 FROM staging.t WHERE (", {}),
        ("SELECT 1::staging.money", {}),
        ("SELECT 1 FROM IDENTIFIER('staging.t')", {"backend": "snowflake"}),
    ],
)
def test_what_cannot_be_rewritten_safely_is_refused(sql, options):
    with pytest.raises(Unsafe):
        mapped(sql, **options)
