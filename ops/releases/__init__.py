"""Releases: their files, and what one that waits needs of the warehouse."""
