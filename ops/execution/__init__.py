"""Carrying out approved plans, rolling them back and undoing them. Nothing else writes."""
