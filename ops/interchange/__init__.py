"""Superset's own export format: a ZIP, or a folder, of YAML files."""
