"""Whether Superset's alerts and scheduled reports go out, and will go on doing so."""
