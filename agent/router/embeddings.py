"""The sentence-embedding model. It loads in the background, and routing is lexical until then."""

import hashlib
import logging
import os
import threading
from importlib.util import find_spec
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from core.settings import settings

Status = Literal["absent", "idle", "loading", "ready", "failed"]
Vectors = NDArray[np.float32]

log = logging.getLogger(__name__)


class Embedder:
    def __init__(self) -> None:
        self._model: Any = None
        self._loader: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def status(self) -> Status:
        if settings().embedding_model == "off" or not find_spec("sentence_transformers"):
            return "absent"
        if self._model is not None:
            return "ready"
        if self._loader is None:
            return "idle"
        return "loading" if self._loader.is_alive() else "failed"

    def load(self, *, wait: bool = False) -> None:
        with self._lock:
            if self.status == "idle":
                self._loader = threading.Thread(target=self._load, name="embedder", daemon=True)
                self._loader.start()
        if wait and self._loader:
            self._loader.join()

    def encode(self, texts: list[str]) -> Vectors:
        """Unit vectors, so that a dot product is a cosine."""
        with self._lock:  # The tokenizer is not safe to share between threads.
            vectors = self._model.encode(texts, normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, dtype=np.float32)

    def encode_one(self, text: str) -> Vectors:
        """Without the batching, which would add a sixth to the time of a short message."""
        import torch

        with self._lock, torch.inference_mode():
            vector = self._model(self._model.preprocess([text]))["sentence_embedding"][0]
        return np.asarray(torch.nn.functional.normalize(vector, dim=0), dtype=np.float32)

    def encode_cached(self, texts: list[str]) -> Vectors:
        """For examples, which are many and seldom change. Each is a file, named for its content."""
        folder = settings().cache / "vectors-1"
        names = [f"{settings().embedding_model}\n{text}".encode(errors="replace") for text in texts]
        paths = [folder / hashlib.sha256(name).hexdigest()[:32] for name in names]
        size = 4 * self.encode([""]).shape[1]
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

    def _load(self) -> None:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
        os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
        try:
            import torch
            from sentence_transformers import SentenceTransformer

            torch.set_num_threads(1)  # Under load, two threads are ten times slower than one.
            name = settings().embedding_model
            try:
                model = SentenceTransformer(name, device="cpu", local_files_only=True)
            except OSError:
                model = SentenceTransformer(name, device="cpu")
            self._model = model.eval()
        except Exception as error:
            log.warning("The embedding model did not load, so routing stays lexical: %s", error)


embedder = Embedder()
