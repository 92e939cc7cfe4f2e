import sys
from pathlib import Path


def main() -> None:
    # Installed from a wheel, the layers sit in this folder. In a checkout they sit beside it.
    here = Path(__file__).parent
    sys.path.insert(0, str(here if (here / "app.py").exists() else here.parent))

    from cli.main import run

    run()
