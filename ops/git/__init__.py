"""Dashboards in version control: an ordinary git repository in the home folder."""
