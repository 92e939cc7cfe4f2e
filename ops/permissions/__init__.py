"""Who can open which dashboard in Superset, and why."""

from ops.permissions.report import audit

__all__ = ["audit"]
