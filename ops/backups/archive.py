"""One backup as a ZIP archive: a manifest, the assets as YAML, access to them, and checksums."""

import hashlib
import io
import json
import lzma
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, TypeAdapter

from core.errors import InvalidInput
from core.text import Text
from ops.assets import Access, State, files

FORMAT = 1
MANIFEST, ACCESS, CHECKSUMS = "manifest.json", "access.json", "SHA256SUMS"

SIDE_RECORD = TypeAdapter(dict[str, Access])

# Damage can strike any byte, including those that name the compression or claim a password.
DAMAGE = (
    *(BadZipFile, EOFError, OSError, RuntimeError, zlib.error, lzma.LZMAError),
    *(KeyError, TypeError, ValueError),
)


class Entry(BaseModel):
    id: int
    uuid: str
    title: str


class Manifest(BaseModel):
    format: int = FORMAT
    id: str
    environment: str
    """The assets are in this environment's own names."""
    created_at: datetime
    user: str
    dashboards: list[Entry]
    problems: list[Text] = []
    """What could not be restored as it is."""


def pack(manifest: Manifest, state: State) -> bytes:
    members = {
        MANIFEST: manifest.model_dump_json(indent=2).encode(),
        ACCESS: SIDE_RECORD.dump_json(state.access, indent=2, exclude_defaults=True),
        **files.to_files(state),
    }
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in (members | {CHECKSUMS: _checksums(members)}).items():
            archive.writestr(name, content)
    return buffer.getvalue()


def manifest_of(path: Path) -> Manifest:
    """Quick, because the rest is not checked."""
    with _opened(path) as archive:
        return _manifest(path, archive.read(MANIFEST))


def unpack(path: Path) -> tuple[Manifest, State]:
    with _opened(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
        if members.pop(CHECKSUMS) != _checksums(members):
            raise _damaged(path)
        manifest = _manifest(path, members[MANIFEST])
        access = SIDE_RECORD.validate_json(members[ACCESS])
    return manifest, State(assets=files.from_files(members).assets, access=access)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except DAMAGE as error:
        raise _damaged(path) from error


def _manifest(path: Path, content: bytes) -> Manifest:
    if json.loads(content)["format"] > FORMAT:
        raise InvalidInput(
            Text("A newer Dashwarden wrote the backup {id}. Upgrade this one.", id=path.stem)
        )
    # The file's name is what people ask for it by, also if it was copied here under another.
    return Manifest.model_validate_json(content).model_copy(update={"id": path.stem})


def _checksums(members: Mapping[str, bytes]) -> bytes:
    """As `sha256sum --check` reads them."""
    lines = [f"{hashlib.sha256(members[name]).hexdigest()}  {name}\n" for name in sorted(members)]
    return "".join(lines).encode()


def _damaged(path: Path) -> InvalidInput:
    return InvalidInput(
        Text(
            "The backup {id} is damaged: it cannot be read, or does not match its checksums. "
            "Use another one, or put a sound copy at {path}.",
            id=path.stem,
            path=path,
        )
    )
