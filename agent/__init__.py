"""A conversation: turns, the model client and the router."""
