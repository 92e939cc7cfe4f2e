"""Thirty of an admin's tasks and ten of a team's month, by which a team can choose a model."""
