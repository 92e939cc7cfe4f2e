"""What is known about the environments, for pages. Nothing here waits for Superset."""
