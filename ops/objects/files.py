"""Assets as YAML files that people can read, for backups and for git.

The same assets always give the same bytes. A file's name is only for readers: what counts is the
folder that it is in, and the UUID that it holds.
"""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from core.errors import InvalidInput
from core.text import Text
from db.columns import Json
from ops.kinds import ASSETS, Kind
from ops.kinds.fields import UUID, without
from ops.objects import limits
from ops.objects.assets import KINDS, Asset, State

FORMAT = 2
"""Format 1 is a part of it: that has numbers in macros and links, and no orders or rules."""

FORMAT_FILE = "dashwarden.yaml"

FOLDERS: dict[str, Kind] = {f"{kind}s": kind for kind in KINDS}
LONGEST_STEM = 50
NO_WRAPPING = 2**20


def to_files(state: State) -> dict[str, bytes]:
    """Return the files' contents by path. Access is left out."""
    files = {path_of(asset): _dump(asset) for asset in state.all()}
    return {FORMAT_FILE: f"format: {FORMAT}\n".encode(), **files}


def from_files(files: Mapping[str, bytes]) -> State:
    return State.of(assets_in(files))


def assets_in(files: Mapping[str, bytes]) -> Iterator[Asset]:
    """Yield the assets among these files. Anything else, such as a README, is passed over."""
    found = load(FORMAT_FILE, files.get(FORMAT_FILE, b"{}")).get("format")
    if found not in range(1, FORMAT + 1):
        raise InvalidInput(
            Text(
                "These files are not in format {known}, going by {file}. "
                "If a newer Dashwarden wrote them, upgrade this one.",
                known=FORMAT,
                file=FORMAT_FILE,
            )
        )
    seen: set[str] = set()
    for path in sorted(files):
        if (kind := FOLDERS.get(path.partition("/")[0])) and path.endswith(".yaml"):
            asset = _asset(kind, path, load(path, files[path]))
            if asset.uuid in seen:
                raise unusable(path, Text("another file has the same UUID"))
            seen.add(asset.uuid)
            yield asset


def path_of(asset: Asset) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", asset.name).lower())
    stem = "-".join(words)[:LONGEST_STEM].strip("-") or asset.kind
    return f"{asset.kind}s/{stem}.{asset.uuid}.yaml"


class _Dumper(yaml.CSafeDumper):
    pass


class _SqlDumper(yaml.SafeDumper):
    """Slower, but keeps a block although it has tabs or trailing spaces, as most SQL does."""

    def analyze_scalar(self, scalar: str) -> yaml.emitter.ScalarAnalysis:
        analysis: yaml.emitter.ScalarAnalysis = super().analyze_scalar(scalar)
        if scalar[:1].strip() and re.sub(r"[\t\n]", "", scalar).isprintable():
            analysis.allow_block = True
        return analysis


def _text(dumper: Any, text: str) -> Any:
    # YAML would read its other line breaks back as newlines, unless they are escaped.
    style = '"' if re.search("[\x85\u2028\u2029]", text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style=style)


_Dumper.add_representer(str, _text)
_SqlDumper.add_representer(str, _text)


def _dump(asset: Asset) -> bytes:
    # By way of JSON, keys get sorted and no value is shared, which YAML would write as an alias.
    content = json.loads(json.dumps(asset.content, sort_keys=True))
    short_first = sorted(content.items(), key=lambda item: isinstance(item[1], dict))
    return dump({"name": asset.name, "uuid": asset.uuid, **dict(short_first)}).encode()


def dump(document: Json) -> str:
    text: str = yaml.dump(
        document,
        Dumper=_SqlDumper if "\n" in str(document.get("sql")) else _Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=NO_WRAPPING,
    )
    return text


def load(path: str, content: bytes) -> Json:
    try:
        if excess := limits.excess_of_size(len(content)) or limits.excess_in(content):
            raise unusable(path, excess)
        document = yaml.load(content, yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError) as error:
        raise unusable(path, " ".join(str(error).split())) from error
    if not isinstance(document, dict):
        raise unusable(path, Text("it holds no fields"))
    return document


class _Rule(BaseModel):
    filter_type: Literal["Regular", "Base"]
    clause: str = ""
    roles: list[str] = []


class _Surroundings(BaseModel):
    column_order: list[str] = []
    metric_order: list[str] = []
    filtered_by: list[str] = []
    row_rules: dict[str, _Rule] = {}


def _asset(kind: Kind, path: str, document: Json) -> Asset:
    wrong = [
        key
        for key, shape in ASSETS[kind].required.items()
        if not isinstance(document.get(key), shape)
    ]
    if not UUID.fullmatch(str(document.get("uuid"))):
        wrong.append("uuid")
    if wrong:
        raise unusable(path, Text("these fields are missing or wrong: {fields}", fields=wrong))
    try:
        content = json.loads(json.dumps(without(document, "uuid")))
        _Surroundings.model_validate(content)
        asset = Asset(kind=kind, uuid=document["uuid"], content=content)
        asset.refers_to(kind)  # This visits every other part whose shape we rely on.
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise unusable(path, Text("a field has the wrong shape")) from error
    return asset


def unusable(path: str, cause: Text | str) -> InvalidInput:
    return InvalidInput(
        Text("The file {path} cannot be used: {cause}. Correct it.", path=path, cause=cause)
    )
