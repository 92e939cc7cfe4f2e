"""The program that holds the embedding model, in a process of its own.

In the server, each of the model's hundreds of steps would wait its turn for the interpreter, and a
pass of 20 ms would take seconds on a busy day. This reads pickled lists of texts, answers each with
unit vectors, and ends when its input does.
"""

import os
import pickle
import sys
import warnings
from contextlib import suppress
from typing import Any, BinaryIO


def main(name: str, precision: str) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not end up among the answers.
    try:
        model = _load(name)
        if precision == "int8":
            _quantise(model)
    except Exception as error:
        sys.exit(f"The embedding model did not load: {error}")
    with suppress(EOFError, BrokenPipeError):
        while True:
            _answer(model, pickle.load(sys.stdin.buffer), answers)
    os._exit(0)  # Unloading torch takes a second, and frees only what the exit does.


def _load(name: str) -> Any:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")
    import torch
    from sentence_transformers import SentenceTransformer

    torch.set_num_threads(1)  # Under load, two threads are ten times slower than one.
    try:
        return SentenceTransformer(name, device="cpu", local_files_only=True).eval()
    except OSError:
        return SentenceTransformer(name, device="cpu").eval()


def _quantise(model: Any) -> None:
    """Give the linear layers 8-bit weights, which halves a pass, where torch is able to."""
    import torch

    if torch.backends.quantized.engine == "none":
        return
    # torch has deprecated this for torchao. A release without it leaves the model as it is.
    with warnings.catch_warnings(action="ignore"), suppress(ImportError):
        from torch.ao.quantization import per_channel_dynamic_qconfig, quantize_dynamic

        quantize_dynamic(model, {torch.nn.Linear: per_channel_dynamic_qconfig}, inplace=True)


def _answer(model: Any, texts: list[str], answers: BinaryIO) -> None:
    import torch

    # One at a time: a quantised layer scales by its whole input, so in a batch a text's vector
    # would depend on its neighbours. Not `model.encode`, whose preparations add milliseconds.
    with torch.inference_mode():
        parts = [model(model.preprocess([text]))["sentence_embedding"] for text in texts]
    pickle.dump(torch.nn.functional.normalize(torch.cat(parts)).float().numpy(), answers)
    answers.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
