"""Renaming and removing an environment, with all that names it: also jobs and schedules."""
