import atexit
import gc
import os
import sys
from pathlib import Path


def main() -> None:
    # Installed from a wheel, the layers sit in this folder. In a checkout they sit beside it.
    here = Path(__file__).parent
    sys.path.insert(0, str(here if (here / "app.py").exists() else here.parent))
    _start_quickly()

    from cli.main import run

    run()


def _start_quickly() -> None:
    # Imports make many objects and no garbage, and the last collection frees only what exit would.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # Pydantic would search every installed package for plugins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # httpx would import its own command line, and rich and pygments with it. It can do without.
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
