from itertools import count

import pytest

from documents import kinds, readers
from documents.outline import Choices
from documents.reading import ORIGINAL, Reading


@pytest.fixture
def read(tmp_path):
    """Runs the readers in this process, which spares each case the start of a child."""
    numbers = count()

    def run(name, content, **choices):
        content = content.encode() if isinstance(content, str) else content
        folder = tmp_path / f"file-{next(numbers)}"
        reading = Reading(name, kinds.identify(name, content), folder, Choices(**choices))
        reading.extract.folder.mkdir(parents=True)
        (folder / ORIGINAL).write_bytes(content)
        readers.extract(folder / ORIGINAL, reading.kind, choices, reading.extract.folder, False)
        return reading

    return run


@pytest.fixture
def table(read):
    """A file's first table: its header and rows, and its notes as one text."""

    def run(content, name="a.csv", **choices):
        first = read(name, content, **choices).complete().tables[0]
        return [[c.name for c in first.columns], *first.head], " ".join(map(str, first.notes))

    return run
