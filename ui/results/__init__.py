"""Results and plans, for people."""
