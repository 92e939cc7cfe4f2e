"""What people look at, from Superset's event log, counted into a tally of our own."""
