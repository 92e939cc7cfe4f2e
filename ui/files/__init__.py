"""Stored files on a page: chips, previews, and the form that changes how one is read."""
