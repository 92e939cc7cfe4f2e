"""Thirty of an admin's tasks, by which a team can choose a model."""
