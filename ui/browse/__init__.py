"""The parts of the Assets page."""
