"""`python -m sandbox FOLDER` keeps a sandbox running until it is interrupted."""

import argparse
import signal
import sys
from contextlib import suppress
from pathlib import Path

from core.errors import DashwardenError
from core.text import tr
from sandbox import DEFAULT_ENGINE, DEFAULT_VERSION, ENGINES, VERSIONS, Sandbox


def main() -> None:
    parser = argparse.ArgumentParser("python -m sandbox", description="Run two local Supersets.")
    parser.add_argument("folder", type=Path, help="where their data is kept")
    parser.add_argument("--all-examples", action="store_true", help="load all nine dashboards")
    parser.add_argument("--dev", choices=VERSIONS, default=DEFAULT_VERSION, help="dev's version")
    parser.add_argument("--prod", choices=VERSIONS, default=DEFAULT_VERSION, help="prod's version")
    parser.add_argument(
        "--engine", choices=ENGINES, default=DEFAULT_ENGINE, help="what holds their metadata"
    )
    options = parser.parse_args()
    # So that a database server's temporary folder is removed after `kill` too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    with Sandbox(
        options.folder,
        all_examples=options.all_examples,
        versions=(options.dev, options.prod),
        engine=options.engine,
        progress=lambda step: print(step, file=sys.stderr),
    ) as box:
        for instance in (box.dev, box.prod):
            print(instance.name, instance.url, instance.username, instance.password, flush=True)
        print(tr("Press Ctrl+C to stop."), file=sys.stderr)
        signal.pause()


if __name__ == "__main__":
    try:
        with suppress(KeyboardInterrupt):
            main()
    except DashwardenError as error:
        sys.exit(str(error))
