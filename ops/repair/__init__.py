"""Mending what a change in the warehouse has broken. Importing its modules loads sqlglot."""
