"""The tabs of the Changes page."""
