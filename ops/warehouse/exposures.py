"""Dashboards as dbt's exposures, so that its lineage shows what reads each model."""

import re
from collections import defaultdict
from collections.abc import Mapping

import yaml

from core.errors import NotFound
from core.names import some
from core.text import Text
from db.columns import Json
from ops.interchange import exporting
from ops.mirror import View
from ops.objects import listed_access
from ops.results import Download, Notes, Result
from ops.warehouse.descriptions import no_tables
from ops.warehouse.project import Model, Project
from ops.warehouse.tables import Tables

OPENS_JINJA = re.compile(r"\{(?=[{%#])")


def save(view: View, project: Project, database: str | None) -> Result:
    """The same estate gives the same bytes, so that the file can live in git."""
    tables = Tables(view, database)
    read: defaultdict[str, set[str]] = defaultdict(set)
    for key, places in tables.of_project(project).items():
        for kind, number in (reader for place in places for reader in tables.readers(place)):
            if kind == "dataset":
                read[view.rows(kind)[number]["uuid"]].add(key)
    if not read:
        raise NotFound(no_tables(view.name))
    view.refresh(checks_datasets=False)
    needs, exposures, private = view.needs(), [], set[str]()
    for row in view.rows("dashboard").values():
        keys = {key for uuid in _needed_by(row["uuid"], needs) for key in read.get(uuid, ())}
        models = [project.models[key] for key in keys]
        private |= {each.name for each in models if each.is_private}
        if calls := sorted(_call(each, project) for each in models if not each.is_private):
            exposures.append(_exposure(view, row) | {"depends_on": calls})
    exposures.sort(key=lambda each: each["name"])
    content = {"version": 2, "exposures": exposures}
    text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=1000)
    path = exporting.kept(f"exposures-{view.name}", ".yml", text.encode())
    summary = Text(
        "{count:#} of {total:# dashboard|# dashboards} on {name} {count:reads|read} this project. "
        "Put the file among dbt's models.",
        name=view.name,
        count=len(exposures),
        total=len(view.rows("dashboard")),
    )
    notes = view.notes_on_unread() + view.notes_on_access() + _gaps(view, tables, private)
    return Result.of(summary, Download(str(path)), *Notes.if_any(notes))


def _gaps(view: View, tables: Tables, private: set[str]) -> list[Text]:
    gaps = []
    if private:
        names = some(sorted(private))
        gaps.append(Text("dbt lets no exposure name these private models: {names}.", names=names))
    unclear = [each.reader for each in tables.unclear if each.reader[0] == "dataset"]
    if names := some(sorted(map(view.graph.name_of, unclear))):
        gaps.append(Text("Not all the tables of these datasets are known: {names}.", names=names))
    return gaps


def _needed_by(uuid: str, needs: Mapping[str, set[str]]) -> set[str]:
    found, latest = set[str](), {uuid}
    while latest := {key for each in latest for key in needs.get(each, ())} - found:
        found |= latest
    return found


def _exposure(view: View, row: Json) -> Json:
    """Titles need not be unique, or have a letter that dbt allows in a name."""
    words = re.findall(r"[a-z0-9]+", row["name"].lower())
    owners = [view.people.identified(each) for each in listed_access(row).owners]
    owner = {"name": _as_text(", ".join(each.name for each in owners) or "Superset")}
    if email := next(filter(None, (each.email for each in owners)), None):
        owner["email"] = _as_text(email)
    return {
        "name": "_".join([*(words or ["dashboard"]), row["uuid"][:8]]),
        "label": _as_text(row["name"]),
        "type": "dashboard",
        "url": view.superset.link("dashboard", row["id"]),
        "owner": owner,
    }


def _call(model: Model, project: Project) -> str:
    if model.kind == "source":
        return f"source({model.group!r}, {model.name!r})"
    package = [] if model.group == project.name else [repr(model.group)]
    version = [] if model.version is None else [f"v={model.version!r}"]
    return f"ref({', '.join([*package, repr(model.name), *version])})"


def _as_text(text: str) -> str:
    """dbt renders every value as Jinja, with which a title could read its environment."""
    return OPENS_JINJA.sub("{{ '{' }}", text)
