"""The tabs of the Router page."""
