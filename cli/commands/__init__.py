"""A module for each command, with a function or a group of them called `command`."""
