"""The seeded fault test with 500 seeds, where `make test` runs two for each change."""

import os
import sys

import pytest


def main() -> None:
    os.environ.setdefault("DASHWARDEN_TEST_FAULT_SEEDS", "500")
    raise SystemExit(pytest.main(["tests/ops/changes/test_seeded_faults.py", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
