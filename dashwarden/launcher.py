import atexit
import gc
import os
import sys
from pathlib import Path


def main() -> None:
    # Installed from a wheel, the layers sit in this folder. In a checkout they sit beside it.
    here = Path(__file__).parent
    sys.path.insert(0, str(here if (here / "app.py").exists() else here.parent))

    # A short command would spend a third of its time searching imported classes for garbage.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Pydantic would read the metadata of every installed package, in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # httpx would import its own command line, with rich, click and pygments. It does without
    # one that cannot be imported, and None is Python's way to say that of a module.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]

    from cli.main import run

    run()
