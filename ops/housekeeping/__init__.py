"""Copying a dashboard, and handing assets to another owner."""
