"""Maintenance banners: planning them, putting them up, and keeping to their times."""
