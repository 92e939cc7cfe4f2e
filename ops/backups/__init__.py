"""Backups of dashboards, as files in the home folder."""

from ops.backups.archive import Manifest
from ops.backups.retention import BackupRetention
from ops.backups.service import Taken, download, plan_restore, take
from ops.backups.storage import Listing, damage, listing

__all__ = [
    "BackupRetention",
    "Listing",
    "Manifest",
    "Taken",
    "damage",
    "download",
    "listing",
    "plan_restore",
    "take",
]
