"""What surrounds every page, and who is looking at it."""
