"""The sentence-embedding model. It loads in the background, and routing is lexical until then."""

import hashlib
import logging
import pickle
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from queue import SimpleQueue
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from core import runtime
from core.errors import Unavailable
from core.settings import settings
from core.text import Text

Status = Literal["absent", "idle", "loading", "ready", "failed"]
Precision = Literal["int8", "float32"]
Vectors = NDArray[np.float32]

INSTALLED = find_spec("sentence_transformers") is not None
ENCODER = Path(__file__).with_name("encoder.py")

log = logging.getLogger(__name__)


FAILED = Text("Routing is lexical: the embedding model has failed. See the server's log.")

Request = tuple[list[str], Future[Vectors]]


class EncoderGone(Unavailable):
    """Its process has ended, so routing is lexical from here on."""


def embedder() -> "Embedder":
    return runtime.shared(Embedder)


class Embedder:
    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.precision: Precision = "int8"
        """The benchmark sets it before loading, to compare the two."""
        self._status: Status = "idle"
        self._starting = threading.Lock()
        self._settled = threading.Event()
        self._requests: SimpleQueue[Request | None] = SimpleQueue()

    @property
    def status(self) -> Status:
        if settings().embedding_model == "off" or not INSTALLED:
            return "absent"
        return self._status

    def load(self) -> None:
        """Returns when the model is ready, or has failed."""
        if self.status == "absent":
            return
        with self._starting:
            if self._status == "idle":
                self._status = "loading"
                model = settings().embedding_model
                command = [sys.executable, "-P", str(ENCODER), model, self.precision]
                # In a session of its own, so that Ctrl-C ends it quietly, through its input.
                self.process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
                )
                runtime.spawn("embedder", self._serve)
        self._settled.wait()

    def close(self) -> None:
        """It is killed, because it would not see the end of its input while it is loading."""
        with self._starting:
            self._status = "failed"
            self._requests.put(None)
            if self.process:
                self.process.kill()
                with suppress(BrokenPipeError), self.process:  # Closes its pipes, and waits.
                    pass

    def encode(self, texts: list[str]) -> Vectors:
        """Unit vectors, so that a dot product is a cosine. Raises EncoderGone."""
        answer: Future[Vectors] = Future()
        # The tokenizer refuses half of a surrogate pair.
        self._requests.put(([text.encode(errors="replace").decode() for text in texts], answer))
        return answer.result()

    def encode_cached(self, texts: list[str]) -> Vectors:
        """For examples, which are many and seldom change. Each is a file, named for its content."""
        folder = settings().cache / "vectors-1"
        # One vector tells models apart, and also the precisions of one model.
        sample = bytes(self.encode([""])[0])
        names = [sample + text.encode(errors="replace") for text in texts]
        paths = [folder / hashlib.sha256(name).hexdigest()[:32] for name in names]
        size = len(sample)
        stored = {
            p: content for p in paths if p.exists() and len(content := p.read_bytes()) == size
        }
        missing = {
            path: text for path, text in zip(paths, texts, strict=True) if path not in stored
        }
        if missing:
            stored |= zip(missing, map(bytes, self.encode(list(missing.values()))), strict=True)
            try:
                folder.mkdir(parents=True, exist_ok=True)
                for path in missing:
                    path.write_bytes(stored[path])
            except OSError as error:
                log.warning("Example vectors were not cached: %s", error)
        return np.stack([np.frombuffer(stored[path], dtype=np.float32) for path in paths])

    def _serve(self) -> None:
        with suppress(EncoderGone):
            self._exchange([""])
            self._status = "ready"
        self._settled.set()
        for texts, answer in iter(self._requests.get, None):
            try:
                answer.set_result(self._exchange(texts))
            except EncoderGone as error:
                answer.set_exception(error)

    def _exchange(self, texts: list[str]) -> Vectors:
        assert self.process and self.process.stdin and self.process.stdout
        try:
            pickle.dump(texts, self.process.stdin)
            self.process.stdin.flush()
            vectors: Vectors = pickle.load(self.process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError) as error:
            if self._status != "failed":
                log.warning("The embedding model's process has ended, so routing is lexical.")
            self._status = "failed"
            raise EncoderGone(FAILED) from error
        return vectors
