"""The Reader of a running Superset."""
