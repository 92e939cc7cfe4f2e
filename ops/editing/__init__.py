"""Editing and deleting assets where they are."""
