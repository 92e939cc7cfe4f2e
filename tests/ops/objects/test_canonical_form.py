"""Properties of the canonical form, over assets as two differently numbered instances show them."""

import json
from typing import NamedTuple
from uuid import UUID

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.errors import InvalidInput
from ops.kinds import charts, dashboards, datasets
from ops.objects import Asset, State, diff, files
from ops.superset.release import Release
from tests.support.site import grid

steady = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)

CHARTS = [str(UUID(int=number)) for number in range(1, 6)]
DATASETS = [str(UUID(int=number)) for number in range(11, 13)]
LAYERS = ["Holidays", "Outages"]
KEYS = CHARTS + DATASETS + LAYERS


class Numbering(NamedTuple):
    """The ids of one instance."""

    ids: dict

    def id_of(self, _referent, key):
        return self.ids.get(key)

    def key_of(self, _referent, number):
        return next((key for key, own in self.ids.items() if str(own) == str(number)), None)


numberings = st.permutations(range(1, 20)).map(
    lambda numbers: Numbering(dict(zip(KEYS, numbers, strict=False)))
)
texts = st.text(max_size=8) | st.text(" \t\r\n#:-'\"aя📊\x85\u2028", max_size=12)
texts |= st.sampled_from(["null", "1e3", "2026-01-01", "no", "0o7", "<<", "="])
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)
some_charts = st.lists(st.sampled_from(CHARTS), unique=True)


def stored_chart(idea, instance):
    ids = instance.ids
    layers = [{"sourceType": "NATIVE", "value": ids[name]} for name in idea["layers"]]
    params = {
        "setting": idea["setting"],
        "datasource": f"{ids[idea['dataset']]}__table",
        "slice_id": ids[CHARTS[0]],
        "url_params": {"slice_id": ids[CHARTS[0]]},
        "deck_slices": [ids[chart] for chart in idea["charts"]],
        "annotation_layers": layers,
    }
    context = {
        "datasource": {"id": ids[idea["dataset"]], "type": "table"},
        "form_data": params,
        "queries": [{"annotation_layers": layers}],
    }
    exported = {
        "slice_name": idea["name"],
        "viz_type": "table",
        "dataset_uuid": idea["dataset"],
        "params": params,
        "query_context": json.dumps(context) if idea["flag"] else None,
    }
    return charts.canonical(exported, instance.key_of)


def stored_dashboard(idea, instance):
    """Some of its charts are not in the layout, and some in the layout are not its charts."""
    ids = instance.ids
    others = [ids[chart] for chart in idea["others"]]
    scope = {"rootPath": ["ROOT_ID"], "excluded": others}
    control = {
        "id": "F",
        "defaultDataMask": idea["setting"],
        "targets": [{"datasetId": ids[idea["dataset"]]}],
        "scope": scope | {"selectedLayers": [f"chart-{number}-layer-0" for number in others]},
        "chartsInScope": sorted(ids.values()),
    }
    metadata = {
        "native_filter_configuration": [control],
        "chart_configuration": {n: {"id": n, "crossFilters": {"scope": scope}} for n in others},
        "expanded_slices": dict.fromkeys(others, True),
        "timed_refresh_immune_slices": others,
        "cross_filters_enabled": idea["flag"],
    }
    shown = {
        "dashboard_title": idea["name"],
        "json_metadata": json.dumps(metadata),
        "position_json": json.dumps(grid({chart[-1]: ids[chart] for chart in idea["others"]})),
    }
    return dashboards.canonical(shown, {ids[c]: c for c in idea["charts"]}, instance.key_of)


def stored_dataset(idea):
    exported = {
        "table_name": idea["name"],
        "sql": idea["sql"],
        "extra": {"setting": idea["setting"]},
        "columns": [{"column_name": name, "is_active": None} for name in idea["layers"]],
        "metrics": [{"metric_name": idea["name"], "expression": idea["sql"]}],
    }
    return datasets.canonical(exported, "warehouse")


