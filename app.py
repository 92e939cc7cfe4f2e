"""The web entry."""
