"""Files that run in processes of their own, most under Superset's interpreter.

They import nothing of Dashwarden, and run with `python -I` so that our packages stay off the path.
"""
