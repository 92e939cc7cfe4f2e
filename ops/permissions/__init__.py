"""Who can open which dashboard in Superset, which rows they get, and how to change that."""
