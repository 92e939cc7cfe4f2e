"""Benchmarks. `make bench` runs them all, and `python -m bench.NAME` one."""
