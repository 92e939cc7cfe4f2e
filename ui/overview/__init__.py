"""The panels of the Overview page. None of them waits for Superset."""
