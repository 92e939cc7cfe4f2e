"""Where a backup was taken, in today's terms. Its file keeps those of its own day."""

from ops.backups.archive import Manifest
from ops.environments import former_names, servers


def traced(manifest: Manifest) -> Manifest:
    """With its environment's present name, and with its server wherever that is known."""
    name, taken_at = manifest.environment, manifest.created_at
    today = {
        "environment": former_names.present(name, taken_at),
        "server": manifest.server or servers.of_legacy(name, taken_at),
    }
    return manifest.model_copy(update=today)
