"""Real local Superset instances for the demo and the tests."""
