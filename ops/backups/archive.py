"""One backup as a ZIP archive: a manifest, the assets as YAML, access to them, and checksums."""

import hashlib
import lzma
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pydantic import BaseModel, TypeAdapter

from core.errors import InvalidInput
from core.text import Text
from ops.objects import Access, State, files
from ops.objects.limits import LARGEST_FILE

FORMAT = 2
MANIFEST, ACCESS, CHECKSUMS = "manifest.json", "access.json", "SHA256SUMS"

LARGEST = {MANIFEST: 4 * 2**20, ACCESS: 64 * 2**20, CHECKSUMS: 64 * 2**20}
MOST_COMPRESSION = 100

SIDE_RECORD = TypeAdapter(dict[str, Access])

# Damage can strike any byte, including those that name the compression or claim a password.
DAMAGE = (
    *(BadZipFile, EOFError, OSError, RuntimeError, zlib.error, lzma.LZMAError),
    *(KeyError, TypeError, ValueError),
)


class _Format(BaseModel):
    format: int


class Entry(BaseModel):
    id: int
    uuid: str
    title: str


class Manifest(BaseModel):
    format: int = FORMAT
    id: str
    environment: str
    """The assets are in this environment's own names."""
    server: str | None = None
    """The identity that the environment had. Backups of 0.1 have none."""
    created_at: datetime
    user: str
    dashboards: list[Entry]
    is_whole: bool = False
    """It was asked to hold all dashboards. Backups of 0.1 do not say."""
    problems: list[Text] = []
    """What could not be restored as it is."""
    edited_meanwhile: list[str] = []


class Packer:
    """Writes assets as they come, and keeps only who may use them and how to recognise them."""

    def __init__(self, archive: ZipFile) -> None:
        self.fingerprints: dict[str, str] = {}
        """Of the assets so far, by UUID."""
        self._archive = archive
        self._access: dict[str, Access] = {}
        self._digests: dict[str, str] = {}
        self._write(files.to_files(State()))  # Even a backup of nothing states its format.

    def add(self, state: State) -> State:
        """Returns those of the assets that were not there yet."""
        new = state.only(uuid for uuid in state.assets if uuid not in self.fingerprints)
        self._write(files.to_files(new))
        self._access |= new.access
        self.fingerprints |= {uuid: asset.fingerprint() for uuid, asset in new.assets.items()}
        return new

    def finish(self, manifest: Manifest) -> None:
        access = SIDE_RECORD.dump_json(self._access, indent=2, exclude_defaults=True)
        self._write({MANIFEST: manifest.model_dump_json(indent=2).encode(), ACCESS: access})
        self._archive.writestr(CHECKSUMS, _checksums(self._digests))

    def _write(self, members: Mapping[str, bytes]) -> None:
        for name, content in members.items():
            if name not in self._digests:
                self._archive.writestr(name, content)
                self._digests[name] = _digest(content)


@contextmanager
def packing(path: Path) -> Iterator[Packer]:
    """The file is on the disk when the block ends."""
    with path.open("xb") as file:
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            yield Packer(archive)
        file.flush()
        os.fsync(file.fileno())


def manifest_of(path: Path) -> Manifest:
    """Quick, because the rest is not checked."""
    with _opened(path) as archive:
        return _manifest(path, archive.read(MANIFEST))


def check(path: Path) -> None:
    """Raises if it does not match its checksums."""
    with _checked(path):
        pass


def unpack(path: Path) -> tuple[Manifest, State]:
    with _checked(path) as (manifest, members):
        access = SIDE_RECORD.validate_json(members[ACCESS])
        return manifest, State(assets=files.from_files(members).assets, access=access)


def fingerprints(path: Path) -> dict[str, str]:
    """Of the assets that `unpack` would give, read one at a time. Raises if it is damaged."""
    with _checked(path) as (_, members):
        SIDE_RECORD.validate_json(members[ACCESS])
        return {asset.uuid: asset.fingerprint() for asset in files.assets_in(members)}


class _Members(Mapping[str, bytes]):
    """An archive's files, read when they are asked for."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive

    def __getitem__(self, name: str) -> bytes:
        return self._archive.read(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._archive.namelist())

    def __len__(self) -> int:
        return len(self._archive.infolist())


@contextmanager
def _checked(path: Path) -> Iterator[tuple[Manifest, Mapping[str, bytes]]]:
    with _opened(path) as archive:
        members = _Members(archive)
        digests = {name: _digest(members[name]) for name in members if name != CHECKSUMS}
        if members[CHECKSUMS] != _checksums(digests):
            raise _damaged(path)
        yield _manifest(path, members[MANIFEST]), members


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            _check_sizes(path, archive)
            yield archive
    except DAMAGE as error:
        raise _damaged(path) from error


def _check_sizes(path: Path, archive: ZipFile) -> None:
    """By the sizes that it states, beyond which `zipfile` returns nothing."""
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    too_large = [name for name, size in sizes.items() if size > LARGEST.get(name, LARGEST_FILE)]
    unpacked = sum(member.file_size for member in archive.infolist())
    if too_large or unpacked > LARGEST_FILE + MOST_COMPRESSION * path.stat().st_size:
        raise InvalidInput(
            Text(
                "The backup {id} is damaged, or unpacks to more than a backup may hold, in "
                "{files}. Use another one, or back up fewer dashboards at a time.",
                id=path.stem,
                files=too_large[:3] or path.name,
            )
        )


def _manifest(path: Path, content: bytes) -> Manifest:
    if _Format.model_validate_json(content).format > FORMAT:
        raise InvalidInput(
            Text("A newer Dashwarden wrote the backup {id}. Upgrade this one.", id=path.stem)
        )
    # The file's name is what people ask for it by, also if it was copied here under another.
    return Manifest.model_validate_json(content).model_copy(update={"id": path.stem})


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _checksums(digests: Mapping[str, str]) -> bytes:
    """As `sha256sum --check` reads them."""
    return "".join(f"{digests[name]}  {name}\n" for name in sorted(digests)).encode()


def _damaged(path: Path) -> InvalidInput:
    return InvalidInput(
        Text(
            "The backup {id} is damaged: it cannot be read, or does not match its checksums. Use "
            "another one, or put an intact copy at {path}.",
            id=path.stem,
            path=path,
        )
    )
