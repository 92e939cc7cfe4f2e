import atexit
import gc
import sys
from pathlib import Path


def main() -> None:
    # Installed from a wheel, the layers sit in this folder. In a checkout they sit beside it.
    here = Path(__file__).parent
    sys.path.insert(0, str(here if (here / "app.py").exists() else here.parent))

    # A short command would spend a third of its time searching imported classes for garbage.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)

    from cli.main import run

    run()
