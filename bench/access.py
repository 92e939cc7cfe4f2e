"""The seeded test of access with 200 seeds, where `make test` runs one for each tool."""

import os
import sys

import pytest


def main() -> None:
    os.environ.setdefault("DASHWARDEN_TEST_ACCESS_SEEDS", "200")
    raise SystemExit(pytest.main(["tests/ops/changes/test_seeded_access.py", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
