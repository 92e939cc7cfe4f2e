"""Backups of dashboards, as files in the home folder."""

from ops.backups.archive import Manifest
from ops.backups.retention import BackupRetention
from ops.backups.service import download, plan_restore, take
from ops.backups.storage import damage, listing

__all__ = [
    "BackupRetention",
    "Manifest",
    "damage",
    "download",
    "listing",
    "plan_restore",
    "take",
]