def state_of(idea, instance):
    return State.of(
        [
            Asset(
                kind="dashboard", uuid=str(UUID(int=99)), content=stored_dashboard(idea, instance)
            ),
            Asset(kind="chart", uuid=CHARTS[0], content=stored_chart(idea, instance)),
            Asset(kind="dataset", uuid=DATASETS[0], content=stored_dataset(idea)),
        ]
    )


ideas = st.fixed_dictionaries(
    {
        "name": texts,
        "sql": texts,
        "setting": values,
        "flag": st.booleans(),
        "dataset": st.sampled_from(DATASETS),
        "layers": st.lists(st.sampled_from(LAYERS), unique=True),
        "charts": some_charts,
        "others": some_charts,
    }
)


@steady
@given(ideas, numberings, numberings)
def test_it_is_independent_of_ids(idea, one, other):
    assert files.to_files(state_of(idea, one)) == files.to_files(state_of(idea, other))


@steady
@given(ideas, numberings)
def test_it_is_idempotent(idea, instance):
    for asset in state_of(idea, instance).all():
        assert asset.translated(lambda _referent, key: key).content == asset.content


@steady
@given(ideas, numberings, numberings, st.sampled_from([Release(4, 1), Release(6, 1)]))
def test_what_is_written_to_another_instance_reads_back_the_same(idea, one, other, release):
    dashboard, chart, dataset = (asset.content for asset in state_of(idea, one).all())

    sent = release.spelling(dashboards.for_import(dashboard, other.id_of, {}))
    shown = sent | {"json_metadata": sent["metadata"], "position_json": sent["position"]}
    linked = {other.ids[uuid]: uuid for uuid in idea["charts"]}
    assert dashboards.canonical(shown, linked, other.key_of) == dashboard

    sent = charts.for_update(chart, other.id_of, 7)
    exported = sent | {"dataset_uuid": other.key_of("dataset", sent["datasource_id"])}
    assert charts.canonical(exported, other.key_of) == chart

    sent = release.spelling(datasets.for_import(dataset, "uuid"))
    assert datasets.canonical(sent, "warehouse") == dataset


@settings(steady, max_examples=150)
@given(ideas, numberings)
def test_files_give_back_what_was_put_in(idea, instance):
    state = state_of(idea, instance)

    written = files.to_files(state)

    assert files.from_files(written).model_dump() == state.model_dump()
    assert all(path.count("/") <= 1 and len(path.encode()) < 255 for path in written)


@steady
@given(ideas, ideas, numberings)
def test_a_diff_is_empty_exactly_when_nothing_differs(first, second, instance):
    for key in first:
        old, new = state_of(first, instance), state_of(first | {key: second[key]}, instance)
        for before, after in zip(old.all(), new.all(), strict=True):
            assert bool(diff.between(before, after, {})) == (before.content != after.content)


def test_sql_is_a_block_of_text_even_with_tabs_and_trailing_spaces():
    content = {"name": "Sales / 2026", "database": "warehouse", "columns": {}, "metrics": {}}
    content["sql"] = "SELECT \n\tregion\nFROM orders"

    written = files.to_files(State.of([Asset(kind="dataset", uuid=DATASETS[0], content=content)]))

    text = written[f"datasets/sales-2026.{DATASETS[0]}.yaml"].decode()
    assert "sql: |-\n  SELECT \n  \tregion\n  FROM orders\n" in text


CHART = f"{{name: A, uuid: {CHARTS[0]}, viz_type: table, params: {{}}}}"


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ({"dashwarden.yaml": "format: 3"}, "upgrade this one"),
        ({"charts/b.yaml": "a: ["}, "charts/b.yaml cannot be used"),
        ({"charts/b.yaml": "name: B"}, "missing or wrong: viz_type, params, uuid"),
        ({"charts/b.yaml": CHART}, "same UUID"),
        ({"charts/a.yaml": CHART.replace("{}", "{}, query_context: 1")}, "wrong shape"),
    ],
)
def test_files_that_cannot_be_used_are_named(extra, message):
    given = {"dashwarden.yaml": "format: 1", "README.md": "[", "charts/a.yaml": CHART} | extra

    with pytest.raises(InvalidInput, match=message):
        files.from_files({path: text.encode() for path, text in given.items()})
