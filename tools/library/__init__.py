"""The tools themselves, by subject. Each is thin: the work is done in `ops`."""
