"""Operate Apache Superset by conversation."""
