"""Superset's own format, in and out."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

from ops.interchange import archives, preset_cli
from tests.support.calls import done, run
from tools.spec import Context

TERMINAL = Context("admin", reads_paths=True)
CHART, DATASET, BOARD, DATABASE = (f"00000000-0000-4000-8000-00000000000{n}" for n in range(4))


def old_export():
    """As Superset 1 wrote them: JSON as text, switches as numbers, and no `published`."""
    node = {"id": "CHART-a", "type": "CHART", "children": [], "meta": {"chartId": 9, "uuid": CHART}}
    position = {
        "ROOT_ID": {"id": "ROOT_ID", "type": "ROOT", "children": ["GRID_ID"]},
        "GRID_ID": {"id": "GRID_ID", "type": "GRID", "children": ["CHART-a"]},
        "CHART-a": node,
    }
    control = {
        "id": "NATIVE_FILTER-1",
        "name": "Region",
        "scope": {"rootPath": [], "excluded": [9]},
    }
    control["targets"] = [{"datasetUuid": DATASET, "column": {"name": "region"}}]
    return {
        "dashboards/Old.yaml": {"uuid": BOARD, "dashboard_title": "Old", "position": position}
        | {"metadata": {"native_filter_configuration": [control], "filter_scopes": {}}},
        "charts/Sum.yaml": {"uuid": CHART, "slice_name": 2024, "viz_type": "table"}
        | {"dataset_uuid": DATASET, "params": json.dumps({"metrics": ["total"]})},
        "datasets/charts/orders.yml": {"uuid": DATASET, "table_name": "orders", "schema": "main"}
        | {"database_uuid": DATABASE, "extra": '{"warning_markdown": "Old"}', "template_params": ""}
        | {"columns": [{"column_name": "region", "is_dttm": 0, "groupby": 1}]}
        | {"metrics": [{"metric_name": "total", "expression": "SUM(amount)"}]},
        "databases/legacy.yaml": {"uuid": DATABASE, "database_name": "legacy"},
    }


def zipped(folder, configs):
    with ZipFile(folder / "old.zip", "w") as archive:
        archive.writestr("__MACOSX/export/charts/._Sum.yaml", b"\0")
        for name, config in configs.items():
            text = config if isinstance(config, str) else yaml.safe_dump(config)
            archive.writestr(f"export/{name}", "\ufeff# A comment\r\n" + text)
    return str(folder / "old.zip")


def imported(file, **arguments):
    return run("import_assets", context=TERMINAL, target="prod", file=file, **arguments)


def test_an_old_export_is_planned_and_its_database_is_mapped_and_never_created(target, tmp_path):
    target.add_table("orders")
    twin = old_export()["datasets/charts/orders.yml"] | {"uuid": DATASET.replace("4000", "4001")}
    file = zipped(tmp_path, old_export() | {"datasets/legacy/unused_twin.yaml": twin})
    connections = target.rows()["dbs"]

    [way] = imported(file).data["ways_out"]
    assert imported(file, **{way["argument"]: way["value"]}).status == "done"

    assert done("get_chart_data", environment="prod", chart="2024").data["rows"] == [[1]]
    [control] = target.metadata("Old")["native_filter_configuration"]
    assert control["targets"][0]["datasetId"] == target.id("dataset", "orders")
    assert control["scope"]["excluded"] == [target.id("chart", "2024")]
    assert target.rows()["dbs"] == connections
    assert "already up to date" in str(imported(file, databases=way["value"]).summary)


SUM = "SELECT {{ '{{' }} 2 + 3 {{ '}}' }} AS amount, 'x' AS region"
DATASET_FILE = "datasets/charts/orders.yml"


def with_sql(sql):
    export = old_export()
    return export | {DATASET_FILE: export[DATASET_FILE] | {"sql": sql}}


def test_preset_clis_escapes_are_taken_back_and_its_overrides_merged(target, tmp_path):
    branches = (
        "{{ '{%- if' }} true {{ '%}' }}1{{ '{% else %}' }}2{{ '{% endif %} {{' }} 3 {{ '}}' }}"
    )
    params = {"metrics": ["total"], "note": branches.replace("{%- if", "{%-\nif")}
    export = with_sql(SUM) | {
        "metadata.yaml": {"version": "1.0.0", "type": "Dashboard"},
        "charts/Sum.yaml": old_export()["charts/Sum.yaml"] | {"params": json.dumps(params)},
        "datasets/charts/orders.overrides.yml": {"description": branches, "offset": 2},
    }

    assert imported(zipped(tmp_path, export), databases={"legacy": "warehouse"}).status == "done"

    assert done("get_chart_data", environment="prod", chart="2024").data["rows"] == [[5]]
    plain = "{%- if true %}1{% else %}2{% endif %} {{ 3 }}"
    assert target.sql('SELECT description, "offset" FROM tables') == [(plain, 2)]
    assert target.params("2024")["note"] == plain.replace("{%- if", "{%-\nif")


@pytest.mark.parametrize(
    ("sql", "metadata"),
    [(SUM, "dashboard_export_20260131T090000/metadata.yaml"), (SUM + "{{ 1 }}", "metadata.yaml")],
)
def test_jinja_in_supersets_own_export_stays_as_it_is(tmp_path, sql, metadata):
    file = Path(zipped(tmp_path, with_sql(sql) | {metadata: {"version": "1.0.0"}}))

    read = preset_cli.documents(archives.read(file, file.name), file.name)

    assert [document["sql"] for _, document in read if "sql" in document] == [sql]


def test_a_bad_export_names_the_file_and_the_cause(target, tmp_path):
    whole, chart = old_export(), "charts/Sum.yaml"
    for configs, said in [
        (whole | {chart: "a: [1"}, "export/charts/Sum.yaml cannot be used: while parsing"),
        (whole | {chart: {"uuid": CHART}}, "missing or wrong: dataset_uuid, slice_name, viz_type"),
        (whole | {"charts/Two.yaml": whole[chart] | {"slice_name": "Two"}}, "has the same UUID"),
        (whole | {chart: "#" * 2**24}, "Sum.yaml cannot be used: it is larger than 16 MB"),
        ({chart: whole[chart]}, f"Sum.yaml cannot be used: it needs the dataset {DATASET}"),
        (with_sql(SUM + " FROM {{ schema }}.t"), "a template that preset-cli has to fill in"),
        ({"notes.yaml": {}}, "has no YAML files under"),
    ]:
        assert said in str(imported(zipped(tmp_path, configs)).summary)
    file = Path(zipped(tmp_path, whole))
    assert "only by `dashwarden tool`" in str(
        run("import_assets", target="prod", file=str(file)).summary
    )
    file.write_bytes(file.read_bytes()[:-40])
    assert "is damaged" in str(imported(str(file)).summary)


def test_superset_accepts_our_export_which_has_no_secret_and_no_banner(shop, source, tmp_path):
    secrets = {"engine_params": {"connect_args": {"password": "hunter2"}}}
    done("start_maintenance", environment="dev", dashboards=["Shop"], message="Back soon")
    source.sql("UPDATE dbs SET extra = ?", json.dumps(secrets))

    path = Path(done("export_assets", environment="dev", dashboards=["Shop"]).data["path"])

    source.sql("UPDATE dbs SET extra = '{}'")
    with ZipFile(io.BytesIO(path.read_bytes())) as archive:
        text = "".join(archive.read(name).decode() for name in archive.namelist())
        archive.extractall(tmp_path / "folder")
    assert "hunter2" not in text and "Back soon" not in text
    assert imported(str(tmp_path / "folder")).status == "done"
    source.delete("dashboard", "Shop")
    source.api.post("dashboard/import/", files={"formData": (path.name, path.read_bytes())})
    assert source.charts_on("Shop") == ["Regions", "Revenue"]
